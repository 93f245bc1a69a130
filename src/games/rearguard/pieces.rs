//! The sides, the markers and counters, and the types of element.

use super::display::miniatures;
use crate::board::badge::*;
use crate::rulebook::prelude::*;

pub const ARMY: Side = Side::Blue;
pub const PURSUIT: Side = Side::Red;

/// He is always the first figure placed.
pub const EVALON: FigureId = FigureId(0);

pieces! {
    markers {
        ESCAPED = stock::ESCAPED;
        FIGHTING = stock::FIGHTING;
        RALLIED = marker("rallied", "Rallied").badge(SHIELD, BRACKEN, BANNER, IVORY, 1.8);
        ACTED = stock::ACTED;
    }
    counters {
        /// On an element waiting off the table: where it will come on.
        ENTRY_POINT = counter("entry-point").along_the_edge();
    }
    // In the order of `Troop`.
    miniatures {
        HERO = miniatures::HERO.gilded_for(EVALON);
        BLADES = miniatures::BLADES;
        SPEARS = miniatures::SPEARS;
        SHOOTERS = miniatures::SHOOTERS;
        RIDERS = miniatures::RIDERS;
        KNIGHTS = miniatures::KNIGHTS;
        FLYERS = miniatures::FLYERS;
        BEHEMOTH = miniatures::BEHEMOTH;
        CLERIC = miniatures::CLERIC;
        HORDES = miniatures::HORDES;
        BEASTS = miniatures::BEASTS;
        WARBAND = miniatures::WARBAND;
        DRAGON = miniatures::DRAGON;
        BAGGAGE = miniatures::BAGGAGE;
    }
}

/// The types of element in a fantasy army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Troop {
    Hero,
    Blades,
    Spears,
    Shooters,
    Riders,
    Knights,
    Flyers,
    Behemoth,
    Cleric,
    Hordes,
    Beasts,
    Warband,
    Dragon,
    Baggage,
}

impl Troop {
    pub const ALL: [Self; 14] = [
        Self::Hero,
        Self::Blades,
        Self::Spears,
        Self::Shooters,
        Self::Riders,
        Self::Knights,
        Self::Flyers,
        Self::Behemoth,
        Self::Cleric,
        Self::Hordes,
        Self::Beasts,
        Self::Warband,
        Self::Dragon,
        Self::Baggage,
    ];

    pub fn model(self) -> Model {
        PIECES.miniatures[self as usize].model
    }

    pub fn of(figure: &Figure) -> Option<Self> {
        Self::ALL.into_iter().find(|troop| troop.model() == figure.model)
    }
}
