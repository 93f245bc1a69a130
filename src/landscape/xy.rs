//! Plane vectors in millimetres, for laying out and drawing. Rulings use exact [`Point`]s instead.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use crate::geometry::{Angle, Footprint, Point};

/// A place, a direction or a size. `x` runs east and `y` south.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy {
    pub x: f64,
    pub y: f64,
}

pub const fn xy(x: f64, y: f64) -> Xy {
    Xy { x, y }
}

impl Xy {
    pub const ZERO: Self = xy(0.0, 0.0);

    /// The unit vector so many degrees clockwise from east.
    pub fn heading(degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        xy(cos, sin)
    }

    pub fn size_of(footprint: Footprint) -> Self {
        xy(footprint.width.in_mm(), footprint.depth.in_mm())
    }

    pub fn degrees(self) -> f64 {
        libm::atan2(self.y, self.x).to_degrees()
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// East, if the vector is too short to have a direction.
    pub fn unit(self) -> Self {
        let length = self.length();
        if length < 1e-6 { xy(1.0, 0.0) } else { self * (1.0 / length) }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// A quarter turn clockwise.
    pub fn right(self) -> Self {
        xy(-self.y, self.x)
    }

    /// Turned so that east comes to lie along a unit vector.
    pub fn along(self, axis: Self) -> Self {
        axis * self.x + axis.right() * self.y
    }

    /// Measured along and across a unit vector: the inverse of [`Xy::along`].
    pub fn seen_from(self, axis: Self) -> Self {
        xy(self.dot(axis), self.dot(axis.right()))
    }

    pub fn part_way(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    /// Each part multiplied by the same part of another.
    pub fn scaled(self, by: Self) -> Self {
        xy(self.x * by.x, self.y * by.y)
    }

    pub fn swapped(self) -> Self {
        xy(self.y, self.x)
    }

    pub fn shorter_side(self) -> f64 {
        self.x.min(self.y)
    }

    pub fn longer_side(self) -> f64 {
        self.x.max(self.y)
    }
}

impl From<Point> for Xy {
    fn from(point: Point) -> Self {
        xy(point.x.in_mm(), point.y.in_mm())
    }
}

impl From<Angle> for Xy {
    fn from(angle: Angle) -> Self {
        Self::heading(angle.in_degrees().into())
    }
}

impl From<Xy> for Point {
    fn from(place: Xy) -> Self {
        Self::from_mm(place.x, place.y)
    }
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Xy {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Xy {
    type Output = Self;

    fn neg(self) -> Self {
        xy(-self.x, -self.y)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}
