//! Where a group of shapes is put.

use std::fmt;

use glam::{DVec2, dvec2};

use super::Number;

/// Scales, then turns, then moves.
#[derive(Clone, Copy)]
pub struct Transform {
    origin: DVec2,
    degrees: f64,
    scale: DVec2,
}

impl Transform {
    const LIFE_SIZE: DVec2 = dvec2(1.0, 1.0);

    pub const fn at(origin: DVec2) -> Self {
        Self { origin, degrees: 0.0, scale: Self::LIFE_SIZE }
    }

    pub const fn turn(degrees: f64) -> Self {
        Self::at(DVec2::ZERO).turned(degrees)
    }

    pub const fn turned(self, degrees: f64) -> Self {
        Self { degrees, ..self }
    }

    pub const fn scaled(self, factor: f64) -> Self {
        self.stretched(dvec2(factor, factor))
    }

    pub const fn stretched(self, scale: DVec2) -> Self {
        Self { scale, ..self }
    }
}

impl fmt::Display for Transform {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "translate({} {})", Number::mm(self.origin.x), Number::mm(self.origin.y))?;
        if self.degrees != 0.0 {
            write!(f, " rotate({})", Number::mm(self.degrees))?;
        }
        if self.scale != Self::LIFE_SIZE {
            write!(f, " scale({} {})", Number::fine(self.scale.x), Number::fine(self.scale.y))?;
        }
        Ok(())
    }
}
