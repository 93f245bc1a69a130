//! Who answers a question about the table: geometry, or a person with a tape.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::query::{Anchor, Query, Topic};
use super::{Manner, Seen, Step, Wording};
use crate::board::{FigureId, Place, Subject};

/// Who keeps track of a real table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    /// The app, which asks for whatever it cannot know.
    #[default]
    Full,
    /// The player, who says when something has happened.
    Light,
}

/// Whoever answers the rules' questions about the table.
pub trait Measurer: Debug + Send + Sync {
    fn is_at_a_real_table(&self) -> bool;

    /// The answer, as positions in the wording's choices. `party` are the figures who are moving
    /// together. Neither function may be called twice.
    fn answer(
        &self,
        query: Query,
        party: &[FigureId],
        by_geometry: &mut dyn FnMut() -> Vec<usize>,
        wording: &mut dyn FnMut() -> Wording,
    ) -> Step<Vec<usize>>;
}

/// Measures the table on screen.
#[derive(Debug)]
pub struct Geometry;

impl Measurer for Geometry {
    fn is_at_a_real_table(&self) -> bool {
        false
    }

    fn answer(
        &self,
        _: Query,
        _: &[FigureId],
        by_geometry: &mut dyn FnMut() -> Vec<usize>,
        _: &mut dyn FnMut() -> Wording,
    ) -> Step<Vec<usize>> {
        Ok(by_geometry())
    }
}

impl Seen<'_> {
    pub fn is_real_table(&self) -> bool {
        self.measurer.is_at_a_real_table()
    }

    /// Whether this is a real table that the player keeps track of himself.
    pub fn is_light(&self) -> bool {
        self.detail == Detail::Light
    }

    /// What the light umpire takes for granted, since the player has judged it for himself.
    /// Anywhere else it has to be found out.
    pub fn granting<T>(&self, granted: T, find_out: impl FnOnce() -> Step<T>) -> Step<T> {
        if self.is_light() { Ok(granted) } else { find_out() }
    }

    /// Whether an order with this `reason` is only the player's report of what he has done, so
    /// that he is not to be directed. He gives no reason, and a bot must always give one.
    pub fn is_reported(&self, reason: &str) -> bool {
        self.is_light() && reason.is_empty()
    }

    /// For a question that the player has not started: the light umpire puts it as a card.
    pub fn on_a_card(&self) -> Manner {
        if self.is_light() { Manner::Intention } else { Manner::Alone }
    }

    pub fn as_a_card(&self, wording: Wording) -> Wording {
        Wording { manner: self.on_a_card(), ..wording }
    }

    /// The one place where geometry and the player stand in for each other.
    pub(super) fn ask(
        &self,
        query: Query,
        measure: impl FnOnce() -> Vec<usize>,
        wording: impl FnOnce() -> Wording,
    ) -> Step<Vec<usize>> {
        self.measurer.answer(query, self.party, &mut once(measure), &mut once(wording))
    }

    pub(super) fn pick_one(
        &self,
        query: Query,
        measure: impl FnOnce() -> usize,
        wording: impl FnOnce() -> Wording,
    ) -> Step<usize> {
        let picks = self.ask(query, || vec![measure()], wording)?;
        Ok(picks.first().copied().unwrap_or_default())
    }

    pub(super) fn yes_or_no(
        &self,
        query: Query,
        measure: impl FnOnce() -> bool,
        wording: impl FnOnce() -> Wording,
    ) -> Step<bool> {
        Ok(self.pick_one(query, || usize::from(!measure()), wording)? == 0)
    }

    pub(super) fn either_way(&self, topic: Topic, a: Subject, b: Subject) -> Query {
        let (a, b) = (self.anchor(a), self.anchor(b));
        Query { topic, about: vec![a.min(b), a.max(b)] }
    }

    pub(super) fn among<T: Copy + Into<Subject>>(
        &self,
        topic: Topic,
        figure: FigureId,
        others: &[T],
    ) -> Query {
        let others = others.iter().map(|&other| self.anchor(other));
        Query { topic, about: std::iter::once(self.anchor(figure)).chain(others).collect() }
    }

    pub(super) fn labels<T: Copy + Into<Subject>>(&self, subjects: &[T]) -> Vec<String> {
        let label = |&subject: &T| match subject.into() {
            Subject::Terrain(id) => self.table()[id].name.clone(),
            figure => self.name(figure),
        };
        subjects.iter().map(label).collect()
    }

    /// Everyone in a building measures from it, so one answer serves them all, for good.
    pub(super) fn anchor(&self, subject: impl Into<Subject>) -> Anchor {
        match subject.into() {
            Subject::Terrain(id) => Anchor::Terrain(id),
            Subject::Figure(id) => match self[id].place {
                Place::In(building) => Anchor::Terrain(building),
                _ => Anchor::Figure(id, self.board.moves_made(id)),
            },
        }
    }
}

/// An `FnOnce` cannot be called through a reference.
fn once<T: Default>(make: impl FnOnce() -> T) -> impl FnMut() -> T {
    let mut make = Some(make);
    move || make.take().map(|make| make()).unwrap_or_default()
}
