//! Roads and footpaths, as chains of straight pieces.

use glam::DVec2;

use crate::geometry::{Polyline, Rectangle, Vector};

pub struct Road {
    pub middle: Polyline,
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
        Self { middle: (1..=pieces).map(point).fold(Polyline::from(a), Polyline::to), breadth }
    }

    pub fn pieces(&self) -> impl Iterator<Item = Rectangle> {
        self.middle.legs().map(|(from, to)| Rectangle::strip(from, to, self.breadth))
    }

    /// How far from the road's middle to set something this thick that lines it.
    pub fn verge(&self, thickness: f64) -> f64 {
        self.breadth / 2.0 + thickness / 2.0 + 10.0
    }

    pub fn nearest_of(roads: &[Self], place: DVec2) -> Option<&Self> {
        let distance = |road: &Self| road.middle.nearest(place).distance(place);
        roads.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
