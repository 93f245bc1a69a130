//! Trenches, craters and pillboxes.

use super::frame::Frame;
use super::svg::{Colour, Svg};

pub fn define(_: &mut Svg) {}

pub fn trench(svg: &mut Svg, frame: &mut Frame) {
    svg.rect(frame.area, Colour(0x5c4a30));
}

pub fn crater(svg: &mut Svg, frame: &mut Frame) {
    svg.oval(frame.area.centre, frame.area.half(), Colour(0x5c4a30));
}

pub fn pillbox(svg: &mut Svg, frame: &mut Frame, is_entered: bool) {
    svg.rect(frame.area, Colour(if is_entered { 0x6a6a62 } else { 0x9a9a90 }));
}
