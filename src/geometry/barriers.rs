//! Outlines filed by where they lie, so that a line is tested only against those near it.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Length, Outline, Point, Segment, Table, TerrainId};

/// A grid over the table, with about one cell for each barrier.
#[derive(Debug)]
pub(super) struct Barriers {
    outlines: Vec<(TerrainId, Outline)>,
    /// The side of a cell. The outermost cells run on for ever.
    cell: i32,
    columns: usize,
    rows: usize,
    /// Column by column, the outlines whose bounds reach into each cell.
    cells: Vec<Vec<usize>>,
    looks: AtomicUsize,
}

impl Barriers {
    pub fn new(table: &Table, outlines: Vec<(TerrainId, Outline)>) -> Self {
        let area_each = table.width.in_mm() * table.depth.in_mm() / outlines.len().max(1) as f64;
        let cell = Length::from_mm(area_each.sqrt()).max(Length::cm(4)).in_tenths();
        let cells_in = |side: Length| (side.in_tenths() / cell).max(0) as usize + 1;
        let (columns, rows) = (cells_in(table.width), cells_in(table.depth));
        let cells = vec![Vec::new(); columns * rows];
        let mut grid = Self { outlines, cell, columns, rows, cells, looks: AtomicUsize::new(0) };
        for number in 0..grid.outlines.len() {
            let bounds = grid.outlines[number].1.bounds();
            let (north_west, south_east) = (bounds.north_west, bounds.south_east);
            for column in grid.column(north_west.x)..=grid.column(south_east.x) {
                for row in grid.row(north_west.y)..=grid.row(south_east.y) {
                    grid.cells[column * rows + row].push(number);
                }
            }
        }
        grid
    }

    /// The first of those that hold a point.
    pub fn at(&self, point: Point) -> Option<TerrainId> {
        let cell = &self.cells[self.column(point.x) * self.rows + self.row(point.y)];
        self.looks.fetch_add(cell.len(), Ordering::Relaxed);
        let mut near = cell.iter().map(|&number| &self.outlines[number]);
        near.find(|(_, outline)| outline.contains(point)).map(|(id, _)| *id)
    }

    pub fn any_on(&self, line: Segment) -> bool {
        self.any_near(line, |number| self.outlines[number].1.touches(line))
    }

    /// Those on a line, each with the part of the line that it takes up, in no set order.
    pub fn spans_on(&self, line: Segment) -> Vec<(TerrainId, Range<f64>)> {
        let (mut spans, mut is_seen) = (Vec::new(), vec![false; self.outlines.len()]);
        self.any_near(line, |number| {
            let (id, outline) = &self.outlines[number];
            if !is_seen[number]
                && let Some(span) = outline.span_of(line)
            {
                spans.push((*id, span));
            }
            is_seen[number] = true;
            false
        });
        spans
    }

    /// How many outlines have been looked at so far.
    pub fn looks(&self) -> usize {
        self.looks.load(Ordering::Relaxed)
    }

    /// Tests what is in the cells along a line, from its start, until something passes.
    fn any_near(&self, line: Segment, mut passes: impl FnMut(usize) -> bool) -> bool {
        let (mut column, last) = (self.column(line.from.x), self.column(line.to.x));
        let is_eastward = column < last;
        let (mut enters_at, mut looks) = (line.from.y, 0);
        let is_found = 'walk: loop {
            let border = Length::tenths((column + usize::from(is_eastward)) as i32 * self.cell);
            let leaves_at = if column == last { line.to.y } else { line.y_at(border) };
            let (north, south) =
                if enters_at < leaves_at { (enters_at, leaves_at) } else { (leaves_at, enters_at) };
            // A unit to either side makes up for rounding.
            let top = column * self.rows;
            let [north, south] =
                [self.row(north - Length::tenths(1)), self.row(south + Length::tenths(1))];
            for cell in &self.cells[top + north..top + south + 1] {
                for &number in cell {
                    looks += 1;
                    if passes(number) {
                        break 'walk true;
                    }
                }
            }
            if column == last {
                break false;
            }
            (column, enters_at) = (if is_eastward { column + 1 } else { column - 1 }, leaves_at);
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
