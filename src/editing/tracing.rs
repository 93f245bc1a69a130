//! Drawing a piece over a picture with one drag.

use glam::{DVec2, dvec2};

use super::sizes::{is_strip, keeps_its_shape, settled};
use crate::geometry::{Footprint, Length, Point, Rectangle, Segment, Table, Terrain};

/// A strip runs from one point to the other, and anything else has them as opposite corners.
pub fn traced(piece: &Terrain, drag: Segment, reach: Length, table: &Table) -> Footprint {
    let footprint = if is_strip(piece.kind) {
        let [from, to] = [drag.from, drag.to].map(|end| joined(end, reach, table));
        let along = Footprint::along(Segment::new(from, to), piece.footprint.depth);
        // It runs on past both ends, so that no sight leaks through a corner.
        Footprint { width: along.width + along.depth, ..along }
    } else {
        let size = (DVec2::from(drag.to) - DVec2::from(drag.from)).abs();
        let even = dvec2(1.0, 1.0) * (size.x + size.y) / 2.0;
        let size = if keeps_its_shape(piece.kind) { even } else { size };
        Rectangle::upright(drag.middle().into(), size).footprint()
    };
    settled(piece.kind, footprint, table)
}

/// The nearest place on a traced strip, if one is within reach.
fn joined(end: Point, reach: Length, table: &Table) -> Point {
    let strips = table.terrain.iter().filter(|piece| piece.is_traced && is_strip(piece.kind));
    let joints = strips.map(|piece| {
        let Footprint { width, depth, .. } = piece.footprint;
        Footprint { width: (width - depth).max(Length::ZERO), ..piece.footprint }
            .spine()
            .nearest_to(end)
    });
    let nearest = joints.min_by_key(|joint| joint.distance(end));
    nearest.filter(|joint| joint.distance(end) <= reach / 2).unwrap_or(end)
}
