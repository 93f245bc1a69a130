//! Figures who are put away as cards among blanks, to be found by searching or behind blinds.
//! A card is picked only as it is drawn, so not even the save knows what is where.

use super::Rule;
use super::figures::{units, unused_numbers};
use super::moving::put;
use super::room::ranks;
use crate::games::free_table::prelude::*;

const BLANK: Card = Card(0);

#[derive(Clone, Copy)]
pub struct Hiding {
    pub pile: Pile,
    card: RecordField<u16>,
    /// Whose figures it holds, unless it may hold either's.
    side: Option<Side>,
}

pub const IN_THE_PILE: Hiding = Hiding { pile: ENEMY_PILE, card: ENEMY_CARD, side: None };

pub fn behind_blinds(side: Side) -> Hiding {
    Hiding { pile: BLINDS[side as usize], card: BLIND_CARD, side: Some(side) }
}

impl Hiding {
    fn figures_on(self, view: &View, card: Card) -> Vec<FigureId> {
        let ids = view.figures().map(|figure| figure.id);
        ids.filter(|&id| card != BLANK && view.get(id, self.card) == u16::from(card.0)).collect()
    }

    /// How many of its cards are not blank.
    pub fn units_left(self, view: &View) -> usize {
        let his = view.figures().filter(|figure| self.side.is_none_or(|side| side == figure.side));
        let mut cards: Vec<u16> = his.map(|figure| view.get(figure.id, self.card)).collect();
        cards.retain(|&card| card != 0);
        cards.arrange();
        cards.dedup();
        cards.len()
    }

    /// The facts that make a card of each unit among some figures, and add some blanks.
    pub fn putting_away(self, view: &View, figures: &[FigureId], blanks: usize) -> Step<Vec<Fact>> {
        let (units, most) = (units(view, figures), usize::from(view.numbers.most.hidden_cards));
        if view.pile_size(self.pile) + units.len() + blanks > most {
            return refuse(Refused::TooManyCards(most));
        }
        let (mut facts, mut cards) = (Vec::new(), vec![BLANK; blanks]);
        let numbers = unused_numbers(view, self.card).map_while(|number| u8::try_from(number).ok());
        for (unit, number) in units.iter().zip(numbers) {
            for &figure in unit {
                facts.push(self.card.fact(figure, number.into()));
                facts.push(Fact::Moved { figure, to: Place::Away, path: Vec::new() });
            }
            cards.push(Card(number));
        }
        facts.push(Fact::Stacked(self.pile, cards));
        Ok(facts)
    }

    /// Draws, puts whoever is found about a point, and logs it.
    pub fn turn_over(
        self,
        play: &mut Play,
        count: usize,
        about: Point,
        title: &str,
    ) -> Vec<FigureId> {
        let cards = play.referee.draw(self.pile, count);
        let view = play.view();
        let units: Vec<_> = cards.iter().map(|&card| self.figures_on(&view, card)).collect();
        let face = |unit: &Vec<FigureId>| match unit.is_empty() {
            true => CardFace::Blank,
            false => CardFace::Named(view.names(unit)),
        };
        let found = units.concat();
        let bases: Vec<Base> = found.iter().map(|&figure| view[figure].base).collect();
        let facing = found.first().map(|&figure| view[figure].facing).unwrap_or_default();
        let places = ranks(&view, &bases, about, facing, true);
        let arrivals = found.iter().zip(places);
        // Off the table with no card, even for a moment, he would count as having left it.
        let facts: Vec<_> = arrivals
            .flat_map(|(&id, at)| [put(view.table(), id, at), self.card.fact(id, 0)])
            .collect();

        let outcome = if found.is_empty() { "nothing".into() } else { view.names(&found) };
        let entry =
            Entry::new(self.side.unwrap_or(ENEMY), title).result(outcome).weight(Weight::Notable);
        let entry = Entry { cards: units.iter().map(face).collect(), ..entry };
        play.referee.note(entry.rule(Rule::HiddenEnemies));
        facts.into_iter().for_each(|fact| play.referee.record(fact));
        found
    }
}
