//! Convex outlines, with exact tests on whole-number corners.

use std::ops::Range;

use super::{Length, Point, Segment};

/// A convex shape, its edge included. The corners run clockwise; a single corner is a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    corners: Vec<Point>,
    north_west: Point,
    south_east: Point,
}

impl Outline {
    pub fn new(corners: Vec<Point>) -> Self {
        let xs = || corners.iter().map(|corner| corner.x);
        let ys = || corners.iter().map(|corner| corner.y);
        Self {
            north_west: Point::new(xs().min().unwrap_or_default(), ys().min().unwrap_or_default()),
            south_east: Point::new(xs().max().unwrap_or_default(), ys().max().unwrap_or_default()),
            corners,
        }
    }

    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    pub fn sides(&self) -> impl Iterator<Item = Segment> + '_ {
        let next_corners = self.corners.iter().skip(1).chain(self.corners.first());
        self.corners.iter().zip(next_corners).map(|(&from, &to)| Segment::new(from, to))
    }

    pub fn contains(&self, point: Point) -> bool {
        self.touches(Segment::new(point, point))
    }

    /// Whether a line shares any point with the shape. Grazing a corner counts.
    pub fn touches(&self, line: Segment) -> bool {
        let (from, to) = (line.from, line.to);
        let beyond_bounds = from.x.max(to.x) < self.north_west.x
            || from.x.min(to.x) > self.south_east.x
            || from.y.max(to.y) < self.north_west.y
            || from.y.min(to.y) > self.south_east.y;
        if beyond_bounds {
            return false;
        }
        // Two convex shapes are apart only if a side of one has all of the other beyond it.
        let line_passes_by = self.corners.iter().all(|&corner| line.side_of(corner) > 0)
            || self.corners.iter().all(|&corner| line.side_of(corner) < 0);
        !line_passes_by && !self.sides().any(|side| side.side_of(from) < 0 && side.side_of(to) < 0)
    }

    /// The part of a line that is in the shape, as fractions of the way along it. The part is a
    /// little generous, so that its ends are still outside once rounded to points.
    pub(super) fn span_of(&self, line: Segment) -> Option<Range<f64>> {
        if !self.touches(line) {
            return None;
        }
        let mut span = 0.0_f64..1.0;
        for side in self.sides() {
            let one_unit = i64::from(side.length().in_tenths());
            let [from, to] = [line.from, line.to].map(|end| (side.side_of(end) + one_unit) as f64);
            if from < 0.0 {
                span.start = span.start.max(from / (from - to));
            } else if to < 0.0 {
                span.end = span.end.min(from / (from - to));
            }
        }
        Some(span)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        other.sides().any(|side| self.touches(side))
            || self.corners.first().is_some_and(|&corner| other.contains(corner))
    }

    /// Zero for a point inside.
    pub fn distance(&self, point: Point) -> Length {
        if self.contains(point) {
            return Length::ZERO;
        }
        self.sides().map(|side| side.distance(point)).min().unwrap_or_default()
    }

    /// The width of the narrowest gap between two shapes; zero if they touch.
    pub fn gap(&self, other: &Self) -> Length {
        if self.overlaps(other) {
            return Length::ZERO;
        }
        let from_ours = self.corners.iter().map(|&corner| other.distance(corner));
        let from_theirs = other.corners.iter().map(|&corner| self.distance(corner));
        from_ours.chain(from_theirs).min().unwrap_or_default()
    }

    /// The line across that narrowest gap, for drawing.
    pub fn bridge_to(&self, other: &Self) -> Option<Segment> {
        self.sides()
            .flat_map(|ours| other.sides().flat_map(move |theirs| ours.bridges_to(theirs)))
            .min_by_key(|bridge| bridge.from.distance_squared(bridge.to))
    }
}
