//! The scale of a map, from two points on it and the distance between them.

use glam::DVec2;
use thiserror::Error;

use super::Fit;
use crate::geometry::Length;

/// In pixels. Any closer, and one pixel astray would spoil the scale.
const LEAST_APART: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BadScale {
    #[error("put the two marks further apart")]
    TooClose,
    #[error("the distance must be more than nothing, and under ten metres")]
    Distance,
}

/// `picture` is its size and `marks` are on it, in pixels. `distance` is on the table.
pub fn scaled_by_two_points(
    picture: DVec2,
    marks: [DVec2; 2],
    distance: Length,
) -> Result<Fit, BadScale> {
    let apart = marks[0].distance(marks[1]);
    if apart < LEAST_APART {
        Err(BadScale::TooClose)
    } else if distance <= Length::ZERO || distance >= Length::LIMIT {
        Err(BadScale::Distance)
    } else {
        Ok(Fit::of(picture * distance.in_mm() / apart))
    }
}
