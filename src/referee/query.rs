//! Table questions as keys, under which a person's answers are filed.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::board::{Board, FigureId};
use crate::geometry::{Length, TerrainId};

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

    /// Near enough the same that its answer is the likeliest one now.
    pub(super) fn resembles(&self, other: &Self) -> bool {
        let lists_things = self.takes_several() || self.topic == Topic::Nearest;
        if lists_things {
            self.is_like(other)
        } else if let (Topic::One(ours), Topic::One(theirs)) = (&self.topic, &other.topic) {
            ours.split(':').next() == theirs.split(':').next()
        } else {
            discriminant(&self.topic) == discriminant(&other.topic)
        }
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

    pub(super) fn accepts(&self, picks: &[usize], choices: usize) -> bool {
        (self.takes_several() || picks.len() == 1) && picks.iter().all(|&pick| pick < choices)
    }
}
