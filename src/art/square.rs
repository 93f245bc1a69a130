//! A cobbled square.

use super::frame::{Frame, count, spread};
use super::grass::EARTH_WASH;
use super::svg::{Colour, Path, Svg};
use crate::landscape::{Xy, xy};

const BEDDING: Colour = Colour(0x8a7d5e);
const COBBLE: Colour = Colour(0xa9a28c);

/// Each course is one dashed line, so the markup grows with the depth and not with the area.
pub fn square(svg: &mut Svg, frame: &mut Frame) {
    let radii = frame.area.half();
    let courses = count(frame.area.size.y, 5.0, 120);
    let gauge = frame.area.size.y / courses as f64;
    let (stone, pitch) = (gauge * 0.3, gauge * 1.3);

    let mut lines = Path::new();
    for (course, down) in spread(courses).enumerate() {
        let reach = radii.x * (1.0 - down * down).sqrt();
        let stones = (reach / pitch + frame.random.between(-0.9, 0.7)).round().max(0.0);
        let start = -(stones - (course % 2) as f64 / 2.0) * pitch;
        let end = reach + frame.random.between(-1.0, 0.4) * pitch;
        lines.line(xy(start, down * radii.y), xy(end, down * radii.y));
    }

    svg.oval(Xy::ZERO, frame.area.grown(gauge * 5.0).half(), EARTH_WASH);
    svg.fill(Path::new().blob(&mut frame.random, radii, 0.05), BEDDING).opacity(0.9);
    svg.stroke(&lines, COBBLE, gauge * 0.82).dashed(&[stone, pitch - stone]);
    for (light, intervals) in [(0.22, [3.0, 2.0, 6.0]), (-0.13, [4.0, 7.0, 2.0])] {
        let dashes = intervals.map(|stones| [stone, stones * pitch - stone]);
        svg.stroke(&lines, COBBLE.lit(light), gauge * 0.82)
            .dashed(dashes.as_flattened())
            .mm("stroke-dashoffset", pitch * (intervals[0] - 2.0));
    }
}
