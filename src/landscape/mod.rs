//! Generated tables.

mod catalogue;
mod xy;

pub use catalogue::piece;
pub(crate) use xy::{Xy, xy};

use crate::table::*;

/// A village.
pub fn village(seed: Seed, buildings: usize, width: Length, depth: Length) -> Table {
    let mut random = Random::new(seed, Stream::Layout);
    let mut table = Table::bare(width, depth);
    let columns = buildings.div_ceil(2) as i32;
    let names = [
        "Cottage", "Bakery", "Chapel", "Smithy", "Inn", "Barn", "Mill", "School", "Dairy", "Manor",
    ];
    for (n, name) in (0..).zip(names).take(buildings) {
        let centre =
            Point::new(width * (2 * (n / 2) + 1) / (2 * columns), depth * (1 + 3 * (n % 2)) / 5);
        let footprint = Footprint {
            centre,
            width: Length::mm(random.within(100..=140)),
            depth: Length::mm(100),
            angle: Angle::degrees(random.within(-5..=5)),
        };
        table.terrain.push(Terrain {
            kind: TerrainKind::Building(Style::House),
            name: name.into(),
            footprint,
            look: 0,
        });
    }
    table
}
