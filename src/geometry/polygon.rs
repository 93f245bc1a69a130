//! Convex shapes that a moving base may slide along, and straight lines that meet them.

use glam::DVec2;

use super::{Outline, Vector};

/// Rounding errors are smaller than this, and nothing that matters is.
const SLACK: f64 = 0.01;

/// Unlike an [`Outline`], it does not include its edge.
#[derive(Clone, Debug)]
pub struct Polygon {
    /// Clockwise. Each begins the side of the same number.
    corners: Vec<DVec2>,
    sides: Vec<Side>,
    centre: DVec2,
    radius: f64,
    north_west: DVec2,
    south_east: DVec2,
}

#[derive(Clone, Copy, Debug)]
struct Side {
    outward: DVec2,
    offset: f64,
}

impl Side {
    /// Negative for a point on the inner side.
    fn clearance(self, point: DVec2) -> f64 {
        self.outward.dot(point) - self.offset
    }
}

/// A point just off a corner, with the outward directions of the two sides that meet there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub at: DVec2,
    sides: [DVec2; 2],
}

impl Corner {
    /// A shortest route touches a corner only to bend round it.
    pub fn grazes(&self, other: &Self) -> bool {
        self.is_grazed_from(other.at) && other.is_grazed_from(self.at)
    }

    fn is_grazed_from(&self, point: DVec2) -> bool {
        let line = point - self.at;
        let [before, after] = self.sides.map(|outward| outward.dot(line));
        before.min(after) <= 1.0 && before.max(after) >= -1.0
    }
}

impl Polygon {
    pub fn new(corners: Vec<DVec2>) -> Self {
        let sum = corners.iter().fold(DVec2::ZERO, |sum, &corner| sum + corner);
        let centre = sum * (1.0 / corners.len().max(1) as f64);
        let side = |(n, &from): (usize, &DVec2)| {
            let outward = -(corners[(n + 1) % corners.len()] - from).unit().perp();
            Side { outward, offset: outward.dot(from) }
        };
        Self {
            sides: corners.iter().enumerate().map(side).collect(),
            radius: corners.iter().map(|corner| corner.distance(centre)).fold(0.0, f64::max),
            north_west: corners.iter().copied().fold(centre, DVec2::min),
            south_east: corners.iter().copied().fold(centre, DVec2::max),
            centre,
            corners,
        }
    }

    pub fn of(outline: &Outline) -> Self {
        Self::new(outline.corners().iter().map(|&corner| corner.into()).collect())
    }

    pub fn grown(&self, margin: f64) -> Self {
        Self::new(self.corners_at(margin).map(|corner| corner.at).collect())
    }

    /// The corners as they would be with every side pushed out.
    pub(super) fn corners_at(&self, margin: f64) -> impl Iterator<Item = Corner> {
        let count = self.corners.len();
        (0..count).map(move |n| {
            let [before, after] = [(n + count - 1) % count, n].map(|n| self.sides[n].outward);
            let mitre = margin / (1.0 + before.dot(after)).max(0.1);
            Corner { at: self.corners[n] + (before + after) * mitre, sides: [before, after] }
        })
    }

    /// The part that lies beyond a line through a point, if any does.
    pub fn part_beyond(&self, point: DVec2, direction: DVec2) -> Option<Self> {
        let beyond = |corner: DVec2| (corner - point).dot(direction);
        let mut kept = Vec::new();
        for (n, &from) in self.corners.iter().enumerate() {
            let to = self.corners[(n + 1) % self.corners.len()];
            if beyond(from) > 0.0 {
                kept.push(from);
            }
            if (beyond(from) > 0.0) != (beyond(to) > 0.0) {
                kept.push(from.part_way(to, beyond(from) / (beyond(from) - beyond(to))));
            }
        }
        kept.dedup_by(|a, b| a.distance(*b) < SLACK);
        kept.iter().any(|&corner| beyond(corner) > 1.0).then(|| Self::new(kept))
    }

    pub fn is_within(&self, distance: f64, of: DVec2) -> bool {
        let (apart, limit) = (self.centre - of, self.radius + distance);
        apart.length_squared() <= limit * limit
    }

    pub fn contains(&self, point: DVec2) -> bool {
        self.is_within(0.0, point) && self.sides.iter().all(|side| side.clearance(point) < -SLACK)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.is_within(other.radius, other.centre)
            && !self.shuts_out(other)
            && !other.shuts_out(self)
    }

    fn shuts_out(&self, other: &Self) -> bool {
        let has_all_beyond =
            |side: &Side| other.corners.iter().all(|&corner| side.clearance(corner) >= 0.0);
        self.sides.iter().any(has_all_beyond)
    }

    /// The share of a line that can be travelled before entering the shape, if it does enter.
    /// One that starts inside may leave, or slide along the nearest side, but go no deeper.
    #[inline]
    pub fn stops(&self, from: DVec2, to: DVec2) -> Option<f64> {
        if self.is_far_from(from, to) { None } else { self.entry(from, to) }
    }

    /// A quick test that settles most questions: whether the boxes round both are apart.
    #[inline]
    pub(super) fn is_far_from(&self, from: DVec2, to: DVec2) -> bool {
        from.max(to).cmplt(self.north_west).any() || from.min(to).cmpgt(self.south_east).any()
    }

    fn entry(&self, from: DVec2, to: DVec2) -> Option<f64> {
        let line = to - from;
        let nearest = ((self.centre - from).dot(line) / line.dot(line).max(SLACK)).clamp(0.0, 1.0);
        if !self.is_within(0.0, from + line * nearest) {
            return None;
        }
        if self.contains(from) {
            return self.goes_deeper(from, to).then_some(0.0);
        }
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for side in &self.sides {
            let (start, end) = (side.clearance(from) + SLACK, side.clearance(to) + SLACK);
            match (start >= 0.0, end >= 0.0) {
                (true, true) => return None,
                (true, false) => enters = enters.max(start / (start - end)),
                (false, true) => leaves = leaves.min(start / (start - end)),
                (false, false) => {}
            }
        }
        (enters < leaves).then_some(enters)
    }

    /// As [`Polygon::stops`], for a line that may also end inside, as a move into contact does.
    #[inline]
    pub fn bars(&self, from: DVec2, to: DVec2) -> bool {
        self.stops(from, to).is_some() && self.stops(to, from).is_some()
    }

    fn goes_deeper(&self, from: DVec2, to: DVec2) -> bool {
        let nearest =
            self.sides.iter().max_by(|a, b| a.clearance(from).total_cmp(&b.clearance(from)));
        nearest.is_some_and(|side| side.clearance(to) < side.clearance(from) - 0.3)
    }
}
