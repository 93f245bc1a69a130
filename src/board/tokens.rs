//! Where a board keeps its markers and counters.

use super::{FigureId, Subject};
use crate::geometry::TerrainId;

/// A grid of numbers, with a row for each subject and a column for each kind of token.
#[derive(Clone, Debug)]
pub struct Tokens {
    columns: usize,
    // Each grows as far as the last cell that has ever been set.
    figures: Vec<i16>,
    terrain: Vec<i16>,
}

impl Tokens {
    pub fn new(columns: usize) -> Self {
        Self { columns, figures: Vec::new(), terrain: Vec::new() }
    }

    pub fn get(&self, on: Subject, column: usize) -> i16 {
        let (cells, row) = match on {
            Subject::Figure(id) => (&self.figures, id.0),
            Subject::Terrain(id) => (&self.terrain, id.0),
        };
        cells.get(usize::from(row) * self.columns + column).copied().unwrap_or(0)
    }

    pub fn set(&mut self, on: Subject, column: usize, value: i16) {
        if self.get(on, column) == value {
            return;
        }
        let (cells, row) = match on {
            Subject::Figure(id) => (&mut self.figures, id.0),
            Subject::Terrain(id) => (&mut self.terrain, id.0),
        };
        let at = usize::from(row) * self.columns + column;
        cells.resize(cells.len().max(at + 1), 0);
        cells[at] = value;
    }

    pub fn clear(&mut self, on: Subject) {
        (0..self.columns).for_each(|column| self.set(on, column, 0));
    }

    pub fn clear_terrain(&mut self) {
        self.terrain.clear();
    }

    /// In order, as far as the last that has had a token.
    pub fn subjects(&self) -> impl Iterator<Item = Subject> {
        let rows = |cells: &[i16]| 0..cells.len().div_ceil(self.columns.max(1)) as u16;
        let figures = rows(&self.figures).map(|row| FigureId(row).into());
        figures.chain(rows(&self.terrain).map(|row| TerrainId(row).into()))
    }
}

/// However far each has grown.
impl PartialEq for Tokens {
    fn eq(&self, other: &Self) -> bool {
        fn in_use(cells: &[i16]) -> &[i16] {
            &cells[..cells.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1)]
        }
        self.columns == other.columns
            && in_use(&self.figures) == in_use(&other.figures)
            && in_use(&self.terrain) == in_use(&other.terrain)
    }
}
