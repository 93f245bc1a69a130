//! Pieces and tables in words.

use super::is_strip;
use crate::geometry::{Length, Table, Terrain, TerrainKind, Units};
use crate::landscape;
use crate::words::counted;

/// Its name, or what it is if it has none.
pub fn heading(piece: &Terrain) -> &str {
    if piece.name.is_empty() { landscape::label(piece.kind) } else { &piece.name }
}

/// "13.4 × 10 cm, medium", or "10 cm long".
pub fn dimensions(piece: &Terrain, units: Units) -> String {
    let [width, depth] =
        [piece.footprint.width, piece.footprint.depth].map(|side| units.label(side));
    let bare_width = width.trim_end_matches(units.symbol());
    match piece.kind {
        _ if piece.is_building() => format!("{bare_width}× {depth}, {}", piece.size().adjective()),
        kind if is_strip(kind) && kind != TerrainKind::Lane => format!("{width} long"),
        _ => format!("{bare_width}× {depth}"),
    }
}

/// All that the eye would see of a piece, for a screen reader or a list.
pub fn description(piece: &Terrain, units: Units) -> String {
    let centre = piece.footprint.centre;
    format!(
        "{}; {} from the west edge and {} from the north; turned {}°",
        dimensions(piece, units),
        units.label(centre.x),
        units.label(centre.y),
        piece.footprint.angle.in_degrees()
    )
}

/// "3 × 2 ft". Tables are sold in feet, whatever a player measures in.
pub fn table_size(table: &Table) -> String {
    let feet = |side: Length| (side.in_mm() / Length::feet(1).in_mm() * 10.0).round() / 10.0;
    format!("{} × {} ft", feet(table.width), feet(table.depth))
}

/// "6 buildings", or for a table that has none "14 pieces" or "162 hexes".
pub fn contents(table: &Table) -> String {
    match (&table.hexes, table.buildings().count()) {
        (Some(hexes), _) => counted(hexes.iter().count(), "hex", "hexes"),
        (None, 0) => counted(table.terrain.len(), "piece", "pieces"),
        (None, buildings) => counted(buildings, "building", "buildings"),
    }
}

/// What to say of a generated village that has fewer buildings than were asked for.
pub fn shortfall(village: &Table, wanted: usize) -> Option<String> {
    let (built, size) = (village.buildings().count(), table_size(village));
    (built < wanted).then(|| {
        format!("{size} has room for only {built} of the {wanted} buildings. Size makes it larger.")
    })
}
