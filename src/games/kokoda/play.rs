//! One step of play: the game's state and the referee, held together for the rules to work on.

use super::rules::Rule;
use super::state::{Battle, Phase, State};
use crate::rulebook::prelude::*;

pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

impl Play<'_, '_> {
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
                self.obey(&order)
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

    pub fn tell(&mut self, man: FigureId, does: &str, rule: Rule, weight: Weight) {
        let entry = self.entry(man, does, rule).weight(weight);
        self.referee.note(entry);
    }

    /// Says what came of the latest entry in the log.
    pub fn conclude(&mut self, result: String) {
        self.referee.amend(|entry| entry.result = result);
    }
}
