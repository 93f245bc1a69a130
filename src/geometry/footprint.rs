//! The ground that a piece of terrain or a rectangular base stands on.

use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

use super::{Angle, Length, Outline, Point, Segment};
use crate::is_default;

/// Its width lies along its angle; its front is to the right of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Footprint {
    pub centre: Point,
    pub width: Length,
    pub depth: Length,
    #[serde(default, skip_serializing_if = "is_default")]
    pub angle: Angle,
}

impl Footprint {
    /// Of a rectangular base, whose depth lies along its facing.
    pub fn of_base(centre: Point, facing: Angle, front: Length, depth: Length) -> Self {
        Self { centre, width: depth, depth: front, angle: facing }
    }

    /// A strip laid along a line: a wall, a hedge, a length of lane.
    pub fn along(line: Segment, depth: Length) -> Self {
        let angle = line.from.bearing_to(line.to);
        Self { centre: line.middle(), width: line.length(), depth, angle }
    }

    /// Its width and depth.
    pub fn size(self) -> DVec2 {
        dvec2(self.width.in_mm(), self.depth.in_mm())
    }

    /// A point given from the centre: `along` the width and `out` towards the front.
    pub fn point(self, along: Length, out: Length) -> Point {
        self.centre.offset(self.angle, along, out)
    }

    /// The line down the middle, from end to end.
    pub fn spine(self) -> Segment {
        let half = self.width / 2;
        Segment::new(self.point(-half, Length::ZERO), self.point(half, Length::ZERO))
    }

    pub fn grown(self, margin: Length) -> Self {
        Self { width: self.width + margin * 2, depth: self.depth + margin * 2, ..self }
    }

    pub fn rectangle(self) -> Outline {
        let (along, out) = (self.width / 2, self.depth / 2);
        let corners = [(-along, -out), (along, -out), (along, out), (-along, out)];
        Outline::new(corners.map(|(along, out)| self.point(along, out)).into())
    }

    /// Twelve sides are round enough to look right and keep every test exact.
    pub(super) fn oval(self) -> Outline {
        let corner = |hour: i32| {
            let (sin, cos) = Angle::degrees(hour * 30).sin_cos();
            let part = |whole: Length, share: f64| {
                Length::tenths((f64::from(whole.in_tenths()) * share / 2.0).round() as i32)
            };
            self.point(part(self.width, cos), part(self.depth, sin))
        };
        Outline::new((0..12).map(corner).collect())
    }
}
