//! What the game is played with: sides, markers, counters, and each type of element with its miniature.

use crate::board::badge::*;
use crate::rulebook::prelude::*;

pub const ARMY: Side = Side::Blue;
pub const PURSUIT: Side = Side::Red;

/// He is always the first figure placed.
pub const EVALON: FigureId = FigureId(0);

pieces! {
    markers {
        ESCAPED = stock::ESCAPED.means("It has crossed the bridge.");
        FIGHTING = stock::FIGHTING.means("It is locked in close combat, and can move only to break off from a slower enemy.");
        RALLIED = marker("rallied", "Rallied")
            .badge(SHIELD, BRACKEN, BANNER, IVORY, 1.8)
            .means("It needs an order each turn, or a place in Evalon’s group, or it runs again.");
        ACTED = stock::ACTED.means("It has had its order for this turn.");
    }
    counters {
        /// On an element waiting off the table: where it will come on.
        ENTRY_POINT = counter("entry-point")
            .along_the_edge()
            .means("It is waiting behind the edge, and comes on about here when its side moves.");
    }
    // In the order of `Troop`.
    miniatures {
        HERO = fantasy::HERO.gilded_for(EVALON);
        BLADES = fantasy::BLADES;
        SPEARS = fantasy::SPEARS;
        SHOOTERS = fantasy::SHOOTERS;
        RIDERS = fantasy::RIDERS;
        KNIGHTS = fantasy::KNIGHTS;
        FLYERS = fantasy::FLYERS;
        BEHEMOTH = fantasy::BEHEMOTH;
        CLERIC = fantasy::CLERIC;
        HORDES = fantasy::HORDES;
        BEASTS = fantasy::BEASTS;
        WARBAND = fantasy::WARBAND;
        DRAGON = fantasy::DRAGON;
        BAGGAGE = fantasy::BAGGAGE;
    }
}

named! {
    /// The types of element in a fantasy army.
    pub enum Troop {
        Hero = "hero", "Hero";
        Blades = "blades", "Blades";
        Spears = "spears", "Spears";
        Shooters = "shooters", "Shooters";
        Riders = "riders", "Riders";
        Knights = "knights", "Knights";
        Flyers = "flyers", "Flyers";
        Behemoth = "behemoth", "Behemoth";
        Cleric = "cleric", "Cleric";
        Hordes = "hordes", "Hordes";
        Beasts = "beasts", "Beasts";
        Warband = "warband", "Warband";
        Dragon = "dragon", "Dragon";
        Baggage = "baggage", "Baggage";
    }
}

impl Troop {
    pub fn of(figure: &Figure) -> Option<Self> {
        Self::ALL.iter().copied().find(|troop| troop.model() == figure.model)
    }

    pub fn model(self) -> Model {
        PIECES.miniatures[self.position()].model
    }

    pub fn class(self) -> Class {
        match self {
            Self::Hero | Self::Riders | Self::Knights | Self::Behemoth | Self::Beasts => {
                Class::Mounted
            }
            Self::Flyers | Self::Dragon => Class::Aerial,
            _ => Class::Foot,
        }
    }
}

named! {
    pub enum Class {
        Foot = "foot", "Foot";
        Mounted = "mounted", "Mounted";
        Aerial = "aerial", "Aerial";
    }
}
