//! Open country: woods, marshes, hills, a river, its bridge and a camp.

use super::frame::Frame;
use super::svg::{Colour, Svg};

pub fn define(_: &mut Svg) {}

pub fn wood(svg: &mut Svg, frame: &mut Frame) {
    svg.oval(frame.area.centre, frame.area.half(), Colour(0x3c5a30));
}

pub fn marsh(svg: &mut Svg, frame: &mut Frame) {
    svg.oval(frame.area.centre, frame.area.half(), Colour(0x6d8468));
}

pub fn hill(svg: &mut Svg, frame: &mut Frame) {
    svg.oval(frame.area.centre, frame.area.half(), Colour(0x9aa065));
}

pub fn river(svg: &mut Svg, frame: &mut Frame) {
    svg.rect(frame.area, Colour(0x4f7473));
}

pub fn bridge(svg: &mut Svg, frame: &mut Frame) {
    svg.rect(frame.area, Colour(0xb7b2a1));
}

pub fn camp(svg: &mut Svg, frame: &mut Frame) {
    svg.rect(frame.area, Colour(0xb09a6e));
}
