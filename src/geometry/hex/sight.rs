//! Sight from the centre of one hex to the centre of another.
//!
//! Measured in thirds of a column and half hexes, every corner is a whole number, so the ruling is
//! exact and the same from either end.

use super::{Hex, HexMap};

/// Three of a hex's corners from its centre. The others lie opposite.
const CORNERS: [(i32, i32); 3] = [(2, 0), (1, 1), (-1, 1)];

impl HexMap {
    pub fn sees(&self, from: Hex, to: Hex) -> bool {
        self.blocker(from, to).is_none()
    }

    /// A hex of cover that the line passes through. A line that only grazes cover is clear,
    /// unless it does so on both its sides.
    pub fn blocker(&self, from: Hex, to: Hex) -> Option<Hex> {
        let from_start = |hex: Hex| {
            let (start, at) = (from.grid(), hex.grid());
            (3 * (at.0 - start.0), at.1 - start.1)
        };
        let line = from_start(to);
        let aside = |(x, y): (i32, i32)| line.0 * y - line.1 * x;
        // A step south is √3 times as long as a step east.
        let along = |(x, y): (i32, i32)| line.0 * x + 3 * line.1 * y;
        let half_a_hex = CORNERS.into_iter().map(|corner| aside(corner).abs()).max()?;

        // Only those that the line comes near, since bots ask this more than anything.
        let rows_in = |column: u8| {
            let first = (i32::from(from.row.min(to.row)) - 1).max(0);
            let last = i32::from(from.row.max(to.row).saturating_add(1));
            if line.0 == 0 {
                return first..last + 1;
            }
            let top = aside(from_start(Hex::new(column, 0)));
            let [a, b] = [-half_a_hex, half_a_hex].map(|edge| (edge - top) / (2 * line.0));
            first.max(a.min(b))..last.min(a.max(b)) + 1
        };

        let mut grazed = [false; 2];
        for column in from.column.min(to.column)..=from.column.max(to.column) {
            for hex in rows_in(column).map(|row| Hex::new(column, row as u8)) {
                let at = from_start(hex);
                let is_between = (1..along(line)).contains(&along(at));
                if aside(at).abs() > half_a_hex || !is_between || !self.gives_cover(hex) {
                    continue;
                }
                grazed[usize::from(aside(at) > 0)] = true;
                if aside(at).abs() < half_a_hex || grazed == [true; 2] {
                    return Some(hex);
                }
            }
        }
        None
    }
}
