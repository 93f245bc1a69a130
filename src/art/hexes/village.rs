//! Thatched huts, and the flag that marks an objective.

use glam::{DVec2, dvec2};

use super::chance_in;
use crate::art::frame::SHADOWS_FALL;
use crate::art::grass::EARTH_WASH;
use crate::art::palette::{BRIGHT_GOLD, DARK_TIMBER, DIRT, GOLD, IVORY, SHADOW, STRAW};
use crate::art::svg::{Id, Path, Rect, Svg, Transform};
use crate::art::texture::REEDS;
use crate::geometry::{HexKind, HexMap, Vector};

const HUT: Id = Id("hut", 0);
const ROOF: Rect = Rect::sized(48.0, 36.0);

pub fn define(svg: &mut Svg) {
    svg.define(HUT, |svg| {
        let [north_west, north_east, south_east, south_west] = ROOF.corners();
        let (west, east) = (dvec2(-13.0, 0.0), dvec2(13.0, 0.0));
        let thatch = STRAW.lit(-0.14);
        svg.rect(ROOF, thatch).rounded(2.0).edged(DARK_TIMBER, 1.2);
        svg.fill(Path::new().polygon(&[north_west, north_east, east, west]), thatch.lit(0.2));
        svg.fill(Path::new().polygon(&[south_west, south_east, east, west]), thatch.lit(-0.26));
        svg.fill(Path::new().polygon(&[north_east, south_east, east]), thatch.lit(-0.14));
        REEDS.cover(svg, ROOF, 0);
        svg.stroke(Path::new().line(west * 1.2, east * 1.2), DARK_TIMBER.lit(0.15), 2.2);
    });
}

pub fn yards(svg: &mut Svg, map: &HexMap) {
    for hex in map.all(HexKind::Hut).chain(map.all(HexKind::Objective)) {
        svg.circle(hex.centre().into(), 46.0, EARTH_WASH);
    }
}

pub fn buildings(svg: &mut Svg, map: &HexMap) {
    for hex in map.all(HexKind::Hut) {
        let (centre, turn) = (DVec2::from(hex.centre()), chance_in(hex).between(-28.0, 28.0));
        svg.rect(ROOF, SHADOW)
            .opacity(0.35)
            .placed(Transform::at(centre + SHADOWS_FALL * 4.5).turned(turn));
        svg.reuse(HUT).placed(Transform::at(centre).turned(turn));
    }
    for hex in map.all(HexKind::Objective) {
        svg.group(Transform::at(hex.centre().into()), objective);
    }
}

/// A ring of painted stones, wide enough to show round a man, and a flag.
fn objective(svg: &mut Svg) {
    svg.circle(DVec2::ZERO, 25.0, DIRT.lit(0.12)).edged(DARK_TIMBER, 6.0);
    svg.circle(DVec2::ZERO, 25.0, DIRT.lit(0.12)).edged(GOLD, 4.2).dashed(&[3.0, 5.7]);
    let (foot, top) = (dvec2(-6.0, 14.0), dvec2(-6.0, -16.0));
    svg.stroke(Path::new().line(foot, top), DARK_TIMBER, 2.2);
    let pennant = [top, top + dvec2(21.0, 7.0), top + dvec2(0.0, 14.0)];
    svg.fill(Path::new().polygon(&pennant), IVORY).edged(DARK_TIMBER, 1.2);
}

/// Gold darts that point at each objective from outside its hex, all of which a man covers on a
/// phone. They lie along the lines of the grid, between its neighbours.
pub fn pointers(svg: &mut Svg, map: &HexMap) {
    for hex in map.all(HexKind::Objective) {
        let (centre, corners) = (DVec2::from(hex.centre()), hex.corners().map(DVec2::from));
        let (mut sides, mut darts) = (Path::new(), Path::new());
        sides.polygon(&corners);
        for corner in corners {
            let outwards = (corner - centre).unit();
            let dart = [dvec2(2.0, 0.0), dvec2(28.0, -10.0), dvec2(22.0, 0.0), dvec2(28.0, 10.0)];
            darts.polygon(&dart.map(|point| corner + point.rotate(outwards)));
        }
        svg.stroke(&sides, DARK_TIMBER, 6.0);
        svg.stroke(&sides, BRIGHT_GOLD, 3.4);
        svg.fill(&darts, BRIGHT_GOLD).edged(DARK_TIMBER, 1.6);
    }
}
