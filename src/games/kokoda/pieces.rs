//! What the game is played with: sides, markers, records, missions, arms, and tables' results.

use std::num::NonZeroU8;

use crate::board::badge::*;
use crate::engine::campaign::{Joined, Roster};
use crate::rulebook::prelude::*;

pub const AUSTRALIANS: Side = Side::Blue;
pub const JAPANESE: Side = Side::Red;

pub const SIDES: [SideName; 2] = [
    SideName { id: "australians", name: "The Australians" },
    SideName { id: "japanese", name: "The Japanese" },
];

/// As it begins a sentence.
pub fn side_name(side: Side) -> &'static str {
    SIDES[side as usize].name
}

pub const MOST_WEEKS: u8 = 13;

pieces! {
    markers {
        IMMOBILISED = marker("immobilised", "Immobilised")
            .badge(OCTAGON, RUST, BROKEN_TRACK, IVORY, 1.7)
            .means("It cannot move for the rest of this battle.");
        GUN_OUT = marker("gun-out", "Gun out")
            .badge(DIAMOND, RUST, BROKEN_GUN, IVORY, 2.0)
            .means("It cannot fire for the rest of this battle.");
        CARRYING = stock::CARRYING
            .means("He has a prisoner to bring to his own edge, and can neither run nor attack.");
        EXPOSED = marker("exposed", "Crew exposed")
            .badge(EYE, AMBER, EXCLAMATION, INK, 2.0)
            .means("Small arms can reach its crew until its next card.");
        ADVANCING = stock::ADVANCING
            .means("He plays his own cards, and fights for the mission as the bot would.");
        HOLDING = stock::HOLDING.means("He plays his own cards, and fires from where he stands.");
        CAUTIOUS = marker("cautious", "Keeping low")
            .badge(DISC, BRACKEN, DOWN, IVORY, 1.9)
            .means("He has not attacked or hurried, and counts as in cover until his next card.");
        RESTING = marker("resting", "Resting")
            .badge(DISC, SKY, LETTER_Z, INK, 1.8)
            .means("He is out of this week’s draw, to recover.");
        ILL = marker("ill", "Ill")
            .badge(SQUARE, BRACKEN, CROSS, IVORY, 2.6)
            .means("He is sick, and misses this week’s battle.");
    }
    counters {
        RATING = counter("rating").number("rating", "", |rating| match rating {
            ..=5 => Alarm::Red,
            6..=10 => Alarm::Amber,
            _ => Alarm::None,
        }).means("Hits, near misses and running wear it down, and at zero he falls.");
    }
    record {
        ARMS: WeaponId = "arms";
        FIRST_RATING: i16 = "first-rating";
        /// The week in which he came up.
        JOINED: Joined = "weeks-missed";
        /// How many weeks running he has been out of the line.
        WEEKS_OUT: i16 = "weeks-out";
        BATTLES: i16 = "battles";
        /// The enemies that he has put down.
        FELLED: i16 = "felled";
        /// How often he has been carried in, and lived.
        FALLS: i16 = "falls";
        GRENADES_THROWN: i16 = "thrown";
        DIED_IN_WEEK: Option<NonZeroU8> = "died";
        CAPTURED_IN_WEEK: Option<NonZeroU8> = "captured";
        /// His rating at the end of each week, by its number.
        RATING_AFTER: i16 [MOST_WEEKS + 1] = "rating-after";
    }
}

pub const ROSTER: Roster = Roster {
    names: PerSide([&AUSTRALIAN_NAMES, &JAPANESE_NAMES]),
    uniforms: PerSide([Uniform::Australian, Uniform::Japanese]),
    is_a_man: |figure| Vehicle::of(figure.model).is_none(),
    struck_off: &[DIED_IN_WEEK, CAPTURED_IN_WEEK],
    passing_markers: &[
        RESTING,
        ILL,
        CAUTIOUS,
        CARRYING,
        ADVANCING,
        HOLDING,
        IMMOBILISED,
        GUN_OUT,
        EXPOSED,
    ],
    passing_counters: &[GRENADES_THROWN.counter],
};

/// Enough for the largest platoon and a replacement every week.
const AUSTRALIAN_NAMES: [&str; 31] = [
    "Kelly", "Doyle", "Nash", "Webb", "Quinn", "Tully", "Boyd", "Marsh", "Flynn", "Hogan", "Reid",
    "Lacey", "Ward", "Cobb", "Ennis", "Ford", "Gale", "Irwin", "Judd", "Lowe", "Moss", "Oakes",
    "Pike", "Ryan", "Shaw", "Tate", "Vane", "York", "Amos", "Bell", "Dunn",
];

