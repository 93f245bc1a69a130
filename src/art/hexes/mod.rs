//! A table of hexes: kunai grass and rain forest, with a track, a river and thatched huts.

mod canopy;
mod river_and_track;
mod village;

use glam::{DVec2, dvec2};

use super::frame::scenery;
use super::palette::{IVORY, SHADOW};
use super::svg::{Colour, Path, Rect, Svg};
use crate::chance::Random;
use crate::geometry::{Hex, HexKind, HexMap};

const KUNAI: Colour = Colour(0xa3a65a);
const BLADES: [Colour; 2] = [Colour(0x66783a), Colour(0xd3cd85)];

pub fn define(svg: &mut Svg) {
    canopy::define(svg);
    village::define(svg);
}

/// All of it lies under the overlays and the figures.
pub fn hexes(svg: &mut Svg, map: &HexMap) {
    let all: Vec<Hex> = map.hexes().collect();
    svg.fill(&outline(&all), KUNAI).opacity(0.4);
    kunai(svg, map);
    canopy::floor(svg, map);
    village::yards(svg, map);
    river_and_track::river(svg, map);
    river_and_track::track(svg, map);
    village::buildings(svg, map);
    canopy::trees(svg, map);
    grid(svg, &all);
    village::pointers(svg, map);
}

/// Chance that depends on a hex alone, so that painting one leaves the others as they were.
fn chance_in(hex: Hex) -> Random {
    scenery(u64::from(hex.column) << 8 | u64::from(hex.row))
}

fn outline(hexes: &[Hex]) -> Path {
    let mut path = Path::new();
    for corners in Hex::outline(hexes) {
        path.polygon(&corners.into_iter().map(DVec2::from).collect::<Vec<_>>());
    }
    path
}

fn kunai(svg: &mut Svg, map: &HexMap) {
    let mut blades: [Path; 2] = Default::default();
    for hex in map.all(HexKind::Open) {
        let (random, area) =
            (&mut chance_in(hex), Rect::sized(44.0, 44.0).moved(hex.centre().into()));
        for path in &mut blades {
            path.flecks(random, area, 7, dvec2(1.2, -5.0));
        }
    }
    for (path, colour) in blades.iter().zip(BLADES) {
        svg.stroke(path, colour, 0.9).opacity(0.65).square_ended();
    }
}

/// The lines between hexes, and a shade over the scraps of table that are in none.
fn grid(svg: &mut Svg, hexes: &[Hex]) {
    let mut sides = Path::new();
    for hex in hexes {
        sides.polyline(&hex.corners().map(DVec2::from)[..4]);
    }
    svg.stroke(&sides, SHADOW, 1.8).opacity(0.3);
    svg.stroke(&sides, IVORY, 0.7).opacity(0.4);

    let far = hexes.iter().map(|hex| DVec2::from(hex.centre()));
    let far = far.fold(DVec2::ZERO, |far, at| dvec2(far.x.max(at.x), far.y.max(at.y)))
        + dvec2(120.0, 120.0);
    let mut margin = outline(hexes);
    margin.rect(Rect::new(0.0, 0.0, far.x, far.y));
    svg.fill(&margin, SHADOW).set("fill-rule", &"evenodd").opacity(0.62);
}
