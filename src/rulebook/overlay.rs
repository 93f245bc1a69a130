//! What a game wants drawn over the table.

use super::Tone;
use crate::geometry::{Footprint, Hex, HexMap, Length, Point, Segment};

#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    /// Tinted ground: where a figure can go, or what he must reach. Each loop is a closed outline.
    Area {
        loops: Vec<Vec<Point>>,
        tone: Tone,
    },
    /// Ground that cannot be seen.
    Shade(Vec<Vec<Point>>),
    Ring {
        centre: Point,
        radius: Length,
        tone: Tone,
    },
    /// The line at a set distance all round a rectangle.
    Border {
        around: Footprint,
        reach: Length,
        tone: Tone,
    },
    Arrow {
        line: Segment,
        tone: Tone,
    },
    Label {
        at: Point,
        text: String,
        tone: Tone,
    },
}

impl Overlay {
    pub fn hexes(hexes: &[Hex], tone: Tone) -> Self {
        Self::Area { loops: Hex::outline(hexes), tone }
    }

    /// Shades the hexes that cannot be seen from one.
    pub fn hexes_unseen(map: &HexMap, from: Hex) -> Self {
        let unseen: Vec<Hex> = map.hexes().filter(|&hex| !map.sees(from, hex)).collect();
        Self::Shade(Hex::outline(&unseen))
    }
}
