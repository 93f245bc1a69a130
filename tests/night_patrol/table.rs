//! The table: a few open fields.

use sandtable::internal::landscape::{Country, farmland};
use sandtable::internal::rulebook::prelude::*;

pub const TRAY: [TerrainKind; 3] = [TerrainKind::Hedge, TerrainKind::Tree, TerrainKind::Wall];

pub fn lay_table(seed: Seed) -> Table {
    farmland(seed, Country::Open, Length::feet(3), Length::feet(2))
}
