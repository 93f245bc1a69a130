//! One step of play: the game's state and the referee, held together for the rules to work on.

use super::pieces::SUPPRESSIONS;
use super::rules::Rule;
use super::state::State;
use super::view::View;
use crate::rulebook::prelude::*;

pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

impl Play<'_, '_> {
    pub fn set_suppressions(&mut self, man: FigureId, count: i8) {
        if self.view().suppressions(man) != count {
            self.referee.set_count(man, SUPPRESSIONS, count.into());
        }
    }

    /// A log entry for the first of some men. It is kept from the enemy if any of them is hidden.
    pub fn entry_of_men(&self, men: &[FigureId], title: String, rule: Rule) -> Entry {
        let view = self.view();
        let side = men.first().map(|&man| view[man].side);
        let only_for = side.filter(|_| men.iter().any(|&man| view[man].concealed));
        Entry { side, title, only_for, ..Entry::default() }.rule(rule)
    }

    /// Something has been won or lost, so the fight is not petering out.
    pub fn end_lull(&mut self) {
        self.state.last_eventful_turn = self.view().turn();
    }
}

impl View<'_> {
    /// What every one of a man's rolls starts from.
    pub fn wound_penalty(&self, man: FigureId) -> Modifiers {
        Modifiers::default().when(self.is_wounded(man), "Wounded", -1)
    }
}
