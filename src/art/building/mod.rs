//! Buildings, with the roof on or off.

mod furniture;
mod openings;
mod roof;
mod room;

use super::frame::Frame;
use super::svg::Svg;
use crate::geometry::Style;

pub use room::cutaway;

/// A building with a shorter side than this is drawn as a model of one, so its fittings still fit.
const SMALLEST_SIDE: f64 = 84.0;

pub fn building(svg: &mut Svg, frame: &mut Frame, style: Style, is_entered: bool) {
    let side = frame.area.size.min_element().max(SMALLEST_SIDE);
    frame.as_if(svg, side, &|svg, frame| {
        let height = if is_entered { 9.0 } else { 15.0 };
        frame.cast_shadow(svg, frame.area, height, 0.2);
        frame.cast_shadow(svg, frame.area, height * 0.55, 0.2);
        openings::doorstep(svg, frame.area);
        if is_entered {
            room::room(svg, frame, style);
        } else {
            openings::under_the_eaves(svg, frame.area);
            frame.lengthwise(svg, &|svg, frame| roof::roof(svg, frame, style));
        }
    });
}
