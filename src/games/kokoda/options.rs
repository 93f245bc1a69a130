//! What the player chooses before a game.

use super::pieces::{AUSTRALIANS, JAPANESE, LMG, MOST_WEEKS, Mission, REVOLVER, SMG, Space};
use crate::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[
    SIDE.spec,
    OPPONENT.spec,
    MISSION.spec,
    OPENING.spec,
    WEEKS.spec,
    SQUADS.spec,
    ARMOURY.spec,
    VEHICLES.spec,
];

const SIDE: GameOption<Seats> = GameOption::seats(
    "Command",
    &[
        (Seats::Solo(AUSTRALIANS), "australians", "The Australians"),
        (Seats::Solo(JAPANESE), "japanese", "The Japanese"),
        (Seats::Both, "both", "Both, for two players"),
    ],
)
.help("The other side plays itself. Two players can share one screen.");

named! {
    pub enum Battles {
        Campaign = "campaign", "The whole campaign";
        Prisoner = "1", "One battle: take a prisoner";
        Outpost = "2", "One battle: the outpost";
        Crossing = "3", "One battle: the river crossing";
        Patrol = "4", "One battle: aggressive patrol";
        Headquarters = "5", "One battle: the headquarters";
    }
}

const MISSION: GameOption<Battles> = GameOption::one_of("mission", "Play")
    .help("A campaign is about ten battles, and is saved as you go.");

named! {
    pub enum Opening {
        Attack = "attack", "You attack";
        Defend = "defend", "You defend";
    }
}

const OPENING: GameOption<Opening> = GameOption::one_of("opening", "In the first battle")
    .help("After that, the side in enemy territory attacks.");

const WEEKS: GameOption<u16> = GameOption::number("weeks", "Weeks", 13, 2..=MOST_WEEKS as u16)
    .help("If no headquarters has fallen by then, the side in enemy territory wins the campaign.");

named! {
    pub enum Squads {
        ToppedUp = "topped-up", "Topped up";
        AsPrinted = "as-printed", "As printed";
    }
}

pub const SQUADS: GameOption<Squads> = GameOption::one_of("squads", "Squads").help("As printed, a poor roll can send two men against ten. Otherwise the smaller squad is topped up, normally to four men and to within two of the other.");

named! {
    pub enum Armoury {
        Rifles = "rifles", "Rifles";
        Mixed = "mixed", "Mixed";
        Automatics = "automatics", "Automatics";
    }
}

const ARMOURY: GameOption<Armoury> = GameOption::one_of("arms", "Arms")
    .of_both_forces()
    .help("For both sides. Mixed arms swap four rifles for a revolver, two SMGs and an LMG. Automatics swap eight.");

pub const VEHICLES: GameOption<bool> = GameOption::switch("vehicles", "Vehicles")
    .of_both_forces()
    .help("The attacker brings a tank, and the defender a truck with an LMG.");

pub fn host(options: &Options) -> Side {
    SIDE.of(options).host().unwrap_or(AUSTRALIANS)
}

fn single_mission(options: &Options) -> Option<Mission> {
    Mission::numbered(MISSION.of(options).position())
}

/// One, for a single battle.
pub fn weeks(options: &Options) -> u8 {
    if single_mission(options).is_some() { 1 } else { WEEKS.of(options) as u8 }
}

pub fn first_space(options: &Options) -> Space {
    let attacks = OPENING.of(options) == Opening::Attack;
    Space {
        attacker: if attacks { host(options) } else { host(options).opponent() },
        mission: single_mission(options).unwrap_or(Mission::Prisoner),
    }
}

/// What the first riflemen carry in place of rifles.
pub fn arms(options: &Options) -> Vec<WeaponId> {
    let (revolver, smg, lmg) = (REVOLVER, SMG, LMG);
    match ARMOURY.of(options) {
        Armoury::Mixed => vec![revolver, smg, smg, lmg],
        Armoury::Automatics => vec![revolver, smg, smg, smg, smg, smg, lmg, lmg],
        Armoury::Rifles => Vec::new(),
    }
}
