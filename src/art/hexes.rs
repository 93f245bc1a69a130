//! A table of hexes.

use super::svg::{Colour, Svg};
use crate::table::{HexKind, HexMap};

pub fn define(_: &mut Svg) {}

/// All of it lies under the overlays and the figures.
pub fn hexes(svg: &mut Svg, map: &HexMap) {
    for (hex, kind) in map.iter() {
        let colour = match kind {
            HexKind::Open => 0x8f9a5a,
            HexKind::Jungle => 0x2f5230,
            HexKind::Track => 0xb09a6e,
            HexKind::River => 0x4f7473,
            HexKind::Hut => 0xcdb060,
        };
        svg.circle(hex.centre().into(), 30.0, Colour(colour));
    }
}
