//! Convex outlines, with exact tests on whole-number corners.

use std::ops::Range;

use super::bounds::Bounds;
use super::{Length, Point, Segment};

/// A convex shape, its edge included. The corners run clockwise; a single corner is a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    corners: Vec<Point>,
    bounds: Bounds,
}

impl Outline {
    pub fn new(corners: Vec<Point>) -> Self {
        Self { bounds: Bounds::round(&corners), corners }
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.bounds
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
    #[inline(always)]
    pub fn touches(&self, line: Segment) -> bool {
        !self.bounds.is_far_from(line) && !self.is_apart_from(line)
    }

    /// Two convex shapes are apart only if a side of one has all of the other beyond it.
    fn is_apart_from(&self, line: Segment) -> bool {
        if self.is_to_one_side_of(line) {
            return true;
        }
        // These are the innermost loops of all, and a build for size leaves adaptors as calls.
        let mut before = self.corners[self.corners.len() - 1];
        for &corner in &self.corners {
            let side = Segment::new(std::mem::replace(&mut before, corner), corner);
            if side.side_of(line.from) < 0 && side.side_of(line.to) < 0 {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn is_to_one_side_of(&self, line: Segment) -> bool {
        let (mut are_all_right, mut are_all_left) = (true, true);
        for &corner in &self.corners {
            let side = line.side_of(corner);
            (are_all_right, are_all_left) = (are_all_right && side > 0, are_all_left && side < 0);
            if !are_all_right && !are_all_left {
                return false;
            }
        }
        true
    }

    pub fn is_within(&self, reach: Length, of: Point) -> bool {
        self.bounds.grown(reach).contains(of) && self.distance(of) <= reach
    }

    /// The part of a line that is in the shape, as fractions of the way along it. The part is a
    /// little generous, so that its ends are still outside once rounded to points.
    pub(super) fn span_of(&self, line: Segment) -> Option<Range<f64>> {
        if self.bounds.is_far_from(line) || self.is_to_one_side_of(line) {
            return None;
        }
        let mut span = 0.0_f64..1.0;
        let mut before = *self.corners.last()?;
        for &corner in &self.corners {
            let side = Segment::new(std::mem::replace(&mut before, corner), corner);
            let (from, to) = (side.side_of(line.from), side.side_of(line.to));
            match (from < 0, to < 0) {
                (true, true) => return None,
                (false, false) => continue,
                _ => {}
            }
            let one_unit = i64::from(side.length().in_tenths());
            let (from, to) = ((from + one_unit) as f64, (to + one_unit) as f64);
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
