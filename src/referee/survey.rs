//! Questions about the table: sight, cover and range. Geometry answers them, or a person does.

use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

use super::{Question, QuestionKind, Seen, Step};
use crate::table::{FigureId, Ground, Length, Place, Position, Segment, Sight, Subject, TerrainId};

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

    pub fn sees(&self, a: FigureId, b: FigureId) -> Step<bool> {
        if self.is_off_table(a) || self.is_off_table(b) {
            return Ok(false);
        }
        if self.anchor(a) == self.anchor(b) {
            return Ok(true);
        }
        self.yes_or_no(
            self.either_way(Topic::Sight, a.into(), b.into()),
            || self.sight(a, b).is_clear(),
            || format!("Can {} and {} see each other?", self.name(a), self.name(b)),
        )
    }

    /// What blocks sight, where geometry can say.
    pub fn blocker(&self, a: FigureId, b: FigureId) -> Option<TerrainId> {
        match self.sight(a, b) {
            Sight::Blocked(piece) if !self.is_real_table() => Some(piece),
            _ => None,
        }
    }

    /// The line of sight to draw, where geometry can say.
    pub fn sight_line(&self, a: FigureId, b: FigureId) -> Option<Segment> {
        match self.sight(a, b) {
            Sight::Clear(line) if !self.is_real_table() => Some(line),
            _ => None,
        }
    }

    pub fn is_in_cover(&self, target: FigureId, from: FigureId) -> Step<bool> {
        if self[target].place.building().is_some() {
            return Ok(self[target].place != self[from].place);
        }
        self.yes_or_no(
            Query { topic: Topic::Cover, about: vec![self.anchor(target), self.anchor(from)] },
            || self.ground().cover(self.position(from), self.position(target)).is_some(),
            || format!("Is {} in cover from {}?", self.name(target), self.name(from)),
        )
    }

    /// The range to show, where geometry can say. Rules ask for a band instead.
    pub fn range(&self, a: impl Into<Subject>, b: impl Into<Subject>) -> Option<Length> {
        let range = self.measured_range(a.into(), b.into());
        (!self.is_real_table() && range < Length::LIMIT).then_some(range)
    }

    /// How many of some rising limits the range exceeds. A limit includes its own value.
    pub fn limits_exceeded(&self, a: FigureId, b: FigureId, limits: &[Length]) -> Step<usize> {
        if self.anchor(a) == self.anchor(b) {
            return Ok(0);
        }
        let measure = || {
            let range = self.measured_range(a.into(), b.into());
            limits.iter().filter(|&&limit| range > limit).count()
        };
        let wording = || {
            let label = |limit: &Length| self.units().label(*limit);
            let bands = limits.iter().map(|limit| format!("Up to {}", label(limit)));
            let beyond = limits.last().map(|limit| format!("Over {}", label(limit)));
            let title = format!("How far is {} from {}?", self.name(a), self.name(b));
            (title, bands.chain(beyond).collect())
        };
        self.pick_one(
            self.either_way(Topic::Range(limits.to_vec()), a.into(), b.into()),
            measure,
            wording,
        )
    }

    /// Which of some things are within a limit of a figure.
    pub fn within<T: Copy + Into<Subject>>(
        &self,
        limit: Length,
        of: FigureId,
        among: &[T],
    ) -> Step<Vec<T>> {
        if among.is_empty() || self.is_off_table(of) {
            return Ok(Vec::new());
        }
        let is_within = |&at: &usize| self.measured_range(of.into(), among[at].into()) <= limit;
        let title =
            || format!("Which are within {} of {}?", self.units().label(limit), self.name(of));
        let picks = self.ask(
            self.among(Topic::Within(limit), of, among),
            || (0..among.len()).filter(is_within).collect(),
            || (title(), self.labels(among)),
        )?;
        Ok((0..among.len()).filter(|at| picks.contains(at)).map(|at| among[at]).collect())
    }

    /// The nearest of some things to a figure, or to the edge where he waits.
    pub fn nearest<T: Copy + Into<Subject>>(&self, to: FigureId, among: &[T]) -> Step<Option<T>> {
        if among.len() < 2 {
            return Ok(among.first().copied());
        }
        let from = match self.position(to) {
            waiting @ Position::OffTable(_) => Position::Spot(self.ground().centre(waiting)),
            position => position,
        };
        let range = |&at: &usize| self.ground().range(from, self.position(among[at]));
        let pick = self.pick_one(
            self.among(Topic::Nearest, to, among),
            || (0..among.len()).min_by_key(range).unwrap_or_default(),
            || (format!("Which is nearest to {}?", self.name(to)), self.labels(among)),
        )?;
        Ok(among.get(pick).copied())
    }

    /// The one place where geometry and the player stand in for each other.
    fn ask(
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

    fn yes_or_no(
        &self,
        query: Query,
        measure: impl FnOnce() -> bool,
        title: impl FnOnce() -> String,
    ) -> Step<bool> {
        let wording = || (title(), vec!["Yes".into(), "No".into()]);
        Ok(self.pick_one(query, || usize::from(!measure()), wording)? == 0)
    }

    fn either_way(&self, topic: Topic, a: Subject, b: Subject) -> Query {
        let (a, b) = (self.anchor(a), self.anchor(b));
        Query { topic, about: vec![a.min(b), a.max(b)] }
    }

    fn among<T: Copy + Into<Subject>>(
        &self,
        topic: Topic,
        figure: FigureId,
        others: &[T],
    ) -> Query {
        let others = others.iter().map(|&other| self.anchor(other));
        Query { topic, about: std::iter::once(self.anchor(figure)).chain(others).collect() }
    }

    fn labels<T: Copy + Into<Subject>>(&self, subjects: &[T]) -> Vec<String> {
        subjects.iter().map(|&subject| self.name(subject)).collect()
    }

    /// Everyone in a building measures from it, so one answer serves them all, for good.
    fn anchor(&self, subject: impl Into<Subject>) -> Anchor {
        match subject.into() {
            Subject::Terrain(id) => Anchor::Terrain(id),
            Subject::Figure(id) => match self[id].place {
                Place::In(building) => Anchor::Terrain(building),
                _ => Anchor::Figure(id, self.board.moves_made(id)),
            },
        }
    }

    fn is_off_table(&self, figure: FigureId) -> bool {
        matches!(self[figure].place, Place::OffTable(_))
    }

    fn sight(&self, a: FigureId, b: FigureId) -> Sight {
        self.ground().sight(self.position(a), self.position(b))
    }

    fn measured_range(&self, a: Subject, b: Subject) -> Length {
        self.ground().range(self.position(a), self.position(b))
    }

    pub(super) fn ground(&self) -> &Ground {
        self.board.ground()
    }

    /// To geometry, an unmeasured figure is nowhere: out of sight and out of range.
    pub(super) fn position(&self, subject: impl Into<Subject>) -> Position {
        self.board.position(subject.into()).unwrap_or(Position::OffTable(Vec::new().into()))
    }
}
