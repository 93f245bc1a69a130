//! A grid of hexes laid over a table.

use serde::{Deserialize, Serialize};

use super::{Length, Point};

/// What fills a hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HexKind {
    Open,
    Jungle,
    Track,
    River,
    Hut,
}

impl HexKind {
    /// In the order of the editor's brushes.
    pub const ALL: [Self; 5] = [Self::Open, Self::Jungle, Self::Track, Self::River, Self::Hut];

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "Open",
            Self::Jungle => "Jungle",
            Self::Track => "Track",
            Self::River => "River",
            Self::Hut => "Hut",
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Open => '.',
            Self::Jungle => 'j',
            Self::Track => 't',
            Self::River => 'r',
            Self::Hut => 'h',
        }
    }
}

/// Flat-topped hexes in columns from the west. Odd columns lie half a hex further south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hex {
    pub column: u8,
    pub row: u8,
}

impl Hex {
    /// From one flat side to the other.
    pub const WIDTH: Length = Length::mm(60);

    pub fn centre(self) -> Point {
        let (column, row) = (i32::from(self.column), i32::from(self.row));
        let y = Self::WIDTH * row + Self::WIDTH / 2 * (1 + column % 2);
        Point::new(Length::tenths(400 + 520 * column), y)
    }
}

/// Saved as a string of letters for each column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct HexMap(Vec<Vec<HexKind>>);

impl HexMap {
    const LONGEST_SIDE: usize = 40;

    pub fn filled(columns: u8, rows: u8, kind: HexKind) -> Self {
        Self(vec![vec![kind; rows.into()]; columns.into()])
    }

    pub fn get(&self, hex: Hex) -> Option<HexKind> {
        self.0.get(usize::from(hex.column))?.get(usize::from(hex.row)).copied()
    }

    pub fn paint(&mut self, hex: Hex, kind: HexKind) {
        let column = self.0.get_mut(usize::from(hex.column));
        if let Some(cell) = column.and_then(|column| column.get_mut(usize::from(hex.row))) {
            *cell = kind;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Hex, HexKind)> {
        (0..).zip(&self.0).flat_map(|(column, cells)| {
            (0..).zip(cells).map(move |(row, &kind)| (Hex { column, row }, kind))
        })
    }

    /// The hex whose centre is nearest.
    pub fn hex_at(&self, point: Point) -> Option<Hex> {
        self.iter().map(|(hex, _)| hex).min_by_key(|hex| hex.centre().distance_squared(point))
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
        if columns.len() > Self::LONGEST_SIDE
            || columns.iter().any(|c| c.len() > Self::LONGEST_SIDE)
        {
            return Err("a map has too many hexes");
        }
        let kind = |letter| HexKind::ALL.into_iter().find(|kind| kind.letter() == letter);
        let columns = columns.iter().map(|column| column.chars().map(kind).collect());
        columns.collect::<Option<_>>().map(Self).ok_or("a hex is of no known kind")
    }
}
