//! Questions about the table: sight, cover and range.

use super::query::{Query, Topic};
use super::{Seen, Start, Step, Wording};
use crate::board::{FigureId, Place, Subject};
use crate::geometry::{Ground, Length, Point, Position, Segment, Sight, TerrainId};

impl Seen<'_> {
    pub fn sees(&self, a: FigureId, b: FigureId) -> Step<bool> {
        if self.is_off_table(a) || self.is_off_table(b) {
            return Ok(false);
        }
        if self.anchor(a) == self.anchor(b) {
            return Ok(true);
        }
        self.yes_or_no(
            self.either_way(Topic::Sight, a.into(), b.into()),
            || self.in_sight(a, b),
            || {
                let title = format!("Can {} and {} see each other?", self.name(a), self.name(b));
                Wording::yes_or_no(title).switch("In sight", Start::At(Start::YES))
            },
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
        self.sight(a, b).line().filter(|_| !self.is_real_table())
    }

    pub fn is_in_cover(&self, target: FigureId, from: FigureId) -> Step<bool> {
        if self[target].place.building().is_some() {
            return Ok(self[target].place != self[from].place);
        }
        self.yes_or_no(
            Query { topic: Topic::Cover, about: vec![self.anchor(target), self.anchor(from)] },
            || self.ground().cover(self.position(from), self.position(target)).is_some(),
            || {
                let title = format!("Is {} in cover from {}?", self.name(target), self.name(from));
                Wording::yes_or_no(title)
                    .switch("Target in cover", Start::AtLastAnswerOr(Start::NO))
            },
        )
    }

    /// The range to show, where geometry can say. Rules ask for a band instead.
    pub fn range(&self, a: impl Into<Subject>, b: impl Into<Subject>) -> Option<Length> {
        let range = self.gap(a, b);
        (!self.is_real_table() && range < Length::LIMIT).then_some(range)
    }

    /// How many of some rising limits the range exceeds. A limit includes its own value.
    pub fn limits_exceeded(&self, a: FigureId, b: FigureId, limits: &[Length]) -> Step<usize> {
        if self.anchor(a) == self.anchor(b) {
            return Ok(0);
        }
        let measure = || {
            let range = self.gap(a, b);
            limits.iter().filter(|&&limit| range > limit).count()
        };
        let wording = || {
            let label = |limit: &Length| self.units().label(*limit);
            let bands = limits.iter().map(|limit| format!("Up to {}", label(limit)));
            let beyond = limits.last().map(|limit| format!("Over {}", label(limit)));
            let title = format!("How far is {} from {}?", self.name(a), self.name(b));
            Wording::new(title, bands.chain(beyond).collect())
                .switch("Range", Start::AtLastAnswerOr(0))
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
        let is_within = |&at: &usize| self.gap(of, among[at]) <= limit;
        let title =
            || format!("Which are within {} of {}?", self.units().label(limit), self.name(of));
        let topic = match among[0].into() {
            Subject::Figure(_) => Topic::Within(limit),
            Subject::Terrain(_) => Topic::Near(limit),
        };
        let picks = self.ask(
            self.among(topic, of, among),
            || (0..among.len()).filter(is_within).collect(),
            || Wording::new(title(), self.labels(among)),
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
            || {
                let title = format!("Which is nearest to {}?", self.name(to));
                Wording::new(title, self.labels(among)).switch("Nearest", Start::AtLastAnswerOr(0))
            },
        )?;
        Ok(among.get(pick).copied())
    }

    fn is_off_table(&self, figure: FigureId) -> bool {
        matches!(self[figure].place, Place::OffTable(_))
    }

    fn sight(&self, a: FigureId, b: FigureId) -> Sight {
        self.ground().sight(self.position(a), self.position(b))
    }

    /// By geometry alone, which knows nothing of a real table. [`Self::sees`] asks the player.
    pub fn in_sight(&self, a: FigureId, b: FigureId) -> bool {
        self.sight(a, b).is_clear()
    }

    /// The middle of a base, or of the building that it is in.
    pub fn centre_of(&self, figure: FigureId) -> Point {
        self.ground().centre(self.position(figure))
    }

    /// From edge to edge, by geometry alone.
    pub fn gap(&self, a: impl Into<Subject>, b: impl Into<Subject>) -> Length {
        self.ground().range(self.position(a), self.position(b))
    }

    pub fn ground(&self) -> &Ground {
        self.board.ground()
    }

    /// To geometry, an unmeasured figure is nowhere: out of sight and out of range.
    pub fn position(&self, subject: impl Into<Subject>) -> Position {
        self.board.position(subject.into()).unwrap_or(Position::OffTable(Vec::new().into()))
    }
}
