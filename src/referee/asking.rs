//! A game's own questions about the table, for what sight, cover and range do not say.
//!
//! `measure` answers on screen and the player at a real table. His answer is filed under the
//! `topic` and the figures that it is `about`, and holds until one of them moves. So a question
//! that must be put afresh each turn, or whose choices can change, says so in its topic after a
//! colon: `"contact:7"`. What goes before the colon finds his last answer, to offer it first.
//! An answer about no figure holds for the turn.

use super::query::{Anchor, Query, Topic};
use super::{Seen, Step, Wording};
use crate::arrange::Arrange;
use crate::board::FigureId;

impl Seen<'_> {
    pub fn whether(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> bool,
        title: impl FnOnce() -> String,
    ) -> Step<bool> {
        self.yes_or_no(self.query(Topic::One(topic.into()), about), measure, title)
    }

    /// The position of one of the wording's choices.
    pub fn which_one(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> usize,
        wording: impl FnOnce() -> Wording,
    ) -> Step<usize> {
        self.pick_one(self.query(Topic::One(topic.into()), about), measure, wording)
    }

    /// The positions of any number of the wording's choices, in order.
    pub fn which_of(
        &self,
        topic: &str,
        about: &[FigureId],
        measure: impl FnOnce() -> Vec<usize>,
        wording: impl FnOnce() -> Wording,
    ) -> Step<Vec<usize>> {
        let mut picks = self.ask(self.query(Topic::Some(topic.into()), about), measure, wording)?;
        picks.arrange();
        picks.dedup();
        Ok(picks)
    }

    /// Those of some figures that something is true of. With none to choose from, nothing is asked.
    pub fn which_figures(
        &self,
        topic: &str,
        about: &[FigureId],
        among: &[FigureId],
        holds: &dyn Fn(FigureId) -> bool,
        title: &dyn Fn() -> String,
    ) -> Step<Vec<FigureId>> {
        if among.is_empty() {
            return Ok(Vec::new());
        }
        let measure = || (0..among.len()).filter(|&at| holds(among[at])).collect();
        let picks = self.which_of(topic, about, measure, || (title(), self.each_name(among)))?;
        Ok(picks.into_iter().filter_map(|at| among.get(at).copied()).collect())
    }

    fn query(&self, topic: Topic, about: &[FigureId]) -> Query {
        let anchors = about.iter().map(|&figure| self.anchor(figure));
        let this_turn = about.is_empty().then_some(Anchor::Turn(self.turn()));
        Query { topic, about: anchors.chain(this_turn).collect() }
    }
}
