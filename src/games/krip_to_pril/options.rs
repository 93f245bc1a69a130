//! What the player chooses before a game.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};

use super::numbers::Numbers;
use super::units::Arm;
use crate::board::Side;
use crate::rulebook::{OptionKind, OptionSpec, Options};

pub const ALL: &[OptionSpec] = &[
    SIDE,
    TERRAIN,
    GERMAN_INFANTRY,
    GERMAN_LIGHT,
    GERMAN_HEAVY,
    BRITISH_INFANTRY,
    BRITISH_LIGHT,
    BRITISH_HEAVY,
];

const SIDE: OptionSpec = OptionSpec {
    key: "side",
    label: "You command",
    help: "With neither, you umpire: watch the two bots, and pause or overrule them as you please.",
    default: "germans",
    kind: OptionKind::OneOf(&[
        ("germans", "The Germans"),
        ("british", "The British"),
        ("both", "Both"),
        ("neither", "Neither"),
    ]),
};

pub const TERRAIN: OptionSpec = OptionSpec {
    key: "terrain",
    label: "Terrain",
    help: "The original table is nearly bare. The others are laid out afresh for each game.",
    default: "article",
    kind: OptionKind::OneOf(&[
        ("article", "The original battle"),
        ("farmland", "Farmland"),
        ("wooded", "Wooded"),
    ]),
};

const GERMAN_INFANTRY: OptionSpec = units("german-infantry", "German infantry", "5", 1, 8);
const GERMAN_LIGHT: OptionSpec = units("german-light-tanks", "German light tanks", "2", 0, 4);
const GERMAN_HEAVY: OptionSpec = units("german-heavy-tanks", "German heavy tanks", "1", 0, 3);
const BRITISH_INFANTRY: OptionSpec = units("british-infantry", "British infantry", "4", 1, 8);
const BRITISH_LIGHT: OptionSpec = units("british-light-tanks", "British light tanks", "2", 0, 4);
const BRITISH_HEAVY: OptionSpec = units("british-heavy-tanks", "British heavy tanks", "1", 0, 3);

/// For each side, in the order of [`Arm::ALL`].
const FORCES: [[OptionSpec; 3]; 2] = [
    [GERMAN_INFANTRY, GERMAN_LIGHT, GERMAN_HEAVY],
    [BRITISH_INFANTRY, BRITISH_LIGHT, BRITISH_HEAVY],
];

const fn units(
    key: &'static str,
    label: &'static str,
    default: &'static str,
    min: u16,
    max: u16,
) -> OptionSpec {
    OptionSpec { key, label, help: "", default, kind: OptionKind::Number { min, max } }
}

/// How many units of each kind each side has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Muster([[u8; 3]; 2]);

impl Muster {
    pub fn chosen(options: &Options) -> Self {
        Self(FORCES.map(|force| force.map(|spec| options.number(&spec) as u8)))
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
