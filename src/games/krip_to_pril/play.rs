//! One step of play: the game's state and the referee, held together for the rules to work on.

use super::GERMANS;
use super::numbers::Numbers;
use super::page::Rule;
use super::state::State;
use super::view::View;
use crate::board::{Entry, FigureId};
use crate::geometry::Length;
use crate::referee::Referee;

pub struct Play<'a, 'r> {
    pub numbers: &'a Numbers,
    pub state: &'a mut State,
    pub referee: &'a mut Referee<'r>,
}

impl Play<'_, '_> {
    /// Nothing on the table is hidden, so either side's view serves.
    pub fn view(&self) -> View<'_> {
        View::new(self.numbers, self.state, self.referee.seen_by(GERMANS))
    }

    pub fn name(&self, unit: FigureId) -> String {
        self.view().name(unit)
    }

    /// A distance, for an instruction at a real table.
    pub fn label(&self, length: Length) -> String {
        self.view().units().label(length)
    }

    /// A log entry that begins with a unit's name.
    pub fn entry(&self, unit: FigureId, does: &str, rule: Rule) -> Entry {
        self.view().entry_about(unit, does).rule(rule.id())
    }
}
