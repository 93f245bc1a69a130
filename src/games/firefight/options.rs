//! What the players choose before a game.

use super::kit::Recruit;
use super::pieces::{ALLIES, GERMANS};
use super::scenario::Scenario;
use super::squads::{Nation, Squad};
use crate::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[
    SCENARIO.spec,
    SIDE.spec,
    TERRAIN.spec,
    SIZE.spec,
    TURNS.spec,
    NATION.spec,
    ALLIED_MEN.spec,
    ALLIED_QUALITY.spec,
    GERMAN_MEN.spec,
    GERMAN_QUALITY.spec,
    ADVANCE.spec,
    FIRE_TEAMS.spec,
    GRENADES.spec,
];

const SCENARIO: GameOption<Scenario> = GameOption::one_of("scenario", "Scenario")
    .help("Where one side has a job to do, it is the Allies, and the Germans must stop them.");

const SIDE: GameOption<Seats> = GameOption::seats(
    "You play",
    &[
        (Seats::Solo(ALLIES), "allies", "The Allies"),
        (Seats::Solo(GERMANS), "germans", "The Germans"),
        (Seats::Both, "both", "Two people, on this device"),
        (Seats::ByLink(None), "by-link", "Whichever side starts, against a friend by link"),
        (Seats::Neither, "neither", "Neither: watch"),
        (Seats::ByLink(Some(ALLIES)), "allies-by-link", "The Allies, against a friend by link"),
        (Seats::ByLink(Some(GERMANS)), "germans-by-link", "The Germans, against a friend by link"),
    ],
)
.help("The app plays any side that no person takes.");

named! {
    pub enum Landscape {
        Usual = "usual", "To suit the scenario";
        Open = "open", "Open fields";
        Farmland = "farmland", "Farmland";
        Bocage = "bocage", "Close country";
        Village = "village", "Village";
        Trenches = "trenches", "Trenches";
    }
}

pub const TERRAIN: GameOption<Landscape> = GameOption::one_of("terrain", "Ground")
    .of_the_table()
    .help("Open ground favours the MG42. Close country favours the Allies.");

named! {
    pub enum TableSize {
        Small = "2x3", "2 × 3 ft";
        Medium = "3x4", "3 × 4 ft";
        Large = "4x6", "4 × 6 ft";
    }
}

pub const SIZE: GameOption<TableSize> = GameOption::one_of("size", "Table")
    .of_the_table()
    .help("The sides start at the short ends, so a long table means a long approach.");

const TURNS: GameOption<u16> =
    GameOption::number("turns", "Turn limit", 0, 0..=40).help("0 for none.");

named! {
    pub enum Ally {
        Us = "us", "US";
        British = "british", "British";
    }
}

const NATION: GameOption<Ally> = GameOption::one_of("nation", "Allied squad")
    .help("Twelve Americans with Garands and a BAR, or ten British with bolt rifles and a Bren.");

const MEN_HELP: &str =
    "Up to 24, an MG42 team being two. Each man starts near the leader listed above him.";

const ALLIED_MEN: GameOption<Vec<Recruit>> =
    GameOption::list_of("allies", "Allied men", |options| {
        positions(allied_nation(options).squad())
    })
    .of_the_force(ALLIES)
    .help(MEN_HELP);

const GERMAN_MEN: GameOption<Vec<Recruit>> =
    GameOption::list_of("germans", "German men", |options| positions(scenario(options).germans()))
        .of_the_force(GERMANS)
        .help(MEN_HELP);

named! {
    pub enum Quality {
        Excellent = "1", "1: excellent";
        Average = "2", "2: average";
        Poor = "3", "3: poor";
        Hopeless = "4", "4: hopeless";
    }
}

const ALLIED_QUALITY: GameOption<Vec<Quality>> =
    quality("allied-quality", "Allied leaders’ quality");
const GERMAN_QUALITY: GameOption<Vec<Quality>> =
    quality("german-quality", "German leaders’ quality");

const fn quality(key: &'static str, label: &'static str) -> GameOption<Vec<Quality>> {
    GameOption::list_of(key, label, |_| positions(&[Quality::Average]))
        .help("What a d6 must beat, for each leader in order. The last row stands for any others.")
}

const ADVANCE: GameOption<bool> = GameOption::switch("advance", "Advance until contact")
    .help("The whole squad may keep advancing until a shot is fired or an enemy is seen.");

const FIRE_TEAMS: GameOption<bool> = GameOption::switch("fire-teams", "Fire teams")
    .help("Form groups free before the game. Each lasts until it meets fire or sees an enemy.");

named! {
    pub enum Grenades {
        Two = "two", "Two attacks each";
        Roll = "roll", "Until someone rolls a 1";
    }
}

const GRENADES: GameOption<Grenades> = GameOption::one_of("grenades", "Assault troops’ grenades")
    .help("Everyone else has one attack, and gun crews none unless they are dug in.");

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
    SCENARIO.of(options)
}

pub fn terms(options: &Options) -> Terms {
    Terms {
        scenario: scenario(options),
        last_turn: Some(TURNS.of(options)).filter(|&turns| turns > 0),

        long_advance: ADVANCE.of(options),
        fire_teams: FIRE_TEAMS.of(options),
        supply_roll: GRENADES.of(options) == Grenades::Roll,
    }
}

fn allied_nation(options: &Options) -> Nation {
    match NATION.of(options) {
        Ally::Us => Nation::Us,
        Ally::British => Nation::British,
    }
}

pub fn squads(options: &Options) -> PerSide<Squad> {
    let squad = |nation, men: GameOption<Vec<Recruit>>, leaders: GameOption<Vec<Quality>>| Squad {
        nation,
        rows: men.of(options),
        quality: leaders.of(options).into_iter().map(|quality| quality as u8 + 1).collect(),
    };
    PerSide([
        squad(allied_nation(options), ALLIED_MEN, ALLIED_QUALITY),
        squad(Nation::German, GERMAN_MEN, GERMAN_QUALITY),
    ])
}
