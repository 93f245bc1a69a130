//! What the players choose before a game.

use serde::{Deserialize, Serialize};

use super::scenario::Scenario;
use super::squads::{Nation, Squad};
use crate::rulebook::{Choices, OptionKind, OptionSpec, Options, PerSide};

pub const ALL: &[OptionSpec] = &[
    SCENARIO,
    SIDE,
    TERRAIN,
    SIZE,
    TURNS,
    NATION,
    ALLIES,
    ALLIED_QUALITY,
    GERMANS,
    GERMAN_QUALITY,
    ADVANCE,
    FIRE_TEAMS,
    GRENADES,
];

const SCENARIO: OptionSpec = OptionSpec {
    key: "scenario",
    label: "Scenario",
    help: "Where one side has a job to do, it is the Allies, and the Germans must stop them.",
    default: "meeting",
    kind: OptionKind::OneOf(Scenario::CHOICES),
};

const SIDE: OptionSpec = OptionSpec {
    key: "side",
    label: "You play",
    help: "The app plays any side that no person takes.",
    default: "allies",
    kind: OptionKind::OneOf(&[
        ("allies", "The Allies"),
        ("germans", "The Germans"),
        ("both", "Two people, on this device"),
        ("by-link", "Whichever side starts, against a friend by link"),
        ("neither", "Neither: watch"),
        ("allies-by-link", "The Allies, against a friend by link"),
        ("germans-by-link", "The Germans, against a friend by link"),
    ]),
};

pub const TERRAIN: OptionSpec = OptionSpec {
    key: "terrain",
    label: "Ground",
    help: "Open ground favours the MG42. Close country favours the Allies.",
    default: "usual",
    kind: OptionKind::OneOf(&[
        ("usual", "To suit the scenario"),
        ("open", "Open fields"),
        ("farmland", "Farmland"),
        ("bocage", "Close country"),
        ("village", "Village"),
        ("trenches", "Trenches"),
    ]),
};

pub const SIZE: OptionSpec = OptionSpec {
    key: "size",
    label: "Table",
    help: "The sides start at the short ends, so a long table means a long approach.",
    default: "2x3",
    kind: OptionKind::OneOf(&[("2x3", "2 × 3 ft"), ("3x4", "3 × 4 ft"), ("4x6", "4 × 6 ft")]),
};

const TURNS: OptionSpec = OptionSpec {
    key: "turns",
    label: "Turn limit",
    help: "0 for none.",
    default: "0",
    kind: OptionKind::Number { min: 0, max: 40 },
};

const NATION: OptionSpec = OptionSpec {
    key: "nation",
    label: "Allied squad",
    help: "Twelve Americans with Garands and a BAR, or ten British with bolt rifles and a Bren.",
    default: "us",
    kind: OptionKind::OneOf(&[("us", "US"), ("british", "British")]),
};

const MEN: Choices = &[
    ("rifle", "Bolt rifle"),
    ("garand", "Garand"),
    ("carbine", "Carbine"),
    ("smg", "SMG"),
    ("pistol", "Pistol"),
    ("lmg", "LMG (Bren or BAR)"),
    ("mg42", "MG42 team of two"),
    ("assault-rifle", "Assault trooper, bolt rifle"),
    ("assault-garand", "Assault trooper, Garand"),
    ("assault-carbine", "Assault trooper, carbine"),
    ("assault-smg", "Assault trooper, SMG"),
    ("officer-pistol", "Officer, pistol"),
    ("officer-carbine", "Officer, carbine"),
    ("officer-smg", "Officer, SMG"),
    ("nco-rifle", "NCO, bolt rifle"),
    ("nco-garand", "NCO, Garand"),
    ("nco-carbine", "NCO, carbine"),
    ("nco-smg", "NCO, SMG"),
];

const ALLIES: OptionSpec = OptionSpec {
    key: "allies",
    label: "Allied men",
    help: "Up to 24, an MG42 team being two. Each man starts near the leader listed above him.",
    default: OptionSpec::STANDARD,
    kind: OptionKind::ListOf(MEN),
};

const GERMANS: OptionSpec = OptionSpec { key: "germans", label: "German men", ..ALLIES };

const ALLIED_QUALITY: OptionSpec = OptionSpec {
    key: "allied-quality",
    label: "Allied leaders’ quality",
    help: "What a d6 must beat, for each leader in order. The last row stands for any others.",
    default: OptionSpec::STANDARD,
    kind: OptionKind::ListOf(&[
        ("1", "1: excellent"),
        ("2", "2: average"),
        ("3", "3: poor"),
        ("4", "4: hopeless"),
    ]),
};

const GERMAN_QUALITY: OptionSpec =
    OptionSpec { key: "german-quality", label: "German leaders’ quality", ..ALLIED_QUALITY };

const ADVANCE: OptionSpec = OptionSpec {
    key: "advance",
    label: "Advance until contact",
    help: "The whole squad may keep advancing until a shot is fired or an enemy is seen.",
    default: "off",
    kind: OptionKind::Switch,
};

const FIRE_TEAMS: OptionSpec = OptionSpec {
    key: "fire-teams",
    label: "Fire teams",
    help: "Form groups free before the game. Each lasts until it meets fire or sees an enemy.",
    default: "off",
    kind: OptionKind::Switch,
};

const GRENADES: OptionSpec = OptionSpec {
    key: "grenades",
    label: "Assault troops’ grenades",
    help: "Everyone else has one attack, and gun crews none unless they are dug in.",
    default: "two",
    kind: OptionKind::OneOf(&[("two", "Two attacks each"), ("roll", "Until someone rolls a 1")]),
};

/// The options that still matter once the men are on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub scenario: Scenario,
    pub last_turn: Option<u16>,

    pub long_advance: bool,
    pub fire_teams: bool,
    pub supply_roll: bool,
}

pub fn scenario(options: &Options) -> Scenario {
    Scenario::named(options.get(&SCENARIO))
}

pub fn terms(options: &Options) -> Terms {
    Terms {
        scenario: scenario(options),
        last_turn: Some(options.number(&TURNS) as u16).filter(|&turns| turns > 0),

        long_advance: options.is_on(&ADVANCE),
        fire_teams: options.is_on(&FIRE_TEAMS),
        supply_roll: options.get(&GRENADES) == "roll",
    }
}

fn nation(list: &OptionSpec, options: &Options) -> Nation {
    match options.get(&NATION) {
        _ if list.key == GERMANS.key => Nation::German,
        "british" => Nation::British,
        _ => Nation::Us,
    }
}

pub fn standard_list(list: &OptionSpec, options: &Options) -> Vec<&'static str> {
    match nation(list, options) {
        _ if list.kind == ALLIED_QUALITY.kind => vec!["2"],
        Nation::German => scenario(options).germans(),
        allied => allied.squad(),
    }
}

pub fn squads(options: &Options) -> PerSide<Squad> {
    let rows = |list: &OptionSpec| match options.get(list) {
        OptionSpec::STANDARD => standard_list(list, options),
        _ => options.list(list),
    };
    PerSide([(ALLIES, ALLIED_QUALITY), (GERMANS, GERMAN_QUALITY)].map(|(men, quality)| Squad {
        nation: nation(&men, options),
        rows: rows(&men).into_iter().map(Into::into).collect(),
        quality: rows(&quality).into_iter().filter_map(|row| row.parse().ok()).collect(),
    }))
}
