//! Roads and footpaths, as chains of straight pieces.

use glam::DVec2;

use super::plot::Plot;
use crate::geometry::Vector;

pub struct Road {
    /// At least two.
    points: Vec<DVec2>,
    pub breadth: f64,
}

impl Road {
    pub const HIGH_STREET: f64 = 44.0;
    pub const SIDE_LANE: f64 = 34.0;
    pub const ALLEY: f64 = 27.0;
    pub const FOOTPATH: f64 = 14.0;

    /// Follows a cubic Bézier curve in pieces of about this length.
    pub fn curve(controls: [DVec2; 4], breadth: f64, piece_length: f64) -> Self {
        let [a, b, c, d] = controls;
        let length = (a.distance(d) + a.distance(b) + b.distance(c) + c.distance(d)) / 2.0;
        let pieces = (length / piece_length).round().max(1.0) as u32;
        let point = |n: u32| {
            let t = f64::from(n) / f64::from(pieces);
            let (ab, bc, cd) = (a.part_way(b, t), b.part_way(c, t), c.part_way(d, t));
            ab.part_way(bc, t).part_way(bc.part_way(cd, t), t)
        };
        Self { points: (0..=pieces).map(point).collect(), breadth }
    }

    fn legs(&self) -> impl Iterator<Item = (DVec2, DVec2)> {
        self.points.iter().copied().zip(self.points.iter().copied().skip(1))
    }

    pub fn pieces(&self) -> impl Iterator<Item = Plot> {
        self.legs().map(|(from, to)| Plot::strip(from, to, self.breadth))
    }

    pub fn length(&self) -> f64 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    /// The point so far along the road and so far to the right of its middle.
    pub fn beside(&self, distance: f64, aside: f64) -> DVec2 {
        let (mut left, mut point) = (distance, DVec2::ZERO);
        for (from, to) in self.legs() {
            let heading = (to - from).unit();
            point = from + heading * left + heading.perp() * aside;
            left -= from.distance(to);
            if left <= 0.0 {
                break;
            }
        }
        point
    }

    /// How far from the road's middle to set something this thick that lines it.
    pub fn verge(&self, thickness: f64) -> f64 {
        self.breadth / 2.0 + thickness / 2.0 + 10.0
    }

    pub fn nearest_of(roads: &[Self], place: DVec2) -> Option<&Self> {
        let distance = |road: &Self| road.nearest(place).distance(place);
        roads.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The point on the middle of the road that is nearest to a place.
    pub fn nearest(&self, place: DVec2) -> DVec2 {
        let (mut nearest, mut least) = (place, f64::MAX);
        for (from, to) in self.legs() {
            let leg = to - from;
            let point = from + leg * ((place - from).dot(leg) / leg.dot(leg)).clamp(0.0, 1.0);
            let distance_squared = (point - place).dot(point - place);
            if distance_squared < least {
                (nearest, least) = (point, distance_squared);
            }
        }
        nearest
    }
}
