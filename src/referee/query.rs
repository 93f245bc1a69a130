//! Table questions as keys, under which a person's answers are filed.

use serde::{Deserialize, Serialize};

use crate::board::{Board, FigureId, Subject};
use crate::geometry::{Length, TerrainId};

/// A table question, in a form that stays the same until something it concerns moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub(super) topic: Topic,
    pub(super) about: Vec<Anchor>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Topic {
    Sight,
    Cover,
    Range(Vec<Length>),
    /// Which figures are within this.
    Within(Length),
    /// Which pieces of terrain are.
    Near(Length),
    Nearest,
    Arrival {
        turn: u16,
        allowance: Length,
    },
    /// A game's own question, with one answer.
    One(String),
    /// A game's own question, with any number.
    Some(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Anchor {
    /// A figure, after so many moves.
    Figure(FigureId, u32),
    Terrain(TerrainId),
    /// The table as a whole, for one turn.
    Turn(u16),
}

impl Query {
    /// Whether the answer is any number of the choices, and not exactly one.
    pub fn takes_several(&self) -> bool {
        matches!(self.topic, Topic::Within(_) | Topic::Near(_) | Topic::Some(_))
    }

    /// The figure whose move it concerns, for a question that a whole group will be asked.
    pub(super) fn figure(&self) -> Option<FigureId> {
        match (&self.topic, self.about.first()?) {
            (Topic::Near(_) | Topic::Arrival { .. }, Anchor::Figure(figure, _)) => Some(*figure),
            _ => None,
        }
    }

    /// The same question about another figure, or the same figure somewhere else.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.topic == other.topic && self.about.get(1..) == other.about.get(1..)
    }

    pub fn is_about_sight(&self) -> bool {
        self.topic == Topic::Sight
    }

    /// The two ends of a question about sight, range or cover.
    pub fn line(&self) -> Option<Vec<Subject>> {
        matches!(self.topic, Topic::Sight | Topic::Range(_) | Topic::Cover).then(|| self.subjects())
    }

    /// Whatever it concerns. A building stands for anyone who is in it.
    pub fn subjects(&self) -> Vec<Subject> {
        let subject = |anchor: &Anchor| match *anchor {
            Anchor::Figure(id, _) => Some(id.into()),
            Anchor::Terrain(id) => Some(id.into()),
            Anchor::Turn(_) => None,
        };
        self.about.iter().filter_map(subject).collect()
    }

    pub(super) fn is_current(&self, board: &Board) -> bool {
        self.about.iter().all(|anchor| match *anchor {
            Anchor::Figure(id, moves) => {
                board.figure(id).is_some() && board.moves_made(id) == moves
            }
            Anchor::Terrain(_) => true,
            Anchor::Turn(turn) => board.turn() == turn,
        })
    }

    /// Whether the game has gone past it. One that is not current may be about a step under way.
    pub(super) fn is_outdated(&self, board: &Board) -> bool {
        self.about.iter().any(|anchor| match *anchor {
            Anchor::Figure(id, moves) => board.figure(id).is_some() && board.moves_made(id) > moves,
            Anchor::Terrain(_) => false,
            Anchor::Turn(turn) => board.turn() > turn,
        })
    }

    pub(super) fn accepts(&self, picks: &[usize], choices: usize) -> bool {
        (self.takes_several() || picks.len() == 1) && picks.iter().all(|&pick| pick < choices)
    }
}
