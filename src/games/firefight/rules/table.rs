//! The table: how it is laid, what one laid by the player must have, and whose edge is whose.

use crate::games::firefight::options::{
    Landscape, MOST_MEN, SCENARIO, SIZE, Scenario, TERRAIN, TableSize,
};
use crate::games::firefight::prelude::*;
use crate::landscape::{self, Country};

/// What the editor offers.
pub const TRAY: [TerrainKind; 19] = {
    use TerrainKind::*;
    [
        Building(Style::Cottage),
        Building(Style::House),
        Building(Style::Inn),
        Building(Style::Chapel),
        Building(Style::Barn),
        Pillbox,
        Trench,
        Crater,
        Wood,
        Tree,
        Hedge,
        Wall,
        HighWall,
        Fence,
        Lane,
        Field,
        Pond,
        Haystack,
        Cart,
    ]
};

pub fn lay_table(seed: Seed, options: &Options) -> Table {
    let (width, depth, buildings) = match SIZE.of(options) {
        TableSize::Large => (Length::feet(6), Length::feet(4), 12),
        TableSize::Medium => (Length::feet(4), Length::feet(3), 9),
        TableSize::Small => (Length::feet(3), Length::feet(2), 6),
    };
    match (TERRAIN.of(options), SCENARIO.of(options)) {
        (Landscape::Trenches, _) | (Landscape::Usual, Scenario::Attack) => {
            landscape::trenches(seed, width, depth)
        }
        (Landscape::Farmland, _)
        | (Landscape::Usual, Scenario::Breakthrough | Scenario::Wounded) => {
            landscape::farmland(seed, Country::Mixed, width, depth)
        }
        (Landscape::Village | Landscape::Usual, _) => {
            landscape::village(seed, buildings, width, depth)
        }
        (Landscape::Open, _) => landscape::farmland(seed, Country::Open, width, depth),
        (Landscape::Bocage, _) => landscape::farmland(seed, Country::Close, width, depth),
    }
}

pub fn inspect_table(table: &Table) -> Result<(), Impossible> {
    Impossible::unless(
        table.width >= Length::feet(2) && table.depth >= Length::feet(2),
        "Firefight needs a table of at least 2 × 2 ft",
    )?;
    let ground = Ground::new(table.clone());
    Impossible::unless(
        grid(&ground).count() >= MOST_MEN * 4,
        "Firefight needs more open ground for the men to stand on",
    )
}

/// Places to stand, all over the table.
pub fn grid(ground: &Ground) -> impl Iterator<Item = Point> {
    let lines = |side: Length| (150..side.in_tenths()).step_by(270).map(Length::tenths);
    let table = ground.table();
    let points =
        lines(table.width).flat_map(move |x| lines(table.depth).map(move |y| Point::new(x, y)));
    points.filter(|&at| ground.has_room(at, &[]))
}

/// The Allies come from the west, and the Germans from the east.
pub fn forwards(side: Side) -> Angle {
    Angle::degrees(if side == ALLIES { 0 } else { 180 })
}

pub fn from_own_edge(table: &Table, side: Side, point: Point) -> Length {
    if side == ALLIES { point.x } else { table.width - point.x }
}

/// The point so far in from a side's own edge, and so far south.
pub fn in_from_edge(table: &Table, side: Side, far: Length, y: Length) -> Point {
    Point::new(from_own_edge(table, side, Point::new(far, y)), y)
}
