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
        (0..self.corners.len()).map(|number| self.side(number))
    }

    fn side(&self, number: usize) -> Segment {
        let next = self.corners.get(number + 1).unwrap_or(&self.corners[0]);
        Segment::new(self.corners[number], *next)
    }

    pub fn contains(&self, point: Point) -> bool {
        self.touches(Segment::new(point, point))
    }

    /// Whether a line shares any point with the shape. Grazing a corner counts.
    #[inline]
    pub fn touches(&self, line: Segment) -> bool {
        !self.is_far_from(line, Length::ZERO) && !self.is_apart_from(line)
    }

    /// A quick test that settles most questions: whether the boxes round both are over a margin apart.
    #[inline]
    fn is_far_from(&self, Segment { from, to }: Segment, margin: Length) -> bool {
        let (west, east) = (self.north_west.x - margin, self.south_east.x + margin);
        let (north, south) = (self.north_west.y - margin, self.south_east.y + margin);
        (from.x < west && to.x < west)
            || (from.x > east && to.x > east)
            || (from.y < north && to.y < north)
            || (from.y > south && to.y > south)
    }

    /// Two convex shapes are apart only if a side of one has all of the other beyond it.
    fn is_apart_from(&self, line: Segment) -> bool {
        self.corners.iter().all(|&corner| line.side_of(corner) > 0)
            || self.corners.iter().all(|&corner| line.side_of(corner) < 0)
            || self.sides().any(|side| side.side_of(line.from) < 0 && side.side_of(line.to) < 0)
    }

    pub fn is_within(&self, reach: Length, of: Point) -> bool {
        !self.is_far_from(Segment::new(of, of), reach) && self.distance(of) <= reach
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
        let facing = self.sides().filter(|side| side.side_of(point) <= 0);
        facing.map(|side| side.distance(point)).min().unwrap_or_default()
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
