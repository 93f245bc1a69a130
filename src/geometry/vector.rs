//! What `glam` lacks. A [`DVec2`] is a place, a direction or a size in millimetres, `x` east and
//! `y` south, so its `perp` is a quarter turn to the right.

use glam::{DVec2, dvec2};

use super::{Angle, Point};

/// Seeded tables depend on the last bit of each of these.
pub trait Vector {
    /// The unit vector so many degrees clockwise from east.
    fn heading(degrees: f64) -> Self;

    fn degrees(self) -> f64;

    /// To the nearest degree.
    fn bearing(self) -> Angle;

    /// East, if the vector is so short that its direction would be rounding error.
    fn unit(self) -> Self;

    /// Measured along a unit vector and to its right: the inverse of `rotate`.
    fn seen_from(self, axis: Self) -> Self;

    /// Unlike `lerp`, this leaves a coordinate that both ends share exactly as it is.
    fn part_way(self, other: Self, fraction: f64) -> Self;
}

impl Vector for DVec2 {
    fn heading(degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        dvec2(cos, sin)
    }

    fn degrees(self) -> f64 {
        libm::atan2(self.y, self.x).to_degrees()
    }

    fn bearing(self) -> Angle {
        Angle::degrees(self.degrees().round() as i32)
    }

    fn unit(self) -> Self {
        if self.length() < 1e-6 { Self::X } else { self.normalize() }
    }

    fn seen_from(self, axis: Self) -> Self {
        dvec2(axis.dot(self), axis.perp_dot(self))
    }

    fn part_way(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }
}

impl From<Point> for DVec2 {
    fn from(point: Point) -> Self {
        point.in_mm().into()
    }
}

impl From<DVec2> for Point {
    fn from(place: DVec2) -> Self {
        Self::from_mm(place.x, place.y)
    }
}

impl From<Angle> for DVec2 {
    fn from(angle: Angle) -> Self {
        let (sin, cos) = angle.sin_cos();
        dvec2(cos, sin)
    }
}
