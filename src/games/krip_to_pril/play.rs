//! One step of play: the game's state and the referee, held together for the rules to work on.

use super::state::State;
use crate::rulebook::prelude::*;

pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

impl Play<'_, '_> {
    /// A distance, for an instruction at a real table.
    pub fn label(&self, length: Length) -> String {
        self.view().units().label(length)
    }
}
