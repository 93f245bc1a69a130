//! Infantry stands and vehicles, centred on the origin and facing along `x`.
//!
//! A stand is 20 pixels long on a phone, so each kind has its own silhouette and its own tone:
//! three pale men, a pale wedge with a dark turret, or a black slab with a pale turret and gun.

use glam::{DVec2, dvec2};

use super::palette::{BLACK, INK, IVORY, SACKING, SHADOW, base_colour};
use super::svg::{Colour, Path, Rect, Svg, Transform};
use crate::board::{Base, Figure, Model, Side, Uniform};

const TRACK: Colour = Colour(0x2e2d28);
const STEEL: Colour = Colour(0x8d8b80);
/// The base that the drawings are made for.
const FULL_SIZE: DVec2 = dvec2(50.0, 40.0);

/// `size` is the base's depth, along `x`, and its front. A round base is drawn by the caller.
pub fn stand(svg: &mut Svg, figure: &Figure, size: DVec2) {
    let scale = match figure.base {
        // Small enough to leave the colour of the base showing.
        Base::Round | Base::Disc(_) => 0.76,
        Base::Rectangle { .. } => {
            plate(svg, figure, Rect::sized(size.x, size.y));
            (size.x / FULL_SIZE.x).min(size.y / FULL_SIZE.y)
        }
    };
    let paint = paint(figure);
    svg.group(Transform::at(DVec2::ZERO).scaled(scale), |svg| match figure.model {
        Model::LIGHT_TANK => light_tank(svg, paint),
        Model::HEAVY_TANK => heavy_tank(svg, paint),
        Model::TRUCK => truck(svg, paint),
        _ => infantry(svg, paint),
    });
}

/// Paler than life, to stand out from the base.
fn paint(figure: &Figure) -> Colour {
    Colour(match (figure.uniform, figure.side) {
        (Uniform::German, _) | (Uniform::Plain, Side::Red) => 0xbcc5c6,
        (Uniform::British, _) | (Uniform::Plain, Side::Blue) => 0xdcc78c,
        (Uniform::American | Uniform::Australian, _) => 0xa9b878,
        (Uniform::Japanese, _) => 0xd6bc6c,
    })
}

/// The red side's base has pointed corners, so that the sides differ by more than colour.
fn plate(svg: &mut Svg, figure: &Figure, base: Rect) {
    svg.rect(base.grown(1.2), SHADOW).rounded(8.0).opacity(0.4);
    if figure.side == Side::Blue {
        svg.rect(base.grown(-1.0), base_colour(figure)).rounded(6.0).edged(IVORY, 2.0);
        return;
    }
    let (points, sides) = (base.grown(1.5), base.grown(-1.0));
    let mut outline = Vec::new();
    for (across, down) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        let mut corner =
            [sides.at(across, down * 0.6), points.at(across, down), sides.at(across * 0.7, down)];
        if across != down {
            corner.reverse();
        }
        outline.extend(corner);
    }
    svg.fill(Path::new().polygon(&outline), base_colour(figure)).edged(Colour(0xffe2b8), 1.6);
}

fn infantry(svg: &mut Svg, tunic: Colour) {
    for (at, degrees) in
        [(dvec2(9.0, 0.0), 0.0), (dvec2(-12.0, -9.0), -12.0), (dvec2(-12.0, 9.0), 10.0)]
    {
        svg.group(Transform::at(at).turned(degrees), |svg| {
            const MAN: &str =
                "M-7-4H-5Q-5-8-1-8L7-4.5L9.5 1L6.5 2.5L4.5-2.5L3 3.5L5 4L3 8H-2Q-5 8-5 4H-7Z";
            svg.fill(MAN, tunic.lit(0.75)).edged(INK, 0.9);
            svg.stroke("M2 3.6L13.5 2", IVORY, 3.0);
            svg.stroke("M2 3.6L13.5 2", INK, 1.6);
            svg.circle(dvec2(-0.6, 0.0), 3.7, tunic.lit(-0.35)).edged(INK, 0.7);
            svg.circle(dvec2(-1.3, -0.9), 1.5, tunic);
        });
    }
}

/// A pair of this breadth, along the sides of an area.
fn tracks(svg: &mut Svg, area: Rect, breadth: f64) {
    let mut links = Path::new();
    for side in [-1.0, 1.0] {
        let centre = area.at(0.0, side) - dvec2(0.0, side * breadth / 2.0);
        let track = Rect { centre, size: dvec2(area.size.x, breadth) };
        svg.rect(track, TRACK).rounded(1.8).edged(INK, 0.8);
        links.line(track.at(-0.92, 0.0), track.at(0.95, 0.0));
    }
    svg.stroke(&links, STEEL, breadth - 1.4).dashed(&[0.7, 2.1]).square_ended();
}

fn light_tank(svg: &mut Svg, paint: Colour) {
    let armour = paint.lit(0.7);
    tracks(svg, Rect::new(-16.0, -11.5, 28.0, 23.0), 4.0);
    svg.fill("M-15-9H7L16-3.6V3.6L7 9H-15Z", armour).edged(INK, 1.0);
    svg.stroke("M-12.8-5V5M-10.8-5V5M7-8.5L9.5-3V3L7 8.5", paint.lit(-0.2), 0.8);
    svg.stroke("M0 0H19", INK, 2.2);
    svg.circle(dvec2(-2.0, 0.0), 5.6, paint.lit(-0.72)).edged(INK, 0.8);
    svg.circle(dvec2(-2.9, -0.6), 2.0, paint.lit(-0.35));
}

fn heavy_tank(svg: &mut Svg, paint: Colour) {
    const TURRET: &str = "M-14-6.5L-11.5-8.5H-1L4-5V5L-1 8.5H-11.5L-14 6.5Z";
    const GUN: &str = "M3-2.1H21V-3.6H26V3.6H21V2.1H3Z";
    let (armour, turret) = (paint.lit(-0.76), paint.lit(0.75));
    tracks(svg, Rect::new(-20.0, -14.0, 38.0, 28.0), 6.0);
    svg.rect(Rect::new(-19.0, -10.5, 36.0, 21.0), armour).rounded(1.6).edged(INK, 1.0);
    svg.stroke("M-17-6V6M12.5-9V9M8-7.5h0M8 7.5h0", paint.lit(-0.45), 1.0);
    svg.fill(GUN, turret).edged(INK, 1.0);
    svg.fill(TURRET, turret).edged(BLACK, 1.2);
    svg.circle(dvec2(-8.5, -3.4), 2.6, paint).edged(armour, 0.6);
    svg.rect(Rect::new(-10.5, 2.0, 5.0, 3.8), paint).rounded(0.8).edged(armour, 0.6);
}

fn truck(svg: &mut Svg, paint: Colour) {
    let cab = paint.lit(-0.45);
    svg.stroke("M-13-8.5H-7M10-7H14M-13 8.5H-7M10 7H14", INK, 3.6);
    svg.rect(Rect::new(8.0, -5.0, 10.0, 10.0), cab).rounded(2.6).edged(INK, 1.0);
    svg.rect(Rect::new(3.5, -7.0, 7.0, 14.0), cab.lit(0.15)).rounded(1.8).edged(INK, 1.0);
    svg.stroke("M10.2-5V5", Colour(0x8fdcf5), 1.6);
    svg.rect(Rect::new(-18.0, -8.5, 20.0, 17.0), SACKING.lit(0.5)).rounded(1.8).edged(INK, 1.0);
    svg.stroke("M-13-7.5V7.5M-8-7.5V7.5M-3-7.5V7.5", SACKING.lit(-0.25), 1.0);
}
