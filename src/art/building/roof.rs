//! Roofs, with the ridge along `x`, and what stands on them.

use glam::{DVec2, Vec2Swizzles, dvec2};

use super::openings::{GLASS, WALL_EDGE};
use crate::art::frame::{Frame, count, spread};
use crate::art::grass::MOSS_WASH;
use crate::art::palette::{BRICK, GOLD, MORTAR, SOOT, STONE};
use crate::art::svg::{Colour, Paint, Path, Rect, Svg, Transform};
use crate::art::texture::{PLANKS, REEDS, SLATES, TILES, Texture};
use crate::geometry::{Style, Vector};

/// What a roof is covered with.
#[derive(Clone, Copy)]
struct Covering(Colour, Texture);

const RED_TILE: Covering = Covering(Colour(0xa5624a), TILES);
const ORANGE_TILE: Covering = Covering(Colour(0xb67a4c), TILES);
const BROWN_TILE: Covering = Covering(Colour(0x8c5c48), TILES);
const BLUE_SLATE: Covering = Covering(Colour(0x6f7a86), SLATES);
const GREY_SLATE: Covering = Covering(Colour(0x77756f), SLATES);
const COPPER: Covering = Covering(Colour(0x5f8a7c), SLATES);
const THATCH: Covering = Covering(Colour(0xbd9f5e), REEDS);
const NEW_PLANK: Covering = Covering(Colour(0x94764c), PLANKS);
const OLD_PLANK: Covering = Covering(Colour(0x847058), PLANKS);

pub fn roof(svg: &mut Svg, frame: &mut Frame, style: Style) {
    let area = frame.area;
    // A hip is how far the ridge stops short of each end, in shares of the roof's half-span.
    let (covering, hip) = match style {
        Style::Cottage => frame.choose([(THATCH, 0.5), (ORANGE_TILE, 0.0), (THATCH, 0.7)]),
        Style::House => frame.choose([(RED_TILE, 0.8), (BLUE_SLATE, 0.0), (BROWN_TILE, 0.8)]),
        Style::Shop => frame.choose([(RED_TILE, 0.0), (ORANGE_TILE, 0.0), (BROWN_TILE, 0.6)]),
        Style::Workshop => frame.choose([(GREY_SLATE, 0.0), (BROWN_TILE, 0.0), (GREY_SLATE, 0.5)]),
        Style::Inn => frame.choose([(BLUE_SLATE, 0.75), (BLUE_SLATE, 0.6), (BROWN_TILE, 0.75)]),
        Style::Chapel => frame.choose([(RED_TILE, 0.0), (BLUE_SLATE, 0.0)]),
        Style::Barn => frame.choose([(NEW_PLANK, 0.0), (OLD_PLANK, 0.0)]),
    };
    let hip = hip * area.half().y;
    pitches(svg, frame, area, hip, covering);
    moss(svg, frame);

    let ridge = area.half().x - hip;
    let ridge_end = dvec2((ridge - 13.0).max(0.0) * frame.choose([-1.0, 1.0, 1.0, -1.0, 1.0]), 0.0);
    let in_a_row = count(ridge * 2.0, 62.0, 8);
    match style {
        Style::Cottage => chimney(svg, frame, ridge_end),
        Style::House | Style::Inn => {
            dormers(svg, frame, covering, 1.0, in_a_row.max(2));
            dormers(svg, frame, covering, -1.0, in_a_row - 1);
            chimney(svg, frame, ridge_end);
        }
        Style::Shop => {
            dormers(svg, frame, covering, 1.0, 1);
            chimney(svg, frame, ridge_end);
        }
        Style::Workshop => {
            skylight(svg, dvec2(-ridge_end.x * 0.5, area.half().y * 0.5));
            chimney(svg, frame, ridge_end - dvec2(0.0, area.half().y * 0.45));
        }
        Style::Chapel => tower(svg, frame),
        Style::Barn => dormers(svg, frame, covering, 1.0, 1),
    }
}

/// How brightly the sun lights a slope that falls away in this direction.
fn sunlight(frame: &Frame, downhill: DVec2) -> f64 {
    let facing_the_sun = -downhill.dot(frame.shadow);
    facing_the_sun * if facing_the_sun > 0.0 { 0.13 } else { 0.22 }
}

