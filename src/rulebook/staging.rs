//! How the battle in hand is set out, for the table plan.

use crate::board::{FigureId, Side};
use crate::geometry::{Edge, Hex, Length, Point, TerrainId};

/// It is printed for both sides to read, so it holds no secret.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Staging {
    /// Which of a game's battles this is: "Hold the centre".
    pub battle: Option<String>,
    pub landmarks: Vec<Landmark>,
    /// The figures whose starting places are the game's choice, and not a player's.
    pub posted: Vec<FigureId>,
}

/// Ground that a side starts on, or that is fought for.
#[derive(Clone, Debug, PartialEq)]
pub struct Landmark {
    /// A few words, to be written on the ground itself.
    pub name: String,
    /// Whose own ground it is, if anybody's.
    pub side: Option<Side>,
    pub extent: Extent,
}

impl Landmark {
    pub fn of(side: Side, name: impl Into<String>, extent: Extent) -> Self {
        Self { name: name.into(), side: Some(side), extent }
    }

    pub fn common(name: impl Into<String>, extent: Extent) -> Self {
        Self { name: name.into(), side: None, extent }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Edge(Edge),
    Strip {
        edge: Edge,
        depth: Length,
    },
    Circle {
        centre: Point,
        radius: Length,
    },
    Piece(TerrainId),
    /// Counted from the west or the east edge.
    HexColumns {
        edge: Edge,
        count: u8,
    },
    HexesRound {
        centre: Hex,
        range: u8,
    },
}
