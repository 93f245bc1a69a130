//! One step of play: the game's state and the referee, held together for the rules to work on.

use super::SQUAD;
use super::numbers::Numbers;
use super::page::Rule;
use super::state::State;
use super::view::View;
use crate::board::{Entry, FigureId, Weight};
use crate::referee::Referee;

pub struct Play<'a, 'r> {
    pub numbers: &'a Numbers,
    pub state: &'a mut State,
    pub referee: &'a mut Referee<'r>,
    /// Whether this step has met the enemy.
    pub made_contact: bool,
    /// Whether a draw has turned an enemy up in this step.
    pub found_an_enemy: bool,
    /// The reasons for making no roll that this step need not give again.
    pub explained: Vec<String>,
}

impl<'a, 'r> Play<'a, 'r> {
    pub fn new(numbers: &'a Numbers, state: &'a mut State, referee: &'a mut Referee<'r>) -> Self {
        Self {
            numbers,
            state,
            referee,
            made_contact: false,
            found_an_enemy: false,
            explained: Vec::new(),
        }
    }

    pub fn view(&self) -> View<'_> {
        View::new(self.numbers, self.state, self.referee.seen_by(SQUAD))
    }

    /// Contact stops a group's order and cancels every standing one.
    pub fn contact(&mut self) {
        self.made_contact = true;
        self.state.tasks.clear();
    }

    /// A log entry that begins with a figure's name.
    pub fn entry(&self, figure: FigureId, does: &str, rule: Rule) -> Entry {
        self.view().entry_about(figure, does).rule(rule.id())
    }

    /// Logs something that a figure does, which the player should not miss.
    pub fn announce(&mut self, figure: FigureId, does: &str, rule: Rule) {
        let entry = self.entry(figure, does, rule).weight(Weight::Notable);
        self.referee.note(entry);
    }
}
