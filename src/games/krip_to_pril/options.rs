//! What the player chooses before a game.

use super::numbers::Numbers;
use super::pieces::{Arm, BRITISH, GERMANS};
use crate::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[
    SIDE.spec,
    OPPONENT.spec,
    TERRAIN.spec,
    GERMAN_FORCE[0].spec,
    GERMAN_FORCE[1].spec,
    GERMAN_FORCE[2].spec,
    BRITISH_FORCE[0].spec,
    BRITISH_FORCE[1].spec,
    BRITISH_FORCE[2].spec,
];

const SIDE: GameOption<Seats> = GameOption::seats(
    "You command",
    &[
        (Seats::Solo(GERMANS), "germans", "The Germans"),
        (Seats::Solo(BRITISH), "british", "The British"),
        (Seats::Both, "both", "Both"),
        (Seats::Neither, "neither", "Neither"),
    ],
)
.help("With neither, you umpire: watch the two bots, and pause or overrule them as you please.");

named! {
    pub enum Landscape {
        Article = "article", "The original battle";
        Farmland = "farmland", "Farmland";
        Wooded = "wooded", "Wooded";
    }
}

pub const TERRAIN: GameOption<Landscape> = GameOption::one_of("terrain", "Terrain")
    .of_the_table()
    .help("The original table is nearly bare. The others are laid out afresh for each game.");

/// Each in the order of [`Arm`].
const GERMAN_FORCE: [GameOption<u16>; 3] = [
    GameOption::number("german-infantry", "German infantry", 5, 1..=8).of_the_force(GERMANS),
    GameOption::number("german-light-tanks", "German light tanks", 2, 0..=4).of_the_force(GERMANS),
    GameOption::number("german-heavy-tanks", "German heavy tanks", 1, 0..=3).of_the_force(GERMANS),
];

const BRITISH_FORCE: [GameOption<u16>; 3] = [
    GameOption::number("british-infantry", "British infantry", 4, 1..=8).of_the_force(BRITISH),
    GameOption::number("british-light-tanks", "British light tanks", 2, 0..=4)
        .of_the_force(BRITISH),
    GameOption::number("british-heavy-tanks", "British heavy tanks", 1, 0..=3)
        .of_the_force(BRITISH),
];

/// How many units of each kind each side has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ForceSizes([[u8; 3]; 2]);

impl ForceSizes {
    pub fn chosen(options: &Options) -> Self {
        Self([GERMAN_FORCE, BRITISH_FORCE].map(|force| force.map(|units| units.of(options) as u8)))
    }

    /// Each unit of a side, infantry first.
    pub fn units(self, side: Side, numbers: &Numbers) -> Vec<Recruit> {
        let mut units = Vec::new();
        for (arm, count) in Arm::ALL.iter().zip(self.0[side as usize]) {
            let names = arm.call_signs(side).iter().take(count.into());
            units.extend(names.map(|&name| Recruit { name, unit_type: arm.unit_type() }));
        }
        let issues = WeaponId::issued(&numbers.unit_types, |it| it.issued[side]);
        let infantry = units.iter_mut().filter(|unit| unit.unit_type == Arm::Infantry.unit_type());
        infantry.rev().zip(issues).for_each(|(unit, id)| unit.unit_type = id);
        units
    }
}

#[derive(Clone, Copy)]
pub struct Recruit {
    pub name: &'static str,
    pub unit_type: WeaponId,
}
