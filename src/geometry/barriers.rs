//! Outlines filed by where they lie, so that a line is tested only against those near it.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::bounds::Bounds;
use super::{Length, Outline, Point, Segment, Table, TerrainId};

/// A grid over the table, with about one cell for each barrier.
#[derive(Debug)]
pub(super) struct Barriers {
    barriers: Vec<Barrier>,
    /// The side of a cell. The outermost cells run on for ever.
    cell: i32,
    columns: usize,
    rows: usize,
    /// Column by column, the barriers whose bounds reach into each cell.
    cells: Vec<Vec<usize>>,
    looks: AtomicUsize,
}

#[derive(Debug)]
struct Barrier {
    piece: TerrainId,
    outline: Outline,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Barrier {
    /// Whether it reaches into a column, from one row to another.
    #[inline(always)]
    fn is_in(&self, (column, north, south): (usize, usize, usize)) -> bool {
        let Self { columns, rows, .. } = self;
        columns.start <= column && column < columns.end && rows.start <= south && north < rows.end
    }
}

impl Barriers {
    pub fn new(table: &Table, outlines: Vec<(TerrainId, Outline)>) -> Self {
        let area_each = table.width.in_mm() * table.depth.in_mm() / outlines.len().max(1) as f64;
        let cell = Length::from_mm(area_each.sqrt()).max(Length::cm(4)).in_tenths();
        let cells_in = |side: Length| (side.in_tenths() / cell).max(0) as usize + 1;
        let (columns, rows) = (cells_in(table.width), cells_in(table.depth));
        let cells = vec![Vec::new(); columns * rows];
        let (barriers, looks) = (Vec::new(), AtomicUsize::new(0));
        let mut grid = Self { barriers, cell, columns, rows, cells, looks };
        outlines.into_iter().for_each(|(piece, outline)| grid.file(piece, outline));
        grid
    }

    fn file(&mut self, piece: TerrainId, outline: Outline) {
        let Bounds { north_west, south_east } = outline.bounds();
        let columns = self.column(north_west.x)..self.column(south_east.x) + 1;
        let rows = self.row(north_west.y)..self.row(south_east.y) + 1;
        for column in columns.clone() {
            for row in rows.clone() {
                self.cells[column * self.rows + row].push(self.barriers.len());
            }
        }
        self.barriers.push(Barrier { piece, outline, columns, rows });
    }

    /// The first of those that hold a point.
    pub fn at(&self, point: Point) -> Option<TerrainId> {
        let cell = &self.cells[self.column(point.x) * self.rows + self.row(point.y)];
        self.looks.fetch_add(cell.len(), Ordering::Relaxed);
        let mut near = cell.iter().map(|&number| &self.barriers[number]);
        near.find(|barrier| barrier.outline.contains(point)).map(|barrier| barrier.piece)
    }

    pub fn any_on(&self, line: Segment) -> bool {
        self.any_near(line, |_, outline| outline.touches(line))
    }

    /// Those on a line, each with the part of the line that it takes up, in no set order.
    pub fn spans_on(&self, line: Segment) -> Vec<(TerrainId, Range<f64>)> {
        let mut spans = Vec::new();
        self.any_span_on(line, &mut |id, span| {
            spans.push((id, span));
            false
        });
        spans
    }

    /// The same, roughly from the start of the line, and only until one passes a test.
    pub fn any_span_on(
        &self,
        line: Segment,
        passes: &mut dyn FnMut(TerrainId, Range<f64>) -> bool,
    ) -> bool {
        self.any_near(line, |id, outline| outline.span_of(line).is_some_and(|it| passes(id, it)))
    }

    /// How many outlines have been looked at so far.
    pub fn looks(&self) -> usize {
        self.looks.load(Ordering::Relaxed)
    }

    /// Tests whatever is in the cells along a line, once each, until something passes.
    fn any_near(&self, line: Segment, mut passes: impl FnMut(TerrainId, &Outline) -> bool) -> bool {
        let (first, last) = (self.column(line.from.x), self.column(line.to.x));
        let (mut column, mut enters_at, mut looks) = (first, line.from.y, 0);
        // The column before, and its first and last rows.
        let mut behind = (usize::MAX, 0, 0);
        let is_found = 'walk: loop {
            let border = Length::tenths((column + usize::from(first < last)) as i32 * self.cell);
            let leaves_at = if column == last { line.to.y } else { line.y_at(border) };
            let (north, south) =
                if enters_at < leaves_at { (enters_at, leaves_at) } else { (leaves_at, enters_at) };
            // A unit to either side makes up for rounding.
            let (north, south) =
                (self.row(north - Length::tenths(1)), self.row(south + Length::tenths(1)));
            for row in north..south + 1 {
                for &number in &self.cells[column * self.rows + row] {
                    let barrier = &self.barriers[number];
                    let is_seen =
                        (row > north && barrier.rows.start < row) || barrier.is_in(behind);
                    looks += usize::from(!is_seen);
                    if !is_seen && passes(barrier.piece, &barrier.outline) {
                        break 'walk true;
                    }
                }
            }
            if column == last {
                break false;
            }
            behind = (column, north, south);
            (column, enters_at) = (if first < last { column + 1 } else { column - 1 }, leaves_at);
        };
        self.looks.fetch_add(looks, Ordering::Relaxed);
        is_found
    }

    fn column(&self, x: Length) -> usize {
        ((x.in_tenths() / self.cell).max(0) as usize).min(self.columns - 1)
    }

    fn row(&self, y: Length) -> usize {
        ((y.in_tenths() / self.cell).max(0) as usize).min(self.rows - 1)
    }
}
