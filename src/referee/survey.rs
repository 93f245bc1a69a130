//! Who answers a question about the table: geometry, or a person with a tape.

use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::query::{Anchor, Query, Topic};
use super::{Question, QuestionKind, Seen, Step};
use crate::board::{Board, FigureId, Place, Subject};
use crate::is_default;

/// Who measures.
#[derive(Clone, Debug, Default)]
pub enum Survey {
    #[default]
    Geometry,
    /// Geometry, writing down each answer as a person would have given it.
    Transcript(Arc<Mutex<Vec<Measurement>>>),
    /// The player at a real table, with what he has said so far.
    Person(Vec<Measurement>),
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

impl Survey {
    /// So many outdated answers are kept, to be offered again.
    const MEMORY: usize = 8;

    /// What a person has said so far.
    pub fn said(&self) -> &[Measurement] {
        match self {
            Self::Person(said) => said,
            Self::Geometry | Self::Transcript(_) => &[],
        }
    }

    /// After a step, files each answer that stood for a group under those who moved on the
    /// strength of it, and forgets what can no longer hold.
    pub fn tidy(&mut self, before: &Board, board: &Board) {
        let Self::Person(said) = self else { return };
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

/// A table question in words: its title and its choices.
pub type Wording = (String, Vec<String>);

impl Seen<'_> {
    pub fn is_real_table(&self) -> bool {
        matches!(self.survey, Survey::Person(_))
    }

    /// The one place where geometry and the player stand in for each other.
    pub(super) fn ask(
        &self,
        query: Query,
        measure: impl FnOnce() -> Vec<usize>,
        wording: impl FnOnce() -> Wording,
    ) -> Step<Vec<usize>> {
        match self.survey {
            Survey::Geometry => Ok(measure()),
            Survey::Transcript(transcript) => {
                let picks = measure();
                if let Ok(mut transcript) = transcript.lock() {
                    transcript.push(Measurement {
                        query,
                        picks: picks.clone(),
                        also_for: Vec::new(),
                    });
                }
                Ok(picks)
            }
            Survey::Person(said) => {
                let (title, choices) = wording();
                let mut usable =
                    said.iter().rev().filter(|said| query.accepts(&said.picks, choices.len()));
                if let Some(answered) = usable.clone().find(|said| said.answers(&query)) {
                    return Ok(answered.picks.clone());
                }
                let last_picks =
                    usable.find(|said| said.query.resembles(&query)).map(|said| said.picks.clone());
                let party =
                    self.party.iter().copied().skip_while(|&man| Some(man) != query.figure());
                let party = party.skip(1).collect();
                let choices = choices.into_iter().map(Into::into).collect();
                let question = Question::new(QuestionKind::Table(query), title, choices);
                Err(Question { last_picks, party, ..question }.into())
            }
        }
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
