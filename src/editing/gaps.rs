//! The gaps between neighbouring buildings, from wall to wall.

use crate::geometry::{Length, Outline, Point, Segment, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub line: Segment,
    pub length: Length,
}

/// More would be a thicket of labels, and too slow to follow a drag.
const MOST_BUILDINGS: usize = 24;

/// Two buildings are neighbours unless a third is nearer to both than they are to each other.
/// On a crowded table only those round `focus` are measured.
pub fn gaps<'a>(pieces: impl Iterator<Item = &'a Terrain>, focus: Point) -> Vec<Gap> {
    let mut buildings: Vec<&Terrain> = Vec::new();
    for piece in pieces.filter(|piece| piece.is_building()) {
        let remoteness = |piece: &Terrain| piece.footprint.centre.distance(focus);
        let place = buildings.partition_point(|other| remoteness(other) <= remoteness(piece));
        buildings.insert(place, piece);
        buildings.truncate(MOST_BUILDINGS);
    }
    let outlines: Vec<Outline> = buildings.iter().map(|building| building.outline()).collect();
    let apart: Vec<Vec<Length>> =
        outlines.iter().map(|a| outlines.iter().map(|b| a.gap(b)).collect()).collect();

    let mut gaps = Vec::new();
    for (a, from_a) in apart.iter().enumerate() {
        for (b, from_b) in apart.iter().enumerate().take(a) {
            let length = from_a[b];
            let has_one_between = from_a.iter().zip(from_b).any(|(x, y)| *x.max(y) < length);
            if length > Length::ZERO && !has_one_between {
                gaps.extend(outlines[a].bridge_to(&outlines[b]).map(|line| Gap { line, length }));
            }
        }
    }
    gaps
}
