//! What a press on the table means.

use super::{Grip, handles};
use crate::geometry::{Going, Ground, Length, Point, TerrainId, TerrainKind};

/// Whether other pieces stand on it, as on a field or a lane.
pub fn is_flat(kind: TerrainKind) -> bool {
    kind.going() == Going::Open && !kind.blocks_sight()
}

/// The piece under a point, or else the nearest within reach. Of several, the smallest that stands up.
pub fn piece_at(ground: &Ground, point: Point, reach: Length) -> Option<TerrainId> {
    let ranked = ground.table().pieces().filter_map(|(id, piece)| {
        let distance = ground.outline(id).distance(point);
        let (width, depth) = (piece.footprint.width, piece.footprint.depth);
        // A thin piece counts as wider than it is, or a fence across a field could not be picked.
        let padding = ((reach - width.min(depth)) / 3).max(Length::ZERO);
        let miss = (distance - padding).max(Length::ZERO);
        let area = (width.in_mm() * depth.in_mm()) as i64;
        (distance <= reach).then_some((id, (miss, is_flat(piece.kind), area)))
    });
    ranked.min_by_key(|(_, rank)| *rank).map(|(id, _)| id)
}

/// What a drag from a point takes hold of. The chosen piece and its handles come first.
pub fn grip_at(
    ground: &Ground,
    chosen: Option<TerrainId>,
    point: Point,
    reach: Length,
) -> Option<(TerrainId, Grip)> {
    let on_chosen = chosen.and_then(|id| Some((id, grip_on(ground, id, point, reach)?)));
    on_chosen.or_else(|| Some((piece_at(ground, point, reach)?, Grip::Body)))
}

fn grip_on(ground: &Ground, id: TerrainId, point: Point, reach: Length) -> Option<Grip> {
    let piece = ground.table().get(id)?;
    let from_centre = piece.footprint.centre.distance(point);
    let nearest = handles(piece, ground.table(), reach)
        .into_iter()
        .map(|handle| (handle.at.distance(point), handle.grip))
        .min_by_key(|(distance, _)| *distance);
    match nearest {
        // The table's edge can push a handle in towards the centre.
        Some((distance, grip)) if distance <= reach && distance < from_centre => Some(grip),
        _ if from_centre <= reach || ground.outline(id).contains(point) => Some(Grip::Body),
        _ => None,
    }
}
