//! Which hexes a table has, and what is in each.

use serde::{Deserialize, Serialize};

use super::{Hex, HexKind};
use crate::geometry::{Length, Point};

/// Saved as a string of letters for each column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct HexMap(Vec<Vec<HexKind>>);

impl HexMap {
    pub const EMPTY: Self = Self(Vec::new());
    const LONGEST_SIDE: u8 = 40;

    pub fn filled(columns: u8, rows: u8, kind: HexKind) -> Self {
        Self(vec![vec![kind; rows.into()]; columns.into()])
    }

    /// As many whole hexes as fit on a table.
    pub fn covering(width: Length, depth: Length, kind: HexKind) -> Self {
        let fits = |hex: Hex| hex.corners().iter().all(|at| at.x <= width && at.y <= depth);
        let column = |column| {
            let rows = (0..Self::LONGEST_SIDE).take_while(|&row| fits(Hex::new(column, row)));
            vec![kind; rows.count()]
        };
        Self((0..Self::LONGEST_SIDE).map(column).take_while(|hexes| !hexes.is_empty()).collect())
    }

    pub fn columns(&self) -> u8 {
        self.0.len() as u8
    }

    pub fn rows_in(&self, column: u8) -> u8 {
        self.0.get(usize::from(column)).map_or(0, |hexes| hexes.len() as u8)
    }

    pub fn get(&self, hex: Hex) -> Option<HexKind> {
        self.0.get(usize::from(hex.column))?.get(usize::from(hex.row)).copied()
    }

    pub fn gives_cover(&self, hex: Hex) -> bool {
        self.get(hex).is_some_and(HexKind::gives_cover)
    }

    pub fn paint(&mut self, hex: Hex, kind: HexKind) {
        let column = self.0.get_mut(usize::from(hex.column));
        if let Some(cell) = column.and_then(|column| column.get_mut(usize::from(hex.row))) {
            *cell = kind;
        }
    }

    /// Swaps east and west. An odd number of columns keeps every hex its neighbours.
    pub fn mirror(&mut self) {
        self.0.reverse();
    }

    pub fn iter(&self) -> impl Iterator<Item = (Hex, HexKind)> {
        (0..).zip(&self.0).flat_map(|(column, cells)| {
            (0..).zip(cells).map(move |(row, &kind)| (Hex { column, row }, kind))
        })
    }

    pub fn hexes(&self) -> impl Iterator<Item = Hex> {
        self.iter().map(|(hex, _)| hex)
    }

    pub fn all(&self, kind: HexKind) -> impl Iterator<Item = Hex> {
        self.iter().filter(move |&(_, other)| other == kind).map(|(hex, _)| hex)
    }

    pub fn around(&self, hex: Hex) -> impl Iterator<Item = Hex> {
        hex.neighbours().into_iter().flatten().filter(|&hex| self.get(hex).is_some())
    }

    /// The hex whose centre is nearest.
    pub fn hex_at(&self, point: Point) -> Option<Hex> {
        let steps = |length: Length, step: Length, count: u8| {
            (length.in_tenths() / step.in_tenths()).min(i32::from(count) - 1).max(0) as u8
        };
        let west = steps(point.x - Hex::FIRST.x, Hex::PITCH, self.columns().saturating_sub(1));
        let nearest_in = |column: u8| {
            let top = Hex::new(column, 0).centre().y - Hex::WIDTH / 2;
            Hex::new(column, steps(point.y - top, Hex::WIDTH, self.rows_in(column)))
        };
        let candidates = [west, west + 1].map(nearest_in).into_iter();
        let candidates = candidates.filter(|&hex| self.get(hex).is_some());
        candidates.min_by_key(|hex| hex.centre().distance_squared(point))
    }
}

impl From<HexMap> for Vec<String> {
    fn from(map: HexMap) -> Self {
        map.0.iter().map(|column| column.iter().map(|kind| kind.letter()).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for HexMap {
    type Error = &'static str;

    fn try_from(columns: Vec<String>) -> Result<Self, Self::Error> {
        let most = Self::LONGEST_SIDE.into();
        if columns.len() > most || columns.iter().any(|column| column.len() > most) {
            return Err("a map has too many hexes");
        }
        let kind = |letter| HexKind::ALL.into_iter().find(|kind| kind.letter() == letter);
        let columns = columns.iter().map(|column| column.chars().map(kind).collect());
        columns.collect::<Option<_>>().map(Self).ok_or("a hex is of no known kind")
    }
}
