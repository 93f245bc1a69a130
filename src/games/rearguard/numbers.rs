//! Every number in the game, as one value that rules, odds, bots and rule page all read.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::troops::{self, Class};
use crate::board::Troop;
use crate::chance::Die;
use crate::geometry::Length;
use crate::rulebook::{HouseRules, Impossible};

/// A hundred paces are an inch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Paces(pub u16);

impl Paces {
    /// To the nearest ten.
    pub fn about(mm: f64) -> Self {
        Self((mm / 2.54).round() as u16 * 10)
    }

    pub fn length(self) -> Length {
        Length::inches(self.0.into()) / 100
    }

    pub fn in_mm(self) -> f64 {
        self.length().in_mm()
    }
}

impl fmt::Display for Paces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} paces", self.0)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Numbers {
    /// In the order of [`Troop::ALL`].
    pub troops: Vec<Profile>,
    /// What each heart and each spade brings, from the ace to the king.
    pub hearts: Vec<Arrival>,
    pub spades: Vec<Arrival>,
    pub baggage: u8,
    pub pips: Pips,
    pub combat: Combat,
    /// The share of the best score, in hundredths, that counts as a win.
    pub winning_share: u8,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Profile {
    pub ap: u8,
    pub against_foot: i8,
    pub against_others: i8,
    pub good_going: Paces,
    pub bad_going: Paces,
    pub road: Paces,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub count: u8,
    pub troop: Troop,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pips {
    /// Of the die.
    pub sides: u8,
    pub command: Paces,
    pub rally: u8,
    pub order: u8,
    pub aerial: u8,
    pub out_of_command: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Combat {
    pub general: i8,
    pub uphill: i8,
    pub second_rank: i8,
    pub flank: i8,
    pub rear: i8,
    pub bad_going: i8,
    pub shot_in_woods: i8,
    pub each_helper: i8,
    pub most_helpers: u8,
    pub range: Paces,
    pub flight: Paces,
}

impl Numbers {
    pub const COMBAT_DIE: Die = Die::sided(6);
    pub const ENTRY_DICE: Die = Die::Total { dice: 2, sides: 12 };
    /// No game as printed comes near it, but house rules can make a stalemate.
    pub const NIGHTFALL: u16 = 100;

    pub fn with(house_rules: &HouseRules) -> Result<Self, Impossible> {
        house_rules.applied_to(Self::standard())
    }

    pub fn of(&self, troop: Troop) -> &Profile {
        &self.troops[troop as usize]
    }

    /// In good going, in bad and along a road. Whatever the house rules, bad going is never
    /// quicker than good, nor a road slower.
    pub fn paces(&self, troop: Troop) -> [Paces; 3] {
        let Profile { good_going, bad_going, road, .. } = *self.of(troop);
        match troops::class(troop) {
            Class::Aerial => [good_going; 3],
            _ => [good_going, bad_going.min(good_going), road.max(good_going)],
        }
    }

    pub fn ap_of(&self, arrival: Arrival) -> u16 {
        u16::from(arrival.count) * u16::from(self.of(arrival.troop).ap)
    }

    /// Evalon, the baggage and every heart.
    pub fn best_score(&self) -> u16 {
        let at_the_start = [(1, Troop::Hero), (self.baggage, Troop::Baggage)].map(arrival);
        at_the_start.iter().chain(&self.hearts).map(|&arrival| self.ap_of(arrival)).sum()
    }

    pub fn winning_score(&self) -> u16 {
        (u32::from(self.best_score()) * u32::from(self.winning_share)).div_ceil(100) as u16
    }

    fn standard() -> Self {
        Self {
            troops: Troop::ALL.map(profile).into(),
            hearts: HEARTS.map(arrival).into(),
            spades: SPADES.map(arrival).into(),
            baggage: 12,
            pips: Pips {
                sides: 6,
                command: Paces(600),
                rally: 2,
                order: 1,
                aerial: 1,
                out_of_command: 1,
            },
            combat: Combat {
                general: 1,
                uphill: 1,
                second_rank: 1,
                flank: -1,
                rear: -1,
                bad_going: -2,
                shot_in_woods: 2,
                each_helper: -1,
                most_helpers: 2,
                range: Paces(200),
                flight: Paces(600),
            },
            winning_share: 50,
        }
    }
}

fn arrival((count, troop): (u8, Troop)) -> Arrival {
    Arrival { count, troop }
}

fn profile(troop: Troop) -> Profile {
    let (ap, [against_foot, against_others], paces) = match troop {
        Troop::Hero => (4, [5, 5], [500, 200, 500]),
        Troop::Blades => (2, [5, 3], [200, 200, 400]),
        Troop::Spears => (2, [4, 4], [200, 200, 400]),
        Troop::Shooters => (2, [3, 4], [300, 300, 400]),
        Troop::Riders => (2, [3, 3], [500, 200, 500]),
        Troop::Knights => (2, [3, 4], [300, 200, 400]),
        Troop::Flyers => (2, [2, 2], [1200; 3]),
        Troop::Behemoth => (4, [4, 5], [300, 200, 400]),
        Troop::Cleric => (3, [4, 4], [200, 200, 400]),
        Troop::Hordes => (1, [2, 2], [200, 200, 400]),
        Troop::Beasts => (2, [3, 4], [400, 400, 400]),
        Troop::Warband => (2, [3, 3], [200, 200, 400]),
        Troop::Dragon => (4, [6, 6], [1200; 3]),
        Troop::Baggage => (2, [2, 2], [200, 0, 300]),
    };
    let [good_going, bad_going, road] = paces.map(Paces);
    Profile { ap, against_foot, against_others, good_going, bad_going, road }
}

const HEARTS: [(u8, Troop); 13] = [
    (1, Troop::Cleric),
    (1, Troop::Spears),
    (2, Troop::Shooters),
    (1, Troop::Blades),
    (2, Troop::Spears),
    (2, Troop::Shooters),
    (1, Troop::Riders),
    (2, Troop::Blades),
    (1, Troop::Knights),
    (2, Troop::Knights),
    (1, Troop::Flyers),
    (1, Troop::Behemoth),
    (1, Troop::Hero),
];

const SPADES: [(u8, Troop); 13] = [
    (1, Troop::Dragon),
    (2, Troop::Hordes),
    (3, Troop::Hordes),
    (2, Troop::Beasts),
    (1, Troop::Riders),
    (3, Troop::Beasts),
    (2, Troop::Warband),
    (2, Troop::Riders),
    (4, Troop::Hordes),
    (2, Troop::Knights),
    (1, Troop::Flyers),
    (1, Troop::Behemoth),
    (1, Troop::Hero),
];
