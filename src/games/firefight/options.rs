//! What the players choose before a game.

use super::pieces::{ALLIES, CARBINE, GARAND, GERMANS, Kit, LMG, MG42, PISTOL, RIFLE, Role, SMG};
use crate::rulebook::prelude::*;

pub const ALL: &[OptionSpec] = &[
    SCENARIO.spec,
    SIDE.spec,
    OPPONENT.spec,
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
    GRENADE_SUPPLY.spec,
];

named! {
    pub enum Scenario {
        Meeting = "meeting", "Meeting engagement";
        Attack = "attack", "Attack and defence";
        Centre = "centre", "Hold the centre";
        Breakthrough = "breakthrough", "Break through";
        Wounded = "wounded", "Bring in the wounded";
        Officer = "officer", "Get the officer";
    }
}

impl Scenario {
    /// In an encounter there is none.
    pub fn defender(self) -> Option<Side> {
        (!matches!(self, Self::Meeting | Self::Centre)).then_some(GERMANS)
    }

    /// A defender has the ground, and so fewer men, unless he has an officer to guard.
    pub fn germans(self) -> &'static [Recruit] {
        use Recruit::*;
        match self {
            Self::Meeting | Self::Centre => Nation::German.squad(),
            Self::Attack | Self::Breakthrough | Self::Wounded => {
                &[NcoSmg, Mg42, Rifle, Rifle, Rifle]
            }
            Self::Officer => {
                &[NcoSmg, Mg42, Rifle, Rifle, NcoRifle, Mg42, Rifle, Rifle, OfficerPistol]
            }
        }
    }

    /// Whether a side starts hidden.
    pub fn hides(self, side: Side) -> bool {
        self == Self::Attack && side == GERMANS
    }
}

pub const SCENARIO: GameOption<Scenario> = GameOption::one_of("scenario", "Scenario")
    .help("Where one side has a job to do, it is the Allies, and the Germans must stop them.");

