//! The river and the track, which run on from hex to hex, and the bridges where they cross.

use glam::{DVec2, dvec2};

use super::chance_in;
use crate::art::frame::SHADOWS_FALL;
use crate::art::palette::{DARK_TIMBER, PALE_TIMBER, SHADOW};
use crate::art::svg::{Colour, Path, Rect, Svg, Transform};
use crate::geometry::{Hex, HexKind, HexMap, Vector};

/// Colour, width and opacity, from the bottom coat up.
type Coats = [(Colour, f64, f64); 4];

const WATER: Coats = [
    (Colour(0x5d6238), 54.0, 0.7),
    (Colour(0xa39a70), 46.0, 1.0),
    (Colour(0x5d8a84), 40.0, 1.0),
    (Colour(0x47757a), 24.0, 1.0),
];
const MUD: Coats = [
    (Colour(0x8d8450), 34.0, 0.5),
    (Colour(0x85683f), 24.0, 1.0),
    (Colour(0xaa8a5a), 20.0, 1.0),
    (Colour(0xbd9f6e), 10.0, 0.8),
];
const FOAM: Colour = Colour(0xd5e8df);
const PUDDLE: Colour = Colour(0x6f5836);

fn is_wet(kind: HexKind) -> bool {
    matches!(kind, HexKind::River | HexKind::Bridge)
}

fn is_trodden(kind: HexKind) -> bool {
    matches!(kind, HexKind::Track | HexKind::Bridge | HexKind::Objective)
}

/// From a hex's centre to the middle of each side by which the way leaves it.
fn exits(map: &HexMap, hex: Hex, carries: fn(HexKind) -> bool) -> Vec<DVec2> {
    let kinds = hex.neighbours().map(|next| map.get(next?));
    let towards = |side: usize| DVec2::heading(30.0 + 60.0 * side as f64) * 30.0;
    let mut exits: Vec<DVec2> =
        (0..6).filter(|&side| kinds[side].is_some_and(carries)).map(towards).collect();
    if let [only] = exits[..] {
        // A way that ends beside the edge of the table runs on over it.
        let outwards = (0..6).filter(|&side| kinds[side].is_none()).map(towards);
        exits.extend(
            outwards.min_by(|a, b| a.dot(only).total_cmp(&b.dot(only))).map(|out| out * 2.4),
        );
    }
    exits
}

fn paint(svg: &mut Svg, map: &HexMap, carries: fn(HexKind) -> bool, coats: Coats) {
    let mut course = Path::new();
    for (hex, _) in map.iter().filter(|&(_, kind)| carries(kind)) {
        let centre = DVec2::from(hex.centre());
        match exits(map, hex, carries)[..] {
            [from, to] => course.move_to(centre + from).curve_to(centre, centre + to),
            ref spokes => spokes
                .iter()
                .fold(course.dot(centre), |course, &exit| course.line(centre, centre + exit)),
        };
    }
    for (colour, width, opacity) in coats {
        svg.stroke(&course, colour, width).opacity(opacity);
    }
}

/// Marks strewn about the middle of every hex of a kind.
fn strewn(map: &HexMap, kind: HexKind, spread: f64, lean: DVec2) -> Path {
    let mut marks = Path::new();
    for hex in map.all(kind) {
        marks.flecks(
            &mut chance_in(hex),
            Rect::sized(spread, spread).moved(hex.centre().into()),
            4,
            lean,
        );
    }
    marks
}

pub fn river(svg: &mut Svg, map: &HexMap) {
    paint(svg, map, is_wet, WATER);
    svg.stroke(&strewn(map, HexKind::River, 22.0, dvec2(0.0, 6.0)), FOAM, 1.0).opacity(0.55);
}

pub fn track(svg: &mut Svg, map: &HexMap) {
    paint(svg, map, is_trodden, MUD);
    svg.stroke(&strewn(map, HexKind::Track, 13.0, dvec2(1.6, 0.0)), PUDDLE, 1.6).opacity(0.5);
    for hex in map.all(HexKind::Bridge) {
        let (middle, along) = match exits(map, hex, is_trodden)[..] {
            [from, to, ..] => ((from + to) * 0.2, to - from),
            [only] => (DVec2::ZERO, only),
            [] => (DVec2::ZERO, dvec2(1.0, 0.0)),
        };
        svg.group(
            Transform::at(DVec2::from(hex.centre()) + middle).turned(along.degrees()),
            bridge,
        );
    }
}

/// Logs lashed across two poles.
fn bridge(svg: &mut Svg) {
    let deck = Rect::sized(54.0, 27.0);
    svg.rect(deck.moved(SHADOWS_FALL * 2.5), SHADOW).opacity(0.35);
    svg.rect(deck, DARK_TIMBER);
    let (mut logs, mut rails) = (Path::new(), Path::new());
    for log in -5..=5 {
        let (along, overhang) = (f64::from(log) * 4.9, f64::from(log % 2));
        logs.line(dvec2(along, overhang - 13.5), dvec2(along, overhang + 13.5));
    }
    for side in [-10.5, 10.5] {
        rails.line(dvec2(-28.0, side), dvec2(28.0, side));
    }
    svg.stroke(&logs, PALE_TIMBER, 3.8);
    svg.stroke(&rails, DARK_TIMBER.lit(0.15), 1.8);
}
