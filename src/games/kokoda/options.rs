//! What the player chooses before a game.

use serde::{Deserialize, Serialize};

use super::arms::Arms;
use super::missions::{Mission, Space};
use super::{AUSTRALIANS, JAPANESE};
use crate::board::Side;
use crate::is_default;
use crate::rulebook::{OptionKind, OptionSpec, Options};

pub const ALL: &[OptionSpec] = &[SIDE, MISSION, OPENING, WEEKS, SQUADS, ARMS, VEHICLES];

pub const MOST_WEEKS: u8 = 13;

const SIDE: OptionSpec = OptionSpec {
    key: "side",
    label: "Command",
    help: "The other side plays itself. Two players can share one screen.",
    default: "australians",
    kind: OptionKind::OneOf(&[
        ("australians", "The Australians"),
        ("japanese", "The Japanese"),
        ("both", "Both, for two players"),
    ]),
};

const MISSION: OptionSpec = OptionSpec {
    key: "mission",
    label: "Play",
    help: "A campaign is about ten battles, and is saved as you go.",
    default: "campaign",
    kind: OptionKind::OneOf(&[
        ("campaign", "The whole campaign"),
        ("1", "One battle: take a prisoner"),
        ("2", "One battle: the outpost"),
        ("3", "One battle: the river crossing"),
        ("4", "One battle: aggressive patrol"),
        ("5", "One battle: the headquarters"),
    ]),
};

const OPENING: OptionSpec = OptionSpec {
    key: "opening",
    label: "In the first battle",
    help: "After that, the side in enemy territory attacks.",
    default: "attack",
    kind: OptionKind::OneOf(&[("attack", "You attack"), ("defend", "You defend")]),
};

const WEEKS: OptionSpec = OptionSpec {
    key: "weeks",
    label: "Weeks",
    help: "If no headquarters has fallen by then, the side in enemy territory wins the campaign.",
    default: "13",
    kind: OptionKind::Number { min: 2, max: MOST_WEEKS as u16 },
};

const SQUADS: OptionSpec = OptionSpec {
    key: "squads",
    label: "Squads",
    help: "As printed, a poor roll can send two men against ten. Otherwise a side keeps drawing until it has eight.",
    default: "topped-up",
    kind: OptionKind::OneOf(&[("topped-up", "At least eight"), ("as-printed", "As printed")]),
};

const ARMS: OptionSpec = OptionSpec {
    key: "arms",
    label: "Arms",
    help: "For both sides. Mixed arms swap four of the twelve rifles for a revolver, two SMGs and an LMG. Automatics swap eight.",
    default: "rifles",
    kind: OptionKind::OneOf(&[
        ("rifles", "Rifles"),
        ("mixed", "Mixed"),
        ("automatics", "Automatics"),
    ]),
};

const VEHICLES: OptionSpec = OptionSpec {
    key: "vehicles",
    label: "Vehicles",
    help: "The attacker brings a tank, and the defender a truck with an LMG.",
    default: "off",
    kind: OptionKind::Switch,
};

/// The options that still matter once the game has begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// The player's side, or the first of two players'.
    pub host: Side,
    /// One, for a single battle.
    pub weeks: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub as_printed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub vehicles: bool,
}

impl Terms {
    pub fn of(options: &Options) -> Self {
        Self {
            host: host(options),
            weeks: if single_mission(options).is_some() { 1 } else { options.number(&WEEKS) as u8 },
            as_printed: options.get(&SQUADS) == "as-printed",
            vehicles: options.is_on(&VEHICLES),
        }
    }

    /// As many as a link to the position has room for.
    pub fn weeks_charted(&self) -> u8 {
        if self.vehicles { 5 } else { 9 }
    }

    pub fn is_single_battle(&self) -> bool {
        self.weeks == 1
    }
}

fn host(options: &Options) -> Side {
    if options.get(&SIDE) == "japanese" { JAPANESE } else { AUSTRALIANS }
}

fn single_mission(options: &Options) -> Option<Mission> {
    Mission::numbered(options.number(&MISSION))
}

pub fn first_space(options: &Options) -> Space {
    let attacks = options.get(&OPENING) == "attack";
    Space {
        attacker: if attacks { host(options) } else { host(options).opponent() },
        mission: single_mission(options).unwrap_or(Mission::Prisoner),
    }
}

/// What the first riflemen carry in place of rifles.
pub fn arms(options: &Options) -> Vec<Arms> {
    let (revolver, smg, lmg) = (Arms::REVOLVER, Arms::SMG, Arms::LMG);
    match options.get(&ARMS) {
        "mixed" => vec![revolver, smg, smg, lmg],
        "automatics" => vec![revolver, smg, smg, smg, smg, smg, lmg, lmg],
        _ => Vec::new(),
    }
}
