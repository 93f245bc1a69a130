//! The wooden rim round the table, and the ruler and compass letters on it.

use glam::{DVec2, dvec2};

use super::frame::scenery;
use super::palette::{BLACK, GOLD, SOOT};
use super::svg::{Colour, Paint, Path, Rect, Svg, Transform};
use crate::geometry::{Table, Units, Vector};

/// How far the rim stands out from each edge of the table, in millimetres.
pub const RIM: f64 = 20.0;

const WOOD: Colour = Colour(0x65432a);
const INLAY: Colour = Colour(0xfbeccb);

/// The rim, outside the table and hollow in the middle, with a ruler measured from the north-west
/// corner and a compass letter on each edge. `turned` sets the lettering for a table shown with
/// its west edge at the bottom.
pub fn rim(table: &Table, units: Units, turned: bool) -> String {
    let top = Rect::new(0.0, 0.0, table.width.in_mm(), table.depth.in_mm());
    Svg::drawing(|svg| {
        woodwork(svg, top);
        ticks(svg, top, units);
        svg.tag("g")
            .set("font-family", &"system-ui,sans-serif")
            .set("font-weight", &700)
            .set("text-anchor", &"middle")
            .containing(|svg| {
                numerals(svg, top, units, turned);
                compass(svg, top, units, turned);
            });
    })
}

fn woodwork(svg: &mut Svg, top: Rect) {
    svg.rect(top.grown(RIM - 4.0), Paint::None).rounded(3.0).edged(WOOD, 8.0);

    let (inner, outer) = (top.corners(), top.grown(RIM - 2.0).corners());
    let random = &mut scenery(3);
    let mut grain: [Path; 2] = Default::default();
    let mut mitres = Path::new();
    for (side, light) in [0.07, -0.04, -0.12, 0.02].into_iter().enumerate() {
        let next = (side + 1) % 4;
        let plank = [inner[side], outer[side], outer[next], inner[next]];
        svg.fill(Path::new().polygon(&plank), WOOD.lit(light));
        mitres.line(inner[side], outer[side]);

        let outwards = (inner[side] - inner[next]).unit().perp();
        for streak in 0..24 {
            let out = outwards * random.between(2.0, RIM - 2.0);
            let start = random.between(0.0, 0.8);
            let [from, to] = [start, start + random.between(0.06, 0.2)]
                .map(|along| inner[side].part_way(inner[next], along) + out);
            grain[streak % 2].line(from, to);
        }
    }
    for (streaks, light) in grain.iter().zip([-0.5, 0.25]) {
        svg.stroke(streaks, WOOD.lit(light), 0.7).opacity(0.4).square_ended();
    }
    svg.stroke(&mitres, WOOD.lit(-0.6), 1.0);
    svg.rect(top.grown(RIM - 0.5), Paint::None).rounded(6.5).edged(WOOD.lit(0.27), 1.0);
    svg.rect(top.grown(0.7), Paint::None).edged(WOOD.mixed(BLACK, 0.72), 1.4);
}

/// The ruler's marks along one edge: each one's number and its distance in millimetres.
fn marks(length: f64, units: Units) -> impl Iterator<Item = (u32, f64)> {
    let one = units.one().in_mm();
    (0..=((length + 0.01) / one) as u32).map(move |mark| (mark, f64::from(mark) * one))
}

/// How many marks there are from one numeral to the next.
fn numbered_every(units: Units) -> u32 {
    match units {
        Units::Centimetres => 10,
        Units::Inches => 6,
    }
}

fn ticks(svg: &mut Svg, top: Rect, units: Units) {
    let mut lines = Path::new();
    for (along, across) in [(dvec2(1.0, 0.0), dvec2(0.0, 1.0)), (dvec2(0.0, 1.0), dvec2(1.0, 0.0))]
    {
        for (mark, distance) in marks(top.size.dot(along), units) {
            let length = if mark.is_multiple_of(numbered_every(units) / 2) { 5.6 } else { 3.4 };
            let (near, far) = (along * distance, along * distance + top.size * across);
            lines.line(near - across * 1.4, near - across * length);
            lines.line(far + across * 1.4, far + across * length);
        }
    }
    svg.stroke(&lines, INLAY, 1.0).opacity(0.8).square_ended();
}

/// They go on the two edges that are at the top and the left as the table is shown.
fn numerals(svg: &mut Svg, top: Rect, units: Units, turned: bool) {
    const BASELINE: f64 = 7.6;
    let north = |distance: f64| Transform::at(dvec2(distance, -BASELINE));
    let other = |distance: f64| match turned {
        true => Transform::at(dvec2(top.size.x + BASELINE, distance)).turned(90.0),
        false => Transform::at(dvec2(-BASELINE, distance)).turned(-90.0),
    };
    let numbered = |length: f64| {
        marks(length, units).skip(1).filter(|(mark, _)| mark.is_multiple_of(numbered_every(units)))
    };
    let DVec2 { x: width, y: depth } = top.size;
    svg.tag("g")
        .set("fill", &Paint::from(INLAY))
        // A turned table is on a phone, and so much smaller.
        .mm("font-size", if turned { 15.5 } else { 12.0 })
        .containing(|svg| {
            let along_north = numbered(width).map(|(mark, at)| (mark, north(at)));
            let along_other = numbered(depth).map(|(mark, at)| (mark, other(at)));
            for (mark, place) in along_north.chain(along_other) {
                svg.tag("text").placed(place).saying(&mark.to_string());
            }
            let corner = if turned { other(18.0) } else { north(16.0) };
            svg.tag("text").placed(corner).saying(units.symbol());
        });
}

/// A brass plate near the middle of each edge, half way between two numerals.
fn compass(svg: &mut Svg, top: Rect, units: Units, turned: bool) {
    const LETTER_SIZE: f64 = 16.5;
    let gap = f64::from(numbered_every(units)) * units.one().in_mm();
    let middle = ((top.half() / gap).floor() + 0.5) * gap;
    let (near, far) = (-RIM / 2.0, top.size + RIM / 2.0);
    for (letter, at) in [
        ("N", dvec2(middle.x, near)),
        ("E", dvec2(far.x, middle.y)),
        ("S", dvec2(middle.x, far.y)),
        ("W", dvec2(near, middle.y)),
    ] {
        svg.group(Transform::at(at).turned(if turned { 90.0 } else { 0.0 }), |svg| {
            svg.rect(Rect::sized(RIM - 1.0, RIM - 1.0), GOLD).rounded(4.0);
            let text = svg.tag("text").set("fill", &Paint::from(SOOT));
            text.mm("font-size", LETTER_SIZE).mm("y", LETTER_SIZE * 0.36).saying(letter);
        });
    }
}
