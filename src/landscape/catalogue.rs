//! The usual size and name of each kind of piece.

use glam::{DVec2, dvec2};

use crate::geometry::{Angle, Footprint, Length, Point, Style, Terrain, TerrainKind};

/// What a village is made of, in the order of the editor's tray.
pub const VILLAGE_KINDS: [TerrainKind; 20] = [
    TerrainKind::Building(Style::Cottage),
    TerrainKind::Building(Style::House),
    TerrainKind::Building(Style::Shop),
    TerrainKind::Building(Style::Workshop),
    TerrainKind::Building(Style::Inn),
    TerrainKind::Building(Style::Chapel),
    TerrainKind::Building(Style::Barn),
    TerrainKind::Tree,
    TerrainKind::Hedge,
    TerrainKind::Wall,
    TerrainKind::HighWall,
    TerrainKind::Fence,
    TerrainKind::Lane,
    TerrainKind::Square,
    TerrainKind::Field,
    TerrainKind::Garden,
    TerrainKind::Pond,
    TerrainKind::Well,
    TerrainKind::Haystack,
    TerrainKind::Cart,
];

/// A word or two for a kind, to stand under its picture.
pub fn label(kind: TerrainKind) -> &'static str {
    match kind {
        TerrainKind::Building(Style::Shop) => "Shop",
        TerrainKind::Building(Style::Workshop) => "Workshop",
        TerrainKind::Building(style) => usual_name(style),
        TerrainKind::Tree => "Tree",
        TerrainKind::Wall => "Wall",
        TerrainKind::HighWall => "High wall",
        TerrainKind::Hedge => "Hedge",
        TerrainKind::Fence => "Fence",
        TerrainKind::Cart => "Cart",
        TerrainKind::Haystack => "Haystack",
        TerrainKind::Well => "Well",
        TerrainKind::Pond => "Pond",
        TerrainKind::Lane => "Lane",
        TerrainKind::Square => "Square",
        TerrainKind::Garden => "Garden",
        TerrainKind::Field => "Field",
        TerrainKind::Wood => "Wood",
        TerrainKind::Marsh => "Marsh",
        TerrainKind::Hill => "Hill",
        TerrainKind::River => "River",
        TerrainKind::Bridge => "Bridge",
        TerrainKind::Camp => "Camp",
        TerrainKind::Town => "Town",
        TerrainKind::Trench => "Trench",
        TerrainKind::Crater => "Crater",
        TerrainKind::Pillbox => "Pillbox",
        TerrainKind::Door => "Door",
        TerrainKind::OpenDoor => "Open door",
    }
}

/// A piece of the usual size for its kind, lying east to west.
pub fn piece(kind: TerrainKind, centre: Point, look: u16) -> Terrain {
    let name = match kind {
        TerrainKind::Building(style) => usual_name(style),
        TerrainKind::Pillbox | TerrainKind::Town => label(kind),
        _ => "",
    };
    let size = usual_size(kind);
    let [width, depth] = [size.x, size.y].map(|side| Length::mm(side as i32));
    let footprint = Footprint { centre, width, depth, angle: Angle::default() };
    Terrain { kind, name: name.into(), footprint, look, is_traced: false }
}

pub(super) fn usual_size(kind: TerrainKind) -> DVec2 {
    match kind {
        TerrainKind::Building(Style::Cottage) => dvec2(108.0, 88.0),
        TerrainKind::Building(Style::Workshop) => dvec2(110.0, 90.0),
        TerrainKind::Building(Style::Shop) => dvec2(120.0, 96.0),
        TerrainKind::Building(Style::House) => dvec2(134.0, 100.0),
        TerrainKind::Building(Style::Chapel) => dvec2(164.0, 90.0),
        TerrainKind::Building(Style::Barn) => dvec2(152.0, 108.0),
        TerrainKind::Building(Style::Inn) => dvec2(158.0, 108.0),
        TerrainKind::Tree => dvec2(52.0, 52.0),
        TerrainKind::Wall => dvec2(100.0, 8.0),
        TerrainKind::HighWall => dvec2(100.0, 10.0),
        TerrainKind::Hedge => dvec2(100.0, 14.0),
        TerrainKind::Fence => dvec2(100.0, 4.0),
        TerrainKind::Cart => dvec2(46.0, 26.0),
        TerrainKind::Haystack => dvec2(32.0, 32.0),
        TerrainKind::Well => dvec2(24.0, 24.0),
        TerrainKind::Pond => dvec2(84.0, 54.0),
        TerrainKind::Lane => dvec2(150.0, 44.0),
        TerrainKind::Square => dvec2(170.0, 120.0),
        TerrainKind::Garden => dvec2(84.0, 50.0),
        TerrainKind::Field => dvec2(170.0, 90.0),
        TerrainKind::Wood => dvec2(170.0, 130.0),
        TerrainKind::Marsh => dvec2(150.0, 110.0),
        TerrainKind::Hill => dvec2(200.0, 150.0),
        TerrainKind::River => dvec2(400.0, 50.0),
        TerrainKind::Bridge => dvec2(70.0, 44.0),
        TerrainKind::Camp => dvec2(130.0, 90.0),
        TerrainKind::Town => dvec2(240.0, 190.0),
        TerrainKind::Trench => dvec2(140.0, 34.0),
        TerrainKind::Crater => dvec2(48.0, 48.0),
        TerrainKind::Pillbox => dvec2(64.0, 56.0),
        TerrainKind::Door | TerrainKind::OpenDoor => dvec2(40.0, 5.0),
    }
}

fn usual_name(style: Style) -> &'static str {
    match style {
        Style::Cottage => "Cottage",
        Style::House => "House",
        Style::Shop => "Bakery",
        Style::Workshop => "Smithy",
        Style::Inn => "Inn",
        Style::Chapel => "Chapel",
        Style::Barn => "Barn",
    }
}