/// Each slope is drawn turned to face the front, so that its courses run along its eaves.
fn pitches(
    svg: &mut Svg,
    frame: &Frame,
    area: Rect,
    hip: f64,
    Covering(colour, texture): Covering,
) {
    let half = area.half();
    let ridge = half.x - hip;
    let side = [dvec2(-ridge, 0.0), dvec2(ridge, 0.0), half, dvec2(-half.x, half.y)];
    let end = [dvec2(0.0, ridge), half.yx(), dvec2(-half.y, half.x)];
    let slopes =
        [(0.0, &side[..], 0.0), (180.0, &side, 0.0), (90.0, &end, -0.09), (270.0, &end, -0.09)];
    for (degrees, corners, shade) in slopes.into_iter().take(if hip > 0.0 { 4 } else { 2 }) {
        let light = sunlight(frame, DVec2::heading(degrees + 90.0)) + shade;
        let mut slope = Path::new();
        slope.polygon(corners);
        for paint in [Paint::from(colour.lit(light)), texture.id.into()] {
            svg.fill(&slope, paint).placed(Transform::turn(degrees));
        }
    }

    let mut capping = Path::new();
    capping.line(dvec2(-ridge, 0.0), dvec2(ridge, 0.0));
    if hip > 0.0 {
        for corner in area.grown(-1.0).corners() {
            capping.line(corner, dvec2(ridge * corner.x.signum(), 0.0));
        }
    }
    svg.stroke(&capping, colour.lit(-0.5), 4.2).square_ended();
    svg.stroke(&capping, colour.lit(0.3), 2.6).dashed(&[6.0, 0.8]).square_ended();
    svg.rect(area, Paint::None).edged(colour.lit(-0.62), 1.6);
}

fn moss(svg: &mut Svg, frame: &mut Frame) {
    for down in [-0.55, 0.55] {
        let patch = frame.area.at(frame.random.between(-0.5, 0.5), down);
        svg.oval(patch, frame.area.size * dvec2(0.22, 0.18), MOSS_WASH).opacity(0.6);
    }
}

fn chimney(svg: &mut Svg, frame: &Frame, at: DVec2) {
    let stack = Rect::sized(16.0, 11.0).moved(at);
    frame.cast_shadow(svg, stack, 8.0, 0.35);
    svg.rect(stack, STONE.lit(0.15)).rounded(1.0).edged(MORTAR, 1.0);
    for across in [-0.44, 0.44] {
        svg.circle(stack.at(across, 0.0), 2.4, SOOT).edged(BRICK, 1.2);
    }
}

fn skylight(svg: &mut Svg, at: DVec2) {
    for across in [-7.0, 0.0, 7.0] {
        let pane = Rect::sized(7.0, 13.0).moved(at + dvec2(across, 0.0));
        svg.rect(pane, GLASS.lit(0.1)).edged(WALL_EDGE, 1.2);
    }
}

/// A row of them on the front slope (`side` 1) or the back (-1).
fn dormers(
    svg: &mut Svg,
    frame: &Frame,
    Covering(colour, texture): Covering,
    side: f64,
    count: usize,
) {
    const OUTLINE: &str = "M-10 10V-5L0-14L10-5V10ZM0-14V10";
    const SLOPES: [(&str, f64); 2] = [("M-10 10V-5L0-14V10Z", -1.0), ("M10 10V-5L0-14V10Z", 1.0)];
    for across in spread(count) {
        let place = Transform::at(frame.area.at(across * 0.66, side * 0.58)).scaled(side);
        svg.group(place, |svg| {
            svg.fill(OUTLINE, SOOT).opacity(0.3).placed(Transform::at(frame.shadow * (3.0 * side)));
            svg.rect(Rect::new(-7.5, 9.5, 15.0, 4.0), GLASS.lit(0.45)).edged(WALL_EDGE, 0.9);
            for (slope, downhill) in SLOPES {
                svg.fill(slope, colour.lit(sunlight(frame, dvec2(downhill * side, 0.0))));
            }
            svg.fill(OUTLINE, texture.id).edged(colour.lit(-0.55), 1.1);
        });
    }
}

fn tower(svg: &mut Svg, frame: &Frame) {
    let side = (frame.area.size.x * 0.4).min(frame.area.size.y * 0.58);
    let at = frame.area.at(-1.0, 0.0) + dvec2(side / 2.0 + 6.0, 0.0);
    let parapet = Rect::sized(side, side);
    let spire = parapet.grown(-6.0);
    svg.group(Transform::at(at), |svg| {
        frame.cast_shadow(svg, parapet, 16.0, 0.2);
        frame.cast_shadow(svg, parapet, 9.0, 0.2);
        svg.rect(parapet, STONE.lit(0.15)).rounded(1.0).edged(MORTAR, 1.4);
        svg.rect(parapet.grown(-2.5), Paint::None)
            .edged(STONE.lit(-0.28), 3.0)
            .dashed(&[1.0, 6.8])
            .square_ended();
        pitches(svg, frame, spire, spire.half().x, COPPER);
        svg.circle(DVec2::ZERO, 3.0, GOLD).edged(GOLD.lit(-0.6), 0.8);
    });
}
