//! The activation deck: two cards for each figure, and STOP.

use crate::games::kokoda::pieces::{CARRYING, CAUTIOUS, EXPOSED, GUN_OUT, IMMOBILISED};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::state::Activation;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

const DECK: Pile = Pile(0);
const STOP: Card = Card(255);
const CARDS_EACH: usize = 2;

fn card_of(man: FigureId) -> Card {
    Card(man.0 as u8)
}

impl View<'_> {
    /// STOP is always one of these.
    pub fn cards_in_deck(&self) -> usize {
        self.pile_size(DECK)
    }

    pub fn cards_to_come(&self, man: FigureId) -> usize {
        let turned = self.state.battle().into_iter().flat_map(|battle| &battle.turned);
        CARDS_EACH.saturating_sub(turned.filter(|&&other| other == man).count())
    }

    pub fn may_move(&self, card: Activation) -> bool {
        !card.moved && !self.has(card.man, IMMOBILISED)
    }

    pub fn may_attack(&self, card: Activation) -> bool {
        let is_unable = |marker| self.has(card.man, marker);
        !card.attacked && !is_unable(GUN_OUT) && !is_unable(CARRYING)
    }
}

impl Play<'_, '_> {
    pub(super) fn make_the_deck(&mut self) {
        let view = self.view();
        let men = Side::BOTH.into_iter().flat_map(|side| view.standing(side));
        let cards = men.flat_map(|man| [card_of(man); CARDS_EACH]).chain([STOP]).collect();
        self.referee.stack(DECK, cards);
    }

    /// Puts back a man's cards that have not been turned since the shuffle.
    pub fn add_his_cards(&mut self, man: FigureId) {
        let cards = vec![card_of(man); self.view().cards_to_come(man)];
        self.referee.stack(DECK, cards);
    }

    pub(super) fn remove_his_cards(&mut self, man: FigureId) {
        let cards = vec![card_of(man); self.view().cards_to_come(man)];
        self.referee.take(DECK, cards);
    }

    pub(super) fn put_the_deck_away(&mut self) {
        let view = self.view();
        let men = Side::BOTH.into_iter().flat_map(|side| view.standing(side));
        let cards = men.flat_map(|man| vec![card_of(man); view.cards_to_come(man)]).collect();
        self.referee.take(DECK, cards);
        self.referee.take(DECK, vec![STOP]);
    }

    pub fn turn_a_card(&mut self) -> Step<()> {
        let card = self.referee.draw(DECK, 1).pop().unwrap_or(STOP);
        let (view, man) = (self.view(), FigureId(card.0.into()));
        if !Side::BOTH.iter().any(|&side| view.standing(side).contains(&man)) {
            return self.stop();
        }
        self.in_battle(|battle| {
            battle.turned.push(man);
            battle.card = Some(Activation { man, moved: false, attacked: false });
        });
        self.end_card_if_spent()
    }

    fn stop(&mut self) -> Step<()> {
        let title = format!("Turn {} ends", self.view().battle_turn());
        let entry =
            Entry { title, cards: vec![CardFace::Named("STOP".into())], ..Entry::default() };
        self.referee.note(entry.rule(Rule::Deck));

        let mut turned = Vec::new();
        self.in_battle(|battle| turned = std::mem::take(&mut battle.turned));
        turned.retain(|&man| !self.view()[man].removed);
        self.referee.stack(DECK, turned.into_iter().map(card_of).chain([STOP]).collect());

        self.judge_at_the_stop()?;
        if self.state.battle().is_some() {
            self.in_battle(|battle| battle.stops = battle.stops.saturating_add(1));
            self.begin_turn();
        }
        Ok(())
    }

    /// Nobody is asked for an order when there is nothing left that he could do.
    pub fn end_card_if_spent(&mut self) -> Step<()> {
        let view = self.view();
        let Some(card) = view.card() else { return Ok(()) };
        let can_go_on =
            view.may_move(card) || view.may_attack(card) && view.first_target(card.man)?.is_some();
        if !can_go_on {
            self.end_card(card);
        }
        Ok(())
    }

    /// What his last move did for him lasts only until this card.
    pub fn end_card(&mut self, card: Activation) {
        if !card.moved {
            self.referee.unmark(card.man, CAUTIOUS);
            self.referee.unmark(card.man, EXPOSED);
        }
        self.show_his_orders(card.man);
        self.in_battle(|battle| battle.card = None);
    }
}
