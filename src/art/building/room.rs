//! The inside of a building.

use glam::{DVec2, Vec2Swizzles, dvec2};

use super::furniture::furnish;
use super::openings::{self, GLASS, WALL_EDGE, WALL_THICKNESS};
use crate::art::frame::Frame;
use crate::art::palette::{BLACK, IVORY, PLASTER, SOOT};
use crate::art::svg::{Colour, Paint, Path, Rect, Svg, Transform};
use crate::art::texture::{FLAGSTONES, FLOORBOARDS, Texture};
use crate::geometry::{Style, Vector};

const OAK_FLOOR: Colour = Colour(0xb78f5c);
const PINE_FLOOR: Colour = Colour(0xc09d6c);
const BARN_FLOOR: Colour = Colour(0xa08a62);
const STONE_FLOOR: Colour = Colour(0xaaa28e);

fn flooring(style: Style) -> (Colour, Texture) {
    match style {
        Style::Cottage | Style::Inn => (OAK_FLOOR, FLOORBOARDS),
        Style::House | Style::Shop => (PINE_FLOOR, FLOORBOARDS),
        Style::Barn => (BARN_FLOOR, FLOORBOARDS),
        Style::Workshop => (STONE_FLOOR, FLAGSTONES),
        Style::Chapel => (STONE_FLOOR.lit(0.2), FLAGSTONES),
    }
}

pub fn room(svg: &mut Svg, frame: &mut Frame, style: Style) {
    let floor = frame.area;
    let inside = floor.grown(-WALL_THICKNESS);
    let (colour, texture) = flooring(style);
    svg.rect(floor, colour);
    svg.rect(floor, texture.id);
    furnish(svg, frame, inside.grown(-1.5), style);

    let walls = floor.grown(-WALL_THICKNESS / 2.0);
    for length in [5.5, 2.8] {
        let shadow = walls.moved(frame.shadow * length);
        svg.rect(shadow, Paint::None).edged(SOOT, WALL_THICKNESS).opacity(0.18);
    }
    svg.rect(walls, Paint::None)
        .edged(WALL_EDGE, WALL_THICKNESS + 1.4)
        .set("stroke-linejoin", &"miter");
    svg.rect(walls, Paint::None).edged(PLASTER, WALL_THICKNESS - 1.6);
    svg.rect(walls, Paint::None)
        .edged(PLASTER.lit(-0.27), WALL_THICKNESS - 1.6)
        .dashed(&[0.8, 9.0, 0.8, 13.0, 0.8, 7.0])
        .square_ended();
    openings::through_the_walls(svg, floor, colour.lit(0.1));
}

/// A hole in the roof round a man at a window. `at` is in the building's frame.
pub fn cutaway(svg: &mut Svg, frame: &Frame, style: Style, at: DVec2) {
    let half = frame.area.half();
    let is_in_an_end = half.x - at.x.abs() < half.y - at.y.abs() - 0.5;
    // Turn the building until the window's wall is at the top.
    let (degrees, half) = match is_in_an_end {
        true => (90.0 * at.x.signum(), half.yx()),
        false => (90.0 + 90.0 * at.y.signum(), half),
    };
    let along = at.seen_from(DVec2::heading(degrees)).x;
    let (left, right) = ((along - 25.0).max(-half.x), (along + 25.0).min(half.x));
    let strip = |depth: f64| Rect::new(left, -half.y, (right - left).max(0.0), depth.min(half.y));

    svg.group(Transform::turn(degrees), |svg| {
        let (colour, texture) = flooring(style);
        svg.rect(strip(37.0), colour.lit(0.12)).rounded(1.5).edged(SOOT, 2.0);
        svg.rect(strip(37.0), texture.id);
        svg.rect(strip(WALL_THICKNESS + 4.0), BLACK).opacity(0.2);
        let wall = strip(WALL_THICKNESS - 1.0);
        svg.rect(wall, PLASTER).edged(WALL_EDGE, 1.0);
        let window = Rect { size: wall.size * dvec2(0.8, 1.0), ..wall };
        svg.rect(window, GLASS).edged(WALL_EDGE, 1.0);
        svg.stroke(Path::new().line(window.at(-0.92, 0.0), window.at(0.92, 0.0)), IVORY, 1.5);
    });
}
