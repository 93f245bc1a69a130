//! One step of play: the game's state and the referee, held together for the rules to work on.

use super::state::State;

pub type Play<'a, 'r> = crate::rulebook::Play<'a, 'r, State>;

impl<'a, 'r> Play<'a, 'r> {
    /// Contact stops a group's order and cancels every standing one.
    pub fn contact(&mut self) {
        self.state.step.made_contact = true;
        self.state.tasks.clear();
    }
}
