//! Who answers a question about the table: geometry, or a person with a tape.

use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::{Question, QuestionKind, Seen, Step};
use crate::table::{FigureId, Length, Place, Subject, TerrainId};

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
}

/// A table question, in a form that stays the same until something it concerns moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub(super) topic: Topic,
    pub(super) about: Vec<Anchor>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Topic {
    Sight,
    Cover,
    Range(Vec<Length>),
    Within(Length),
    Nearest,
    Arrival { turn: u16, allowance: Length },
    Advance { turn: u16, allowance: Length },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Anchor {
    /// A figure, after so many moves.
    Figure(FigureId, u32),
    Terrain(TerrainId),
}

impl Query {
    /// Whether the answer is any number of the choices, and not exactly one.
    pub fn takes_several(&self) -> bool {
        matches!(self.topic, Topic::Within(_))
    }

    pub(super) fn accepts(&self, picks: &[usize], choices: usize) -> bool {
        (self.takes_several() || picks.len() == 1) && picks.iter().all(|&pick| pick < choices)
    }
}

/// A table question in words: its title and its choices.
pub(super) type Wording = (String, Vec<String>);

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
                    transcript.push(Measurement { query, picks: picks.clone() });
                }
                Ok(picks)
            }
            Survey::Person(said) => {
                let (title, choices) = wording();
                let answered = said.iter().rfind(|measurement| measurement.query == query);
                match answered.filter(|said| query.accepts(&said.picks, choices.len())) {
                    Some(measurement) => Ok(measurement.picks.clone()),
                    None => Err(Question {
                        kind: QuestionKind::Table(query),
                        title,
                        detail: String::new(),
                        modifiers: Vec::new(),
                        choices: choices.into_iter().map(Into::into).collect(),
                    }
                    .into()),
                }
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
        subjects.iter().map(|&subject| self.name(subject)).collect()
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
