//! Who answers a question about the table: geometry, or a person with a tape.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::query::{Anchor, Query, Topic};
use super::{Question, QuestionKind, Seen, Step};
use crate::board::{Board, FigureId, Place, Subject};
use crate::is_default;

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

/// A table question and its answer, as positions in its list of choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measurement {
    pub query: Query,
    pub picks: Vec<usize>,
    /// Others for whom it stands until the step is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub also_for: Vec<FigureId>,
}

impl Measurement {
    /// The same answer, of another figure where he now stands.
    fn about(&self, figure: FigureId, board: &Board) -> Self {
        let mut copy = self.clone();
        if let Some(anchor) = copy.query.about.first_mut() {
            *anchor = Anchor::Figure(figure, board.moves_made(figure));
        }
        copy
    }

    fn answers(&self, query: &Query) -> bool {
        let is_shared = query.figure().is_some_and(|figure| self.also_for.contains(&figure));
        self.query == *query || is_shared && self.query.is_like(query)
    }
}

/// What the player at a real table has said so far. Anything else is put to him as a question.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measurements(Vec<Measurement>);

impl Measurements {
    /// So many outdated answers are kept, to be offered again.
    const MEMORY: usize = 8;

    pub fn add(&mut self, measurement: Measurement) {
        self.0.push(measurement);
    }

    /// After a step, files each answer that stood for a group under those who moved on the
    /// strength of it, and forgets what can no longer hold.
    pub fn tidy(&mut self, before: &Board, board: &Board) {
        let said = &mut self.0;
        let has_moved = |&man: &FigureId| {
            before.figure(man).is_some() && before.moves_made(man) < board.moves_made(man)
        };
        let mut shared = Vec::new();
        for measurement in said.iter_mut() {
            let movers = std::mem::take(&mut measurement.also_for).into_iter().filter(has_moved);
            let is_about_where_they_end = matches!(measurement.query.topic, Topic::Near(_));
            shared.extend(
                movers.filter(|_| is_about_where_they_end).map(|man| measurement.about(man, board)),
            );
        }
        // They go first, since what was said of a man himself has the last word.
        said.splice(..0, shared);

        let recent = said.split_off(said.len().saturating_sub(Self::MEMORY));
        said.retain(|measurement| measurement.query.is_current(board));
        said.extend(recent);
    }
}

impl Measurer for Measurements {
    fn is_at_a_real_table(&self) -> bool {
        true
    }

    fn answer(
        &self,
        query: Query,
        party: &[FigureId],
        _: &mut dyn FnMut() -> Vec<usize>,
        wording: &mut dyn FnMut() -> Wording,
    ) -> Step<Vec<usize>> {
        let (title, choices) = wording();
        let mut usable =
            self.0.iter().rev().filter(|said| query.accepts(&said.picks, choices.len()));
        if let Some(answered) = usable.clone().find(|said| said.answers(&query)) {
            return Ok(answered.picks.clone());
        }
        let last_picks =
            usable.find(|said| said.query.resembles(&query)).map(|said| said.picks.clone());
        let party = party.iter().copied().skip_while(|&man| Some(man) != query.figure());
        let party = party.skip(1).collect();
        let choices = choices.into_iter().map(Into::into).collect();
        let question = Question::new(QuestionKind::Table(query), title, choices);
        Err(Question { last_picks, party, ..question }.into())
    }
}

/// A table question in words: its title and its choices.
pub type Wording = (String, Vec<String>);

impl Seen<'_> {
    pub fn is_real_table(&self) -> bool {
        self.measurer.is_at_a_real_table()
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
        title: impl FnOnce() -> String,
    ) -> Step<bool> {
        let wording = || (title(), vec!["Yes".into(), "No".into()]);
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
