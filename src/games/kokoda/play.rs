//! One step of play: the game's state and the referee, held together for the rules to work on.

use super::numbers::Numbers;
use super::page::Rule;
use super::state::{Battle, Phase, State};
use super::view::View;
use crate::board::{Entry, Fact, FigureId, Weight};
use crate::referee::{Referee, Step};

pub struct Play<'a, 'r> {
    pub numbers: &'a Numbers,
    pub state: &'a mut State,
    pub referee: &'a mut Referee<'r>,
}

impl Play<'_, '_> {
    /// Nothing is hidden from either side, so one view serves both.
    pub fn view(&self) -> View<'_> {
        View::new(self.numbers, self.state, self.referee.seen_by(self.state.terms.host))
    }

    pub fn advance(&mut self) -> Step<()> {
        match &self.state.phase {
            Phase::Enlisting(arms) => self.set_out(&arms.clone()),
            Phase::Battle(Battle { card: None, .. }) => self.turn_a_card(),
            Phase::Battle(Battle { card: Some(card), .. }) => {
                let view = self.view();
                let (order, side) = (view.standing_order(*card)?, view[card.man].side);
                if view.is_handed_over(side) {
                    self.referee.record(Fact::LeftToTheBot(side));
                }
                self.carry_out(&order)
            }
            _ => Ok(()),
        }
    }

    /// Changes the battle, unless it is over.
    pub fn in_battle(&mut self, change: impl FnOnce(&mut Battle)) {
        if let Phase::Battle(battle) = &mut self.state.phase {
            change(battle);
        }
    }

    /// A log entry that begins with a man's name.
    pub fn entry(&self, man: FigureId, does: &str, rule: Rule) -> Entry {
        self.view().entry_about(man, does).rule(rule.id())
    }

    pub fn tell(&mut self, man: FigureId, does: &str, rule: Rule, weight: Weight) {
        let entry = self.entry(man, does, rule).weight(weight);
        self.referee.note(entry);
    }

    /// Says what came of the latest entry in the log.
    pub fn conclude(&mut self, result: String) {
        self.referee.amend(|entry| entry.result = result);
    }
}
