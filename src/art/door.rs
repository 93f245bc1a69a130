//! Doors, shut and open.

use glam::dvec2;

use super::frame::Frame;
use super::palette::{DARK_TIMBER, IVORY, PALE_TIMBER};
use super::svg::{Path, Rect, Svg};

pub fn shut(svg: &mut Svg, frame: &mut Frame) {
    frame.lengthwise(svg, &|svg, frame| {
        frame.cast_shadow(svg, frame.area, 3.0, 0.25);
        svg.rect(frame.area, PALE_TIMBER).edged(DARK_TIMBER, 1.0);
        posts(svg, frame.area);
    });
}

/// Only the threshold, since a leaf standing open would look as if it gave cover.
pub fn open(svg: &mut Svg, frame: &mut Frame) {
    frame.lengthwise(svg, &|svg, frame| {
        let mut sill = Path::new();
        sill.line(frame.area.at(-1.0, 0.0), frame.area.at(1.0, 0.0));
        svg.stroke(&sill, DARK_TIMBER, 2.0).dashed(&[2.0, 3.0]).opacity(0.5);
        svg.stroke(&sill, IVORY, 1.0).dashed(&[2.0, 3.0]);
        posts(svg, frame.area);
    });
}

fn posts(svg: &mut Svg, area: Rect) {
    let post = Rect::sized(2.4, area.size.y + 1.6);
    for end in [-1.0, 1.0] {
        svg.rect(post.moved(dvec2(end * (area.half().x - 1.2), 0.0)), DARK_TIMBER);
    }
}
