//! The two decks, and the elements that their hearts and spades bring on.

use super::geometry::Move;
use super::numbers::{Arrival, Numbers};
use super::pieces::{ARMY, ENTRY_POINT, PURSUIT, Troop};
use super::play::Play;
use super::rules::Rule;
use super::state::State;
use super::troops;
use super::view::View;
use crate::arrange::Arrange;
use crate::board::{Card, CardFace, Entry, Fact, Pile, Place, Side, Weight};
use crate::chance::PlayingCard;
use crate::geometry::{Angle, Edge, Length};
use crate::referee::{Modifiers, Step};
use crate::words::{capitalised, listed};

/// Each deck is two suits, so the cards last this many turns.
pub const TURNS_OF_CARDS: u8 = 26;
const UNSHUFFLED: Pile = Pile(0);

impl Numbers {
    /// Whom a card brings, and for which side. A club or a diamond brings nobody.
    pub fn brought_by(&self, card: PlayingCard) -> Option<(Side, Arrival)> {
        let row = usize::from(card.spots() - 1);
        let brought = match card.suit() {
            '♥' => (ARMY, self.hearts[row]),
            '♠' => (PURSUIT, self.spades[row]),
            _ => return None,
        };
        (brought.1.count > 0).then_some(brought)
    }
}

impl View<'_> {
    pub fn turns_of_cards_left(&self) -> usize {
        (1..=TURNS_OF_CARDS).filter(|&turn| self.pile_size(Pile(turn)) > 0).count()
    }

    pub fn ap_to_come(&self, side: Side) -> u16 {
        self.still_to_come(side).into_iter().map(|arrival| self.numbers.ap_of(arrival)).sum()
    }

    /// What one side's cards have yet to bring. Anyone who has watched them turned could work it out.
    pub fn still_to_come(&self, side: Side) -> Vec<Arrival> {
        if self.turns_of_cards_left() == 0 {
            return Vec::new();
        }
        let unturned = (1..=52).filter(|card| !self.state.turned.contains(card));
        let brought = unturned.filter_map(|card| self.numbers.brought_by(PlayingCard(card)));
        brought.filter(|(to, _)| *to == side).map(|(_, arrival)| arrival).collect()
    }
}

impl Play<'_, '_> {
    /// Deals a pile of two for each turn, so that a seed means the same cards however the game goes.
    pub fn shuffle_the_decks(&mut self) {
        let [ours, theirs] = [['♥', '♣'], ['♠', '♦']].map(|suits| {
            let deck = (1..=52).filter(|&card| suits.contains(&PlayingCard(card).suit()));
            self.referee.stack(UNSHUFFLED, deck.map(Card).collect());
            self.referee.draw(UNSHUFFLED, TURNS_OF_CARDS.into())
        });
        for (turn, (ours, theirs)) in (1..).zip(ours.into_iter().zip(theirs)) {
            self.referee.stack(Pile(turn), vec![ours, theirs]);
        }
    }

    pub fn turn_the_cards(&mut self) -> Step<()> {
        let pile = (1..=TURNS_OF_CARDS).map(Pile).find(|&pile| self.view().pile_size(pile) > 0);
        let drawn = pile.map(|pile| self.referee.draw(pile, 2)).unwrap_or_default();
        let mut cards: Vec<_> = drawn.iter().map(|card| PlayingCard(card.0.clamp(1, 52))).collect();
        cards.arrange_by_key(|card| matches!(card.suit(), '♠' | '♦'));
        self.state.latest = cards.iter().map(|card| card.0).collect();
        if cards.is_empty() {
            return Ok(());
        }

        let brought: Vec<_> =
            cards.iter().filter_map(|&card| self.numbers.brought_by(card)).collect();
        let news: Vec<_> = brought.iter().map(|&(side, arrival)| in_words(side, arrival)).collect();
        let (result, weight) = match news.is_empty() {
            true => ("Nobody comes".into(), Weight::Routine),
            false => (capitalised(&listed(&news, "and")), Weight::Notable),
        };
        let entry = Entry { title: "The cards are turned".into(), ..Entry::default() };
        let faces = cards.iter().map(|&card| CardFace::Playing(card)).collect();
        self.referee.note(Entry {
            cards: faces,
            ..entry.result(result).weight(weight).rule(Rule::Arrivals)
        });

        let telling = cards.iter().filter(|card| matches!(card.suit(), '♥' | '♠'));
        self.state.turned.extend(telling.map(|card| card.0));
        for (side, Arrival { count, troop }) in brought {
            (0..count).try_for_each(|_| self.bring_on(side, troop))?;
        }
        Ok(())
    }

    fn bring_on(&mut self, side: Side, troop: Troop) -> Step<()> {
        if self.view().figures().count() >= State::MOST_ELEMENTS {
            return Ok(());
        }
        let name = self.name_for(side, troop);
        let entry =
            Entry { title: format!("{name} comes on along the top edge"), ..Entry::default() }
                .rule(Rule::Arrivals);
        let meaning = |inches: u8| format!("at {inches}″");
        let inches =
            self.referee.throw(Numbers::ENTRY_DICE, entry, &Modifiers::default(), &meaning)?;
        let id = self.enlist(
            side,
            &name,
            troop,
            Place::OffTable(vec![Edge::North].into()),
            Angle::degrees(90),
        );
        let along = Length::inches(inches.into()).in_mm().round();
        self.referee.set_count(id, ENTRY_POINT, along as i16);
        self.referee.instruct(format!(
"Put {name} on the top edge, {inches} inches from its left corner, or just behind any element that is there."
        ));
        if self.view().is_real_table() {
            self.referee.record(Fact::Moved {
                figure: id,
                to: Place::Unmeasured,
                path: Vec::new(),
            });
            return Ok(());
        }

        let view = self.view();
        let entry = view.crowd().field.entry(inches, troops::depth(troop).into());
        let element = view.crowd().get(id).filter(|_| view.crowd().fits(&entry, &[]));
        if let Some(step) = element.map(|element| Move::straight(element, entry)) {
            self.make(&step);
        }
        Ok(())
    }
}

fn in_words(side: Side, Arrival { count, troop }: Arrival) -> String {
    format!(
        "{count} × {} {}",
        troops::name(troop),
        if side == ARMY { "in flight" } else { "in pursuit" }
    )
}
