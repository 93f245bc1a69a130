//! A town, as one area of roofs and streets.

use super::frame::Frame;
use super::svg::{Colour, Svg};

pub fn define(_: &mut Svg) {}

pub fn town(svg: &mut Svg, frame: &mut Frame) {
    svg.rect(frame.area, Colour(0xa25d40));
}
