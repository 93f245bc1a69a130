//! A grid of hexes laid over a table.

mod kind;
mod map;
mod sight;
mod walk;

use serde::{Deserialize, Serialize};

pub use kind::HexKind;
pub use map::HexMap;
pub use walk::Walk;

use super::{Length, Point};

/// Flat-topped hexes in columns from the west. Odd columns lie half a hex further south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hex {
    pub column: u8,
    pub row: u8,
}

impl Hex {
    /// From one flat side to the other.
    pub const WIDTH: Length = Length::mm(60);
    /// From one column to the next.
    const PITCH: Length = Length::mm(52);
    /// From the centre to a corner.
    const RADIUS: Length = Length::tenths(347);
    /// The centre of the first hex, which centres the grid on a table of 3 × 2 ft.
    const FIRST: Point = Point::new(Length::tenths(412), Length::tenths(348));

    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// Columns east, and half hexes south.
    fn grid(self) -> (i32, i32) {
        (self.column.into(), 2 * i32::from(self.row) + i32::from(self.column % 2))
    }

    pub fn centre(self) -> Point {
        let (east, south) = self.grid();
        Point::new(Self::FIRST.x + Self::PITCH * east, Self::FIRST.y + Self::WIDTH / 2 * south)
    }

    /// Clockwise from the east. Neighbours share their corners exactly.
    pub fn corners(self) -> [Point; 6] {
        let (far, near, side) = (Self::RADIUS, Self::PITCH - Self::RADIUS, Self::WIDTH / 2);
        let (centre, level) = (self.centre(), Length::ZERO);
        [(far, level), (near, side), (-near, side), (-far, level), (-near, -side), (near, -side)]
            .map(|(east, south)| Point::new(centre.x + east, centre.y + south))
    }

    /// The hex across each side, clockwise from the south-east. There is none north or west of the grid.
    pub fn neighbours(self) -> [Option<Self>; 6] {
        let south = i8::from(self.column % 2 == 1);
        [(1, south), (0, 1), (-1, south), (-1, south - 1), (0, -1), (1, south - 1)].map(
            |(across, down)| {
                Some(Self::new(
                    self.column.checked_add_signed(across)?,
                    self.row.checked_add_signed(down)?,
                ))
            },
        )
    }

    /// The fewest steps from one hex to another.
    pub fn range(self, other: Self) -> u8 {
        let (from, to) = (self.grid(), other.grid());
        let (across, down) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        (across + (down - across).max(0) / 2).try_into().unwrap_or(u8::MAX)
    }

    /// The closed loops that bound some hexes, holes included.
    pub fn outline(hexes: &[Self]) -> Vec<Vec<Point>> {
        let mut sides = Vec::new();
        for hex in hexes {
            let corners = hex.corners();
            for (side, neighbour) in hex.neighbours().into_iter().enumerate() {
                if !neighbour.is_some_and(|neighbour| hexes.contains(&neighbour)) {
                    sides.push((corners[side], corners[(side + 1) % 6]));
                }
            }
        }

        let mut loops = Vec::new();
        while let Some((first, mut last)) = sides.pop() {
            let mut corners = vec![first];
            while let Some(next) = sides.iter().position(|&(from, _)| from == last) {
                corners.push(last);
                last = sides.swap_remove(next).1;
            }
            loops.push(corners);
        }
        loops
    }
}