const JAPANESE_NAMES: [&str; 31] = [
    "Sato", "Mori", "Ito", "Kato", "Abe", "Ono", "Hara", "Ueda", "Goto", "Endo", "Aoki", "Wada",
    "Imai", "Kudo", "Noda", "Ota", "Sano", "Seki", "Toda", "Yano", "Baba", "Doi", "Fujii", "Hori",
    "Iida", "Kubo", "Miura", "Nagai", "Oda", "Saito", "Tani",
];

named! {
    pub enum Mission {
        Prisoner = "prisoner", "Take a prisoner";
        Outpost = "outpost", "The outpost";
        Crossing = "crossing", "The river crossing";
        Patrol = "patrol", "Aggressive patrol";
        Headquarters = "headquarters", "The headquarters";
    }
}

impl Mission {
    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub fn number(self) -> usize {
        self.position() + 1
    }

    /// The ground to be taken, in the missions that have any.
    pub fn objective(self) -> Option<&'static str> {
        match self {
            Self::Outpost => Some("the outpost"),
            Self::Crossing => Some("the crossing"),
            Self::Headquarters => Some("the headquarters"),
            Self::Prisoner | Self::Patrol => None,
        }
    }
}

/// A space on the campaign track. It lies in the defender's territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Space {
    pub attacker: Side,
    pub mission: Mission,
}

impl Space {
    /// From Port Moresby to Buna.
    pub fn all() -> impl Iterator<Item = Self> {
        let of = |attacker| Mission::ALL.iter().map(move |&mission| Self { attacker, mission });
        of(JAPANESE).rev().chain(of(AUSTRALIANS))
    }

    pub fn defender(self) -> Side {
        self.attacker.opponent()
    }

    /// Where a battle here leads. There is nothing beyond a captured headquarters.
    pub fn after(self, winner: Side) -> Option<Self> {
        let number = self.mission.number();
        if winner == self.attacker {
            return Some(Self { mission: Mission::numbered(number + 1)?, ..self });
        }
        Some(match Mission::numbered(number - 1) {
            Some(mission) => Self { mission, ..self },
            None => Self { attacker: winner, ..self },
        })
    }

    /// The villages of the real trail give the spaces their names.
    pub fn place(self) -> &'static str {
        let places = match self.attacker {
            AUSTRALIANS => ["Isurava", "Kokoda", "Wairopi", "Awala", "Buna"],
            JAPANESE => ["Myola", "Efogi", "Menari", "Ioribaiwa", "Port Moresby"],
        };
        places[self.mission as usize]
    }
}

// Places in the list of weapons.
pub const RIFLE: WeaponId = WeaponId(0);
pub const REVOLVER: WeaponId = WeaponId(1);
pub const SMG: WeaponId = WeaponId(2);
pub const LMG: WeaponId = WeaponId(3);
pub const MACHINE_GUN: WeaponId = WeaponId(4);
pub const MORTAR: WeaponId = WeaponId(5);
pub const GRENADE: WeaponId = WeaponId(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vehicle {
    Armour,
    Softskin,
}

impl Vehicle {
    pub fn of(model: Model) -> Option<Self> {
        [Self::Armour, Self::Softskin].into_iter().find(|vehicle| vehicle.model() == model)
    }

    pub fn arms(self) -> WeaponId {
        match self {
            Self::Armour => MACHINE_GUN,
            Self::Softskin => LMG,
        }
    }

    pub fn model(self) -> Model {
        match self {
            Self::Armour => Model::LIGHT_TANK,
            Self::Softskin => Model::TRUCK,
        }
    }
}

named! {
    pub enum Speed {
        Cautious = "cautious", "cautious";
        Normal = "normal", "normal";
        Fast = "fast", "fast";
    }
}

outcomes! {
    pub enum ToHit {
        Miss = "a miss", "a miss", Notable;
        Hit = "a hit", "a hit", Notable;
    }
}

outcomes! {
    /// Of a hand-to-hand fight.
    pub enum Winner {
        Australian = "The Australians win", "The Australians win", Notable;
        Japanese = "The Japanese win", "The Japanese win", Notable;
    }
}

outcomes! {
    pub enum Damage {
        Unharmed = "no harm", "no harm", Notable;
        Turret = "turret hit", "turret hit", Notable;
        Tracks = "tracks hit", "tracks hit", Notable;
        TurretAndTracks = "turret and tracks hit", "turret and tracks hit", Notable;
        Destroyed = "destroyed", "destroyed", Notable;
    }
}
