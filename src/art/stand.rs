//! Infantry stands and vehicles, centred on the origin and facing along `x`.
//!
//! A stand is 20 pixels long on a phone, so each kind has its own silhouette: three dots, a small
//! hull with a round turret, or a slab with a gun that overhangs the base.

use glam::{DVec2, dvec2};

use super::palette::{BLACK, ENEMY, FRIEND, IVORY, SACKING, SHADOW};
use super::svg::{Colour, Path, Rect, Svg, Transform};
use crate::board::{Base, Figure, Model, Side, Uniform};

const INK: Colour = Colour(0x1e1e18);
const TRACK: Colour = Colour(0x2e2d28);
const STEEL: Colour = Colour(0x8d8b80);
/// The base that the drawings are made for.
const FULL_SIZE: DVec2 = dvec2(50.0, 40.0);

/// `size` is the base's depth, along `x`, and its front. A round base is drawn by the caller.
pub fn stand(svg: &mut Svg, figure: &Figure, size: DVec2) {
    let scale = match figure.base {
        Base::Round => 0.9,
        Base::Rectangle { .. } => {
            plate(svg, figure.side, Rect::sized(size.x, size.y));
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
fn plate(svg: &mut Svg, side: Side, base: Rect) {
    svg.rect(base.grown(1.2), SHADOW).rounded(8.0).opacity(0.4);
    if side == Side::Blue {
        svg.rect(base.grown(-1.0), FRIEND).rounded(6.0).edged(IVORY, 2.0);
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
    svg.fill(Path::new().polygon(&outline), ENEMY).edged(Colour(0xffe2b8), 1.6);
}

fn infantry(svg: &mut Svg, tunic: Colour) {
    for (at, degrees) in
        [(dvec2(9.0, 0.0), 0.0), (dvec2(-11.0, -9.5), -12.0), (dvec2(-11.0, 9.5), 10.0)]
    {
        svg.group(Transform::at(at).turned(degrees), |svg| {
            svg.stroke("M0 4L13 1.5", IVORY, 3.2);
            svg.stroke("M0 4L13 1.5", INK, 1.7);
            svg.oval(dvec2(-1.0, 0.0), dvec2(5.6, 8.0), tunic.lit(0.5)).edged(INK, 1.0);
            svg.circle(DVec2::ZERO, 3.7, tunic.lit(-0.25)).edged(INK, 0.8);
            svg.circle(dvec2(-0.8, -0.9), 1.5, tunic);
        });
    }
}

/// Two tracks of this breadth under a hull, all within `size`.
fn chassis(svg: &mut Svg, size: DVec2, breadth: f64, paint: Colour) {
    let (half, mut links) = (size * 0.5, Path::new());
    for y in [breadth / 2.0 - half.y, half.y - breadth / 2.0] {
        let track = Rect::sized(size.x, breadth).moved(dvec2(0.0, y));
        svg.rect(track, TRACK).rounded(1.8).edged(INK, 0.8);
        links.line(dvec2(1.5 - half.x, y), dvec2(half.x - 1.0, y));
    }
    svg.stroke(&links, STEEL, breadth - 1.4).dashed(&[0.9, 1.9]).square_ended();
    let hull = Rect::sized(size.x - 3.0, size.y - breadth * 1.3);
    svg.rect(hull, paint).rounded(1.6).edged(INK, 1.0);

    let mut louvres = Path::new();
    for along in [-0.84, -0.7] {
        louvres.line(hull.at(along, -0.55), hull.at(along, 0.55));
    }
    svg.stroke(louvres.line(hull.at(0.72, -0.9), hull.at(0.72, 0.9)), paint.lit(-0.5), 1.0);
}

fn gun(svg: &mut Svg, barrel: &str, bore: f64, paint: Colour) {
    svg.stroke(barrel, INK, bore + 1.8);
    svg.stroke(barrel, paint.lit(0.5), bore);
}

fn light_tank(svg: &mut Svg, paint: Colour) {
    chassis(svg, dvec2(31.0, 22.0), 4.6, paint);
    gun(svg, "M4 0H18", 1.6, paint);
    svg.circle(DVec2::ZERO, 7.4, BLACK).opacity(0.25);
    svg.circle(DVec2::ZERO, 6.2, paint.lit(0.35)).edged(INK, 1.1);
    svg.circle(dvec2(-1.4, 0.0), 2.4, paint.lit(-0.3)).edged(INK, 0.7);
}

fn heavy_tank(svg: &mut Svg, paint: Colour) {
    const TURRET: &str = "M-12-8L-9-10H3L9-5V5L3 10H-9L-12 8Z";
    let armour = paint.lit(-0.22);
    chassis(svg, dvec2(40.0, 29.0), 6.0, armour);
    gun(svg, "M8 0H31", 3.0, paint);
    svg.rect(Rect::new(28.5, -3.0, 5.0, 6.0), paint.lit(0.5)).rounded(1.0).edged(INK, 1.0);
    svg.fill(TURRET, BLACK).edged(BLACK, 3.4).opacity(0.25);
    svg.fill(TURRET, paint.lit(0.2)).edged(INK, 1.2);
    svg.circle(dvec2(-5.5, -4.0), 3.0, armour).edged(INK, 0.8);
    svg.rect(Rect::new(-7.5, 2.2, 6.0, 4.4), armour).rounded(0.8).edged(INK, 0.7);
}

fn truck(svg: &mut Svg, paint: Colour) {
    svg.stroke("M-13-8H-7M9-7H14M-13 8H-7M9 7H14", INK, 3.6);
    svg.rect(Rect::new(8.0, -5.0, 10.0, 10.0), paint).rounded(2.6).edged(INK, 1.0);
    svg.rect(Rect::new(2.5, -7.0, 8.0, 14.0), paint.lit(0.2)).rounded(1.8).edged(INK, 1.0);
    svg.stroke("M9.6-5V5", Colour(0x30505c), 1.8);
    svg.rect(Rect::new(-18.0, -8.0, 20.0, 16.0), SACKING).rounded(1.8).edged(INK, 1.0);
    svg.stroke("M-13-7V7M-8-7V7M-3-7V7", SACKING.lit(-0.35), 1.0);
}
