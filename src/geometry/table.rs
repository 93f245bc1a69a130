//! A table as it is laid out before a game: its size and its terrain.

use std::ops::{Index, RangeInclusive};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::bounds::Bounds;
use super::{Angle, HexKind, HexMap, Length, PictureId, Point, Segment, Terrain, TerrainId};
use crate::is_default;

/// A table and the terrain on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// West to east.
    pub width: Length,
    /// North to south.
    pub depth: Length,
    pub terrain: Vec<Terrain>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hexes: Option<HexMap>,
    /// The player's photo or map, which covers the whole table. It never affects a ruling.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: Option<PictureId>,
}

/// Why a table cannot be used at all.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadTable {
    #[error("a table must be between 1 × 1 ft and 4 × 6 ft")]
    Size,
    #[error("a table holds at most {most} pieces of terrain, and this has {0}", most = Table::MAX_PIECES)]
    TooManyPieces(usize),
    #[error("a name has at most {most} characters, and one here has {0}", most = Table::MAX_NAME)]
    NameTooLong(usize),
    #[error("{0} is off the table")]
    OffTable(String),
    #[error("{0} is too small or too large")]
    PieceSize(String),
}

impl Table {
    pub const LEAST_SIDE: Length = Length::feet(1);
    /// The sides of the largest table, whichever way round it lies.
    pub const SHORT_SIDE: Length = Length::feet(4);
    pub const LONG_SIDE: Length = Length::feet(6);
    pub const MAX_PIECES: usize = 500;
    pub const MAX_NAME: usize = 40;
    pub const PIECE_SIZES: RangeInclusive<Length> = Length::mm(2)..=Length::feet(8);

    pub fn bare(width: Length, depth: Length) -> Self {
        Self { width, depth, terrain: Vec::new(), hexes: None, picture: None }
    }

    /// The same table with nothing on it.
    pub fn cleared(&self) -> Self {
        let mut hexes = self.hexes.clone();
        if let Some((blank, map)) = hexes.as_mut().zip(self.hexes.as_ref()) {
            map.iter().for_each(|(hex, _)| blank.paint(hex, HexKind::Open));
        }
        Self { hexes, ..Self::bare(self.width, self.depth) }
    }

    pub fn validate(&self) -> Result<(), BadTable> {
        let (short, long) = (self.width.min(self.depth), self.width.max(self.depth));
        if short < Self::LEAST_SIDE || short > Self::SHORT_SIDE || long > Self::LONG_SIDE {
            return Err(BadTable::Size);
        }
        if self.terrain.len() > Self::MAX_PIECES {
            return Err(BadTable::TooManyPieces(self.terrain.len()));
        }
        self.terrain.iter().try_for_each(|piece| self.validate_piece(piece))
    }

    pub fn validate_piece(&self, piece: &Terrain) -> Result<(), BadTable> {
        let letters = piece.name.chars().count();
        if letters > Self::MAX_NAME {
            return Err(BadTable::NameTooLong(letters));
        }
        if !self.holds(piece.footprint.centre, Length::ZERO) {
            return Err(BadTable::OffTable(piece.title()));
        }
        let sides = [piece.footprint.width, piece.footprint.depth];
        if !sides.iter().all(|side| Self::PIECE_SIZES.contains(side)) {
            return Err(BadTable::PieceSize(piece.title()));
        }
        Ok(())
    }

    pub fn get(&self, id: TerrainId) -> Option<&Terrain> {
        self.terrain.get(usize::from(id.0))
    }

    pub fn pieces(&self) -> impl Iterator<Item = (TerrainId, &Terrain)> {
        (0..=u16::MAX).map(TerrainId).zip(&self.terrain)
    }

    pub fn buildings(&self) -> impl Iterator<Item = TerrainId> {
        self.pieces().filter(|(_, piece)| piece.is_building()).map(|(id, _)| id)
    }

    pub fn centre(&self) -> Point {
        Point::new(self.width / 2, self.depth / 2)
    }

    /// Whether a point is on the table and at least `margin` from every edge.
    pub fn holds(&self, point: Point, margin: Length) -> bool {
        let whole =
            Bounds { north_west: Point::default(), south_east: Point::new(self.width, self.depth) };
        whole.grown(-margin).contains(point)
    }

    /// The nearest point that the table [holds](Self::holds).
    pub fn nearest_held(&self, point: Point, margin: Length) -> Point {
        let within = |place: Length, side: Length| place.min(side - margin).max(margin);
        Point::new(within(point.x, self.width), within(point.y, self.depth))
    }

    /// A line along one edge, set in from it by `margin`.
    pub fn edge(&self, edge: Edge, margin: Length) -> Segment {
        let (west, east) = (margin, self.width - margin);
        let (north, south) = (margin, self.depth - margin);
        let (from, to) = match edge {
            Edge::North => ((west, north), (east, north)),
            Edge::East => ((east, north), (east, south)),
            Edge::South => ((west, south), (east, south)),
            Edge::West => ((west, north), (west, south)),
        };
        Segment::new(Point::new(from.0, from.1), Point::new(to.0, to.1))
    }
}

impl Index<TerrainId> for Table {
    type Output = Terrain;

    fn index(&self, id: TerrainId) -> &Terrain {
        &self.terrain[usize::from(id.0)]
    }
}

/// One edge of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    West,
    North,
    East,
    South,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::West, Self::North, Self::East, Self::South];

    pub fn name(self) -> &'static str {
        match self {
            Self::West => "west",
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
        }
    }

    /// The way a figure faces as it comes on.
    pub fn inwards(self) -> Angle {
        Angle::degrees(90 * self as i32)
    }
}

/// A set of table edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Edge>", into = "Vec<Edge>")]
pub struct Edges([bool; 4]);

impl Edges {
    pub fn iter(self) -> impl Iterator<Item = Edge> + Clone {
        Edge::ALL.into_iter().filter(move |&edge| self.0[edge as usize])
    }
}

impl From<Vec<Edge>> for Edges {
    fn from(edges: Vec<Edge>) -> Self {
        Self(Edge::ALL.map(|edge| edges.contains(&edge)))
    }
}

impl From<Edges> for Vec<Edge> {
    fn from(edges: Edges) -> Self {
        edges.iter().collect()
    }
}
