//! The outline of all the ground that a figure can reach in one move.

use super::route_graph::RouteGraph;
use super::{Allowance, Ground, Length, Obstacles, Point, Position, Segment};

/// The outline is traced on a grid this fine, and then tightened onto the true edge.
const CELL: Length = Length::mm(5);

impl Ground {
    /// Closed loops round the reachable ground, to be filled by the even-odd rule.
    pub fn reach(&self, from: Position, allowance: Allowance) -> Vec<Vec<Point>> {
        let floods = [
            Flood::new(self, from, Obstacles::Cross, allowance.crossing),
            Flood::new(self, from, Obstacles::Avoid, allowance.open),
        ];
        let margin = allowance.open.max(allowance.crossing) + CELL;
        let ends =
            || floods.iter().flat_map(|flood| &flood.starts).flat_map(|line| [line.from, line.to]);
        let span = |of: fn(Point) -> Length, table: Length| {
            let low = ends().map(of).min().unwrap_or_default() - margin;
            let high = ends().map(of).max().unwrap_or_default() + margin;
            (low.max(Length::ZERO), high.min(table))
        };
        let (west, east) = span(|point| point.x, self.table().width);
        let (north, south) = span(|point| point.y, self.table().depth);
        trace(Point::new(west, north), Point::new(east, south), &|point| {
            floods.iter().any(|flood| flood.reaches(point))
        })
    }
}

/// Everything within a limit of a start, by the same ways that routes take.
struct Flood<'a> {
    graph: &'a RouteGraph,
    starts: Vec<Segment>,
    limit: Length,
    corners: Vec<(Point, Length)>,
}

impl<'a> Flood<'a> {
    fn new(ground: &'a Ground, from: Position, obstacles: Obstacles, limit: Length) -> Self {
        let (graph, starts) = (ground.route_graph(obstacles), ground.thresholds(from, obstacles));
        Self { corners: graph.corners_within(&starts, limit), graph, starts, limit }
    }

    fn reaches(&self, point: Point) -> bool {
        // No leg can end where there is no room, so that is looked at once, and only if need be.
        let mut has_room = None;
        let from_start = self.starts.iter().map(|line| (line.nearest_to(point), Length::ZERO));
        from_start.chain(self.corners.iter().copied()).any(|(last_turn, so_far)| {
            point.is_within(self.limit - so_far, last_turn)
                && *has_room.get_or_insert_with(|| self.graph.has_room(point))
                && self.graph.is_clear(Segment::new(last_turn, point))
        })
    }
}

/// A grid point, as column and row.
type Peg = (i32, i32);

/// Marching squares. The region must not touch the border of the box.
fn trace(north_west: Point, south_east: Point, inside: &dyn Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let pegs_in = |length: Length| length.in_tenths() / CELL.in_tenths() + 2;
    let (columns, rows) =
        (pegs_in(south_east.x - north_west.x), pegs_in(south_east.y - north_west.y));
    let point =
        |(column, row): Peg| Point::new(north_west.x + CELL * column, north_west.y + CELL * row);
    let pegs = || (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    let index = |(column, row): Peg| (row * columns + column) as usize;

    let filled: Vec<bool> = pegs().map(|peg| inside(point(peg))).collect();
    let is_filled = |peg: Peg| {
        (0..columns).contains(&peg.0) && (0..rows).contains(&peg.1) && filled[index(peg)]
    };
    let step = |peg: Peg, by: Peg| (peg.0 + by.0, peg.1 + by.1);

    const WEST: Peg = (-1, 0);
    let mut west_side_traced = vec![false; filled.len()];
    let mut loops = Vec::new();
    for first in pegs() {
        if !is_filled(first) || is_filled(step(first, WEST)) || west_side_traced[index(first)] {
            continue;
        }
        // Walk along the edge as a pair: a peg inside, and the way out from it.
        let (mut peg, mut out) = (first, WEST);
        let mut outline = Vec::new();
        while outline.is_empty() || (peg, out) != (first, WEST) {
            west_side_traced[index(peg)] |= out == WEST;
            outline.push(edge_between(point(peg), point(step(peg, out)), inside));
            let ahead = (-out.1, out.0);
            let next = step(peg, ahead);
            (peg, out) = match (is_filled(next), is_filled(step(next, out))) {
                (false, _) => (peg, ahead),
                (true, false) => (next, out),
                (true, true) => (step(next, out), (-ahead.0, -ahead.1)),
            };
        }
        loops.push(outline);
    }
    loops
}

fn edge_between(mut within: Point, mut beyond: Point, inside: &dyn Fn(Point) -> bool) -> Point {
    for _ in 0..5 {
        let middle = within.part_way(beyond, 0.5);
        if inside(middle) { within = middle } else { beyond = middle }
    }
    within
}
