//! The table and its terrain.

use super::figures::on_the_table;
use crate::games::free_table::options::{Landscape, SIZE, TERRAIN, TableSize};
use crate::games::free_table::prelude::*;
use crate::landscape::{self, Country};

pub const TRAY: &[TerrainKind] = {
    use Style::*;
    use TerrainKind::*;
    &[
        Building(Cottage),
        Building(House),
        Building(Shop),
        Building(Workshop),
        Building(Inn),
        Building(Chapel),
        Building(Barn),
        Tree,
        Wood,
        Hill,
        Hedge,
        Wall,
        HighWall,
        Door,
        Fence,
        Lane,
        River,
        Bridge,
        Marsh,
        Pond,
        Field,
        Garden,
        Square,
        Town,
        Camp,
        Trench,
        Crater,
        Pillbox,
        Well,
        Haystack,
        Cart,
    ]
};

pub fn lay_table(seed: Seed, options: &Options) -> Table {
    let (width, depth, buildings) = match SIZE.of(options) {
        TableSize::ThreeByTwo => (3, 2, 5),
        TableSize::ThreeByThree => (3, 3, 7),
        TableSize::FourByThree => (4, 3, 9),
        TableSize::FourByFour => (4, 4, 10),
        TableSize::SixByFour => (6, 4, 12),
    };
    let (width, depth) = (Length::feet(width), Length::feet(depth));
    match TERRAIN.of(options) {
        Landscape::Village => landscape::village(seed, buildings, width, depth),
        Landscape::Farmland => landscape::farmland(seed, Country::Mixed, width, depth),
        Landscape::Wooded => landscape::farmland(seed, Country::Close, width, depth),
        Landscape::Trenches => landscape::trenches(seed, width, depth),
        Landscape::Bare => Table::bare(width, depth),
    }
}

pub fn inspect_table(table: &Table) -> Result<(), Impossible> {
    match table.hexes {
        Some(_) => Err(Impossible(
            "the free table measures with a tape, and this is a map of hexes".into(),
        )),
        None => Ok(()),
    }
}

/// Only what the tape and the shading make of it. The rest is for the player's own rules.
pub fn terrain_effects(kind: TerrainKind) -> String {
    match (kind.blocks_sight(), kind.shelters()) {
        (true, true) => "Blocks sight, except for a figure in it.",
        (true, false) => "Blocks sight.",
        (false, true) => "The tape calls it cover for a figure in it.",
        _ if kind.is_low_cover() => "The tape calls it cover for a figure close behind it.",
        _ => "Does not block sight.",
    }
    .into()
}

/// Those whose base has its middle in a piece.
pub fn figures_in(view: &View, piece: TerrainId) -> Vec<FigureId> {
    let inside = on_the_table(view).filter(|&(_, at)| view.ground().outline(piece).contains(at));
    inside.map(|(figure, _)| figure.id).collect()
}

/// A building's roof is off for as long as anyone is in it.
pub fn lift_roofs(play: &mut Play) {
    for building in play.view().buildings() {
        let view = play.view();
        let is_occupied =
            figures_in(&view, building).iter().any(|&id| Shape::of(&view[id]).is_none());
        play.referee.set_marker(building, OCCUPIED, is_occupied);
    }
}
