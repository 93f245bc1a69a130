//! What each type of element is, apart from its numbers.

use super::geometry::FRONT;
use super::pieces::Troop;
use crate::board::Base;
use crate::geometry::Length;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Foot,
    Mounted,
    Aerial,
}

impl Class {
    pub fn name(self) -> &'static str {
        match self {
            Self::Foot => "Foot",
            Self::Mounted => "Mounted",
            Self::Aerial => "Aerial",
        }
    }
}

pub fn name(troop: Troop) -> &'static str {
    match troop {
        Troop::Hero => "Hero",
        Troop::Blades => "Blades",
        Troop::Spears => "Spears",
        Troop::Shooters => "Shooters",
        Troop::Riders => "Riders",
        Troop::Knights => "Knights",
        Troop::Flyers => "Flyers",
        Troop::Behemoth => "Behemoth",
        Troop::Cleric => "Cleric",
        Troop::Hordes => "Hordes",
        Troop::Beasts => "Beasts",
        Troop::Warband => "Warband",
        Troop::Dragon => "Dragon",
        Troop::Baggage => "Baggage",
    }
}

pub fn class(troop: Troop) -> Class {
    match troop {
        Troop::Hero | Troop::Riders | Troop::Knights | Troop::Behemoth | Troop::Beasts => {
            Class::Mounted
        }
        Troop::Flyers | Troop::Dragon => Class::Aerial,
        _ => Class::Foot,
    }
}

/// Of its base, in millimetres.
pub fn depth(troop: Troop) -> u8 {
    match troop {
        Troop::Blades | Troop::Spears => 15,
        Troop::Shooters | Troop::Warband => 20,
        Troop::Hero | Troop::Behemoth | Troop::Baggage => 40,
        Troop::Dragon => 60,
        _ => 30,
    }
}

pub fn base(troop: Troop) -> Base {
    Base::Rectangle { front: Length::mm(FRONT as i32), depth: Length::mm(depth(troop).into()) }
}

pub fn is_at_home_in_bad_going(troop: Troop) -> bool {
    matches!(troop, Troop::Shooters | Troop::Warband | Troop::Beasts)
}

pub fn fights_in_two_ranks(troop: Troop) -> bool {
    matches!(troop, Troop::Spears | Troop::Warband)
}

pub fn follows_up(troop: Troop) -> bool {
    matches!(troop, Troop::Knights | Troop::Behemoth | Troop::Beasts | Troop::Warband)
}