const SIDE: GameOption<Seats> = GameOption::seats(
    "You play",
    &[
        (Seats::Solo(ALLIES), "allies", "The Allies"),
        (Seats::Solo(GERMANS), "germans", "The Germans"),
        (Seats::Both, "both", "Two people, on this device"),
        (Seats::ByLink(None), "by-link", "Whichever side deploys first, against a friend by link"),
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
    .help("Open ground favours the MG42. Houses and hedges even things up.");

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

pub const TURNS: GameOption<u16> =
    GameOption::number("turns", "Turn limit", 0, 0..=40).help("0 for none.");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Nation {
    Us,
    British,
    German,
}

impl Nation {
    /// Each leader is followed by the men who start beside him.
    pub fn squad(self) -> &'static [Recruit] {
        use Recruit::*;
        match self {
            Self::Us => &[
                NcoCarbine, Garand, Garand, Garand, Garand, Garand, NcoSmg, Lmg, Garand, Garand,
                Garand, Garand,
            ],
            Self::British => {
                &[NcoSmg, Rifle, Rifle, Rifle, Rifle, Rifle, NcoRifle, Lmg, Rifle, Rifle]
            }
            Self::German => &[NcoSmg, Mg42, Rifle, Rifle, NcoRifle, Rifle, Rifle, Rifle, Rifle],
        }
    }

    pub fn uniform(self) -> Uniform {
        match self {
            Self::Us => Uniform::American,
            Self::British => Uniform::British,
            Self::German => Uniform::German,
        }
    }
}

named! {
    pub enum Ally {
        Us = "us", "US";
        British = "british", "British";
    }
}

const NATION: GameOption<Ally> = GameOption::one_of("nation", "Allied squad")
    .of_the_force(ALLIES)
    .help("Twelve Americans with Garands and a BAR, or ten British with bolt rifles and a Bren.");

named! {
    /// A row of the force editor.
    pub enum Recruit {
        Rifle = "rifle", "Bolt rifle";
        Garand = "garand", "Garand";
        Carbine = "carbine", "Carbine";
        Smg = "smg", "SMG";
        Pistol = "pistol", "Pistol";
        Lmg = "lmg", "LMG (Bren or BAR)";
        Mg42 = "mg42", "MG42 team of two";
        AssaultRifle = "assault-rifle", "Assault trooper, bolt rifle";
        AssaultGarand = "assault-garand", "Assault trooper, Garand";
        AssaultCarbine = "assault-carbine", "Assault trooper, carbine";
        AssaultSmg = "assault-smg", "Assault trooper, SMG";
        OfficerPistol = "officer-pistol", "Officer, pistol";
        OfficerCarbine = "officer-carbine", "Officer, carbine";
        OfficerSmg = "officer-smg", "Officer, SMG";
        NcoRifle = "nco-rifle", "NCO, bolt rifle";
        NcoGarand = "nco-garand", "NCO, Garand";
        NcoCarbine = "nco-carbine", "NCO, carbine";
        NcoSmg = "nco-smg", "NCO, SMG";
    }
}

impl Recruit {
    pub fn kit(self) -> Kit {
        let (role, weapon) = match self {
            Self::Rifle => (Role::Private, RIFLE),
            Self::Garand => (Role::Private, GARAND),
            Self::Carbine => (Role::Private, CARBINE),
            Self::Smg => (Role::Private, SMG),
            Self::Pistol => (Role::Private, PISTOL),
            Self::Lmg => (Role::Private, LMG),
            Self::Mg42 => (Role::Private, MG42),
            Self::AssaultRifle => (Role::Assault, RIFLE),
            Self::AssaultGarand => (Role::Assault, GARAND),
            Self::AssaultCarbine => (Role::Assault, CARBINE),
            Self::AssaultSmg => (Role::Assault, SMG),
            Self::OfficerPistol => (Role::Officer, PISTOL),
            Self::OfficerCarbine => (Role::Officer, CARBINE),
            Self::OfficerSmg => (Role::Officer, SMG),
            Self::NcoRifle => (Role::Nco, RIFLE),
            Self::NcoGarand => (Role::Nco, GARAND),
            Self::NcoCarbine => (Role::Nco, CARBINE),
            Self::NcoSmg => (Role::Nco, SMG),
        };
        Kit { role, weapon }
    }
}

/// On one side, besides any stretcher cases. The help repeats it.
pub const MOST_MEN: usize = 24;

const MEN_HELP: &str =
    "Up to 24, an MG42 team being two. Each man starts near the leader listed above him.";

pub const ALLIED_MEN: GameOption<Vec<Recruit>> =
    GameOption::list_of("allies", "Allied men", |options| {
        positions(allied_nation(options).squad())
    })
    .of_the_force(ALLIES)
    .help(MEN_HELP);

pub const GERMAN_MEN: GameOption<Vec<Recruit>> =
    GameOption::list_of("germans", "German men", |options| {
        positions(SCENARIO.of(options).germans())
    })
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

pub const ALLIED_QUALITY: GameOption<Vec<Quality>> =
    quality("allied-quality", "Allied leaders’ quality");

pub const GERMAN_QUALITY: GameOption<Vec<Quality>> =
    quality("german-quality", "German leaders’ quality");

const fn quality(key: &'static str, label: &'static str) -> GameOption<Vec<Quality>> {
    GameOption::list_of(key, label, |_| positions(&[Quality::Average]))
        .help("What a d6 must beat, for each leader in order. The last row stands for any others.")
}

pub const ADVANCE: GameOption<bool> = GameOption::switch("advance", "Advance until contact")
    .help("The whole squad may keep advancing until a shot is fired or an enemy is seen.");

pub const FIRE_TEAMS: GameOption<bool> = GameOption::switch("fire-teams", "Fire teams")
    .help("Form groups free before the game. Each lasts until it meets fire or sees an enemy.");

named! {
    pub enum GrenadeSupply {
        Two = "two", "A set number of attacks";
        Roll = "roll", "Until a supply roll fails";
    }
}

pub const GRENADE_SUPPLY: GameOption<GrenadeSupply> =
    GameOption::one_of("grenades", "Assault troops’ grenades")
        .help("Everyone else has one attack, and gun crews none unless they start hidden.");

pub fn allied_nation(options: &Options) -> Nation {
    match NATION.of(options) {
        Ally::Us => Nation::Us,
        Ally::British => Nation::British,
    }
}
