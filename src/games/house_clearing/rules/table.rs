//! The table: a village, generated or the player's own.

use crate::games::house_clearing::options::BUILDINGS;
use crate::games::house_clearing::prelude::*;
use crate::landscape;

/// A doubled squad has a name for each man.
pub const MOST_BUILDINGS: usize = 16;

pub fn lay_table(seed: Seed, options: &Options) -> Table {
    landscape::village(seed, BUILDINGS.of(options).into(), Length::feet(3), Length::feet(2))
}

pub fn inspect_table(table: &Table) -> Result<(), Impossible> {
    let (buildings, most) = (table.buildings().count(), MOST_BUILDINGS);
    if (2..=most).contains(&buildings) {
        return Ok(());
    }
    Err(Impossible(format!(
        "House Clearing needs 2 to {most} buildings, and the table has {buildings}"
    )))
}
