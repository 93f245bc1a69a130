//! Finding room for a new piece.

use super::picking::is_flat;
use super::sizes::drawn_in;
use crate::geometry::{Footprint, Ground, Length, Point, Table, Terrain};

/// A part of the table, by any two opposite corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region(pub Point, pub Point);

impl Region {
    pub fn whole(table: &Table) -> Self {
        Self(Point::default(), Point::new(table.width, table.depth))
    }

    pub fn middle(self) -> Point {
        self.0.part_way(self.1, 0.5)
    }

    /// Points spread evenly over it, clear of its edges.
    fn grid(self) -> impl Iterator<Item = Point> {
        const PARTS: i32 = 28;
        let at = move |part| self.0.part_way(self.1, f64::from(part) / f64::from(PARTS));
        let lines = || 2..=PARTS - 2;
        lines().flat_map(move |row| lines().map(move |column| Point::new(at(column).x, at(row).y)))
    }
}

/// The clearest place for a piece within a region, and of equally clear ones the nearest to a point.
pub fn free_spot(ground: &Ground, piece: &Terrain, region: Region, near: Point) -> Point {
    const ELBOW_ROOM: Length = Length::mm(8);
    let table = ground.table();
    let crowding = |footprint: Footprint| -> u32 {
        let outline = footprint.grown(ELBOW_ROOM).rectangle();
        let covered = table.pieces().filter(|(id, _)| ground.outline(*id).overlaps(&outline));
        covered.map(|(_, other)| harm_of_covering(other)).sum()
    };
    region
        .grid()
        .map(|centre| drawn_in(Footprint { centre, ..piece.footprint }, table))
        .min_by_key(|&footprint| (crowding(footprint), footprint.centre.distance(near)))
        .map_or(near, |footprint| footprint.centre)
}

fn harm_of_covering(piece: &Terrain) -> u32 {
    match piece.kind {
        _ if piece.is_building() => 1000,
        kind if is_flat(kind) => 2,
        _ => 3,
    }
}
