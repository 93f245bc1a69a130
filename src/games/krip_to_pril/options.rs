//! What the player chooses before a game.

use std::iter::repeat_n;

use super::numbers::Numbers;
use super::pieces::{BRITISH, GERMANS};
use super::units::Arm;
use crate::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[
    SIDE.spec,
    TERRAIN.spec,
    GERMAN_INFANTRY.spec,
    GERMAN_LIGHT.spec,
    GERMAN_HEAVY.spec,
    BRITISH_INFANTRY.spec,
    BRITISH_LIGHT.spec,
    BRITISH_HEAVY.spec,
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

const GERMAN_INFANTRY: GameOption<u16> =
    GameOption::number("german-infantry", "German infantry", 5, 1..=8);
const GERMAN_LIGHT: GameOption<u16> =
    GameOption::number("german-light-tanks", "German light tanks", 2, 0..=4);
const GERMAN_HEAVY: GameOption<u16> =
    GameOption::number("german-heavy-tanks", "German heavy tanks", 1, 0..=3);
const BRITISH_INFANTRY: GameOption<u16> =
    GameOption::number("british-infantry", "British infantry", 4, 1..=8);
const BRITISH_LIGHT: GameOption<u16> =
    GameOption::number("british-light-tanks", "British light tanks", 2, 0..=4);
const BRITISH_HEAVY: GameOption<u16> =
    GameOption::number("british-heavy-tanks", "British heavy tanks", 1, 0..=3);

/// For each side, in the order of [`Arm::ALL`].
const FORCES: [[GameOption<u16>; 3]; 2] = [
    [GERMAN_INFANTRY, GERMAN_LIGHT, GERMAN_HEAVY],
    [BRITISH_INFANTRY, BRITISH_LIGHT, BRITISH_HEAVY],
];

/// How many units of each kind each side has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Muster([[u8; 3]; 2]);

impl Muster {
    pub fn chosen(options: &Options) -> Self {
        Self(FORCES.map(|force| force.map(|units| units.of(options) as u8)))
    }

    /// Each unit of a side, infantry first.
    pub fn roll_call(self, side: Side, numbers: &Numbers) -> Vec<Recruit> {
        let mut units = Vec::new();
        for (arm, count) in Arm::ALL.into_iter().zip(self.0[side as usize]) {
            let names = arm.call_signs(side).iter().take(count.into());
            units.extend(names.map(|&name| Recruit { name, profile: arm as usize }));
        }
        let issues = numbers.profiles.iter().enumerate();
        let issues = issues.flat_map(|(at, profile)| repeat_n(at, profile.issued[side].into()));
        let infantry = units.iter_mut().rev().filter(|unit| unit.profile == Arm::Infantry as usize);
        infantry.zip(issues).for_each(|(unit, profile)| unit.profile = profile);
        units
    }
}

#[derive(Clone, Copy)]
pub struct Recruit {
    pub name: &'static str,
    /// The position of its type in the game's numbers.
    pub profile: usize,
}
