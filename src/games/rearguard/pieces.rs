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
        FIGHTING = stock::FIGHTING.means("It is locked in close combat, and cannot move or turn.");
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
    // In the order of `Troop`. On a phone a base is some twenty pixels wide, so each type is told by
    // one bold shape and one colour: a hedge of spears, three bows, a green mob, a pair of wings.
    miniatures {
        HERO = Miniature::new("hero", &[
            Part::fill(
                "M-1-16L3-9L10-11L8-4L15 0L8 4L10 11L3 9L-1 16L-5 9L-12 11L-10 4L-16 0L-10-4L-12-11L-5-9Z",
                GOLD,
            ),
            Part::stroke("M-12 0L-17 1", STEED, 2.6),
            Part::fill(
                "M-13 0Q-13-5.5-6-5.5L4-4.5Q8-4 10-2.4L17-1.7V1.7L10 2.4Q8 4 4 4.5L-6 5.5Q-13 5.5-13 0Z",
                STEED,
            ),
            Part::fill("M0-5L-10-7Q-7 0-10 7L0 5Z", CLOAK),
            Part::stroke("M2 6L15 12", STEEL, 2.0),
            Part::stroke("M0-4.6V4.6", IRON, 4.0),
            Part::stroke("M.5 0h0", GOLD, 5.4),
        ]).gilded_for(EVALON);
        BLADES = Miniature::new("blades", &[
            Part::stroke("M-2 4.4L8.5 1.4", STEEL, 2.2),
            Part::stroke("M-1.5-1h0", STEEL, 9.0),
            Part::stroke("M-1.5-1h0", GOLD, 2.4),
        ]).at(ABREAST);
        SPEARS = Miniature::new("spears", &[
            Part::stroke("M-2.6 0h0", IRON, 5.4),
            Part::stroke("M-6 1.6H11", ASH, 1.5),
            Part::fill("M10 0L15.5 1.6L10 3.2Z", STEEL),
        ]).at(&[(0, -15), (0, -8), (0, 0), (0, 7), (0, 14)]);
        SHOOTERS = Miniature::new("shooters", &[
            Part::stroke("M-4.4 0h0", FOREST, 8.0),
            Part::stroke("M.5-5.4Q10 0 .5 5.4", GOLD, 1.9),
            Part::stroke("M-1 0H10", LINEN, 0.8),
        ]).at(ABREAST);
        RIDERS = Miniature::new("riders", &[
            Part::stroke("M-10 0L-13.5 1", WOOD, 2.0),
            Part::fill(
                "M-11 0Q-11-4.6-5-4.6L2-4Q5-3.4 7-2L13-1.5V1.5L7 2Q5 3.4 2 4L-5 4.6Q-11 4.6-11 0Z",
                BAY,
            ),
            Part::stroke("M-1.5-4V4", CANVAS, 3.4),
            Part::stroke("M-1 0h0", WOOD, 4.2),
        ]).at(&[(0, -9), (0, 9)]);
        KNIGHTS = Miniature::new("knights", &[
            Part::fill("M-12.5-4.6H4L12-1.6V1.6L4 4.6H-12.5Z", TRAPPER),
            Part::fill("M-11-3.4h3.4v6.8H-11Z", GOLD),
            Part::stroke("M-7 3.6H20", GOLD, 1.3),
            Part::stroke("M-1.5 0h0", STEEL, 5.6),
        ]).at(ABREAST);
        FLYERS = Miniature::new("flyers", &[
            Part::fill("M-4 0L-13-4.5L-11 0L-13 4.5Z", FEATHERS),
            Part::fill(
                "M5 0Q12-10 1-23L-1-17L-5-18L-3-12L-7-12L-4-6L-5 0L-4 6L-7 12L-3 12L-5 18L-1 17L1 23Q12 10 5 0Z",
                FEATHERS,
            ),
            Part::fill("M9-1.8L15 0L9 1.8Z", GOLD),
            Part::stroke("M-5 0H8", BAY, 4.0),
        ]);
        BEHEMOTH = Miniature::new("behemoth", &[
            Part::stroke("M9-4.5Q17-10 21-5M9 4.5Q17 10 21 5", LINEN, 2.0),
            Part::stroke("M-6 0H-3", HIDE, 22.0),
            Part::fill("M8-3Q9-17 1-16Q0-8 3-3ZM8 3Q9 17 1 16Q0 8 3 3Z", HIDE),
            Part::stroke("M10 0H17l2 1.5", HIDE, 3.6),
            Part::stroke("M7.5 0h0", HIDE, 10.5),
            Part::fill("M-12-5.5H-3V5.5H-12Z", GOLD),
        ]);
        CLERIC = Miniature::new("cleric", &[
            Part::stroke("M-5-13h0M-5 13h0", CANVAS, 7.0),
            Part::stroke("M-1 0h0", LINEN, 21.0),
            Part::stroke("M-11 0H12M4-7.5V7.5", GOLD, 3.6),
        ]);
        HORDES = Miniature::new("hordes", &[
            Part::fill("M-1-5.4L2 0L-1 5.4L-2 0Z", GOBLIN),
            Part::stroke("M0 0h0", GOBLIN, 6.0),
        ]).at(&[(-8, -13), (-7, 0), (-9, 12), (-1, -7), (0, 7), (6, -13), (7, 0), (6, 13)]);
        BEASTS = Miniature::new("beasts", &[
            Part::stroke("M-7 0Q-11-3-13 0M-5-2l-3-3M-5 2l-3 3M2-2l3-3M2 2l3 3", PELT, 1.5),
            Part::fill(
                "M-9 0Q-8-3.4-3-2.8L3-3.8L5-2.4L4.5-4.6L8-2.4L13.5 0L8 2.4L4.5 4.6L5 2.4L3 3.8L-3 2.8Q-8 3.4-9 0Z",
                PELT,
            ),
        ]).at(&[(-1, -12), (2, 0), (-1, 12)]);
        WARBAND = Miniature::new("warband", &[
            Part::stroke("M-2 3.4H9", WOOD, 1.3),
            Part::fill("M4.4 3.4L3-1.4Q7-3 10-1.4L8 3.4Z", STEEL),
            Part::stroke("M-2.5-3.2V3.2", SKIN, 5.0),
            Part::stroke("M-3 0h0", GINGER, 5.6),
        ]).at(&[(-1, -12), (1, 0), (-1, 12)]);
        DRAGON = Miniature::new("dragon", &[
            Part::stroke("M-8 0Q-17 7-21 1T-28 0", SCALES, 3.0),
            Part::fill(
                "M8-2L15-14L2-27Q3-19-6-21Q-3-14-11-13Q-5-8-7-2ZM8 2L15 14L2 27Q3 19-6 21Q-3 14-11 13Q-5 8-7 2Z",
                WING,
            ),
            Part::stroke("M7-2L14-14L2-26M7 2L14 14L2 26", SCALES, 1.5),
            Part::stroke("M7 0H18", SCALES, 4.4),
            Part::stroke("M-8 0H6", SCALES, 8.6),
            Part::fill("M25 0L31-4L29.5-1L34 0L29.5 1L31 4Z", GOLD),
            Part::fill("M14-5L20-3.4L27-1.4V1.4L20 3.4L14 5L17 0Z", SCALES),
            Part::stroke("M-8 0h0M-3 0h0M2 0h0M7 0h0", GOLD, 1.6),
        ]);
        BAGGAGE = Miniature::new("baggage", &[
            Part::stroke("M-14-13h5M-2-13h5M-14 13h5M-2 13h5", WOOD, 2.8),
            Part::stroke("M9-5H14M9 5H14", BAY, 5.6),
            Part::stroke("M12-8V8", WOOD, 1.2),
            Part::fill("M-16-10.5H5V10.5H-16Z", CANVAS),
            Part::stroke("M-10.7-10V10M-5.5-10V10M-.3-10V10", CANVAS, 0.1),
        ]);
    }
}

const STEEL: Paint = Paint::plain(0xe4eaee);
const IRON: Paint = Paint::plain(0x9aa6ae);
const GOLD: Paint = Paint::plain(0xffd451);
const WOOD: Paint = Paint::plain(0x8a5a2c);
const ASH: Paint = Paint::plain(0xffeab0);
const LINEN: Paint = Paint::plain(0xfffaf0);
const CANVAS: Paint = Paint::plain(0xecdcae);
const SKIN: Paint = Paint::plain(0xf3c79c);
const FOREST: Paint = Paint::plain(0x6fc04e);
const GOBLIN: Paint = Paint::plain(0xa6d04a);
const GINGER: Paint = Paint::plain(0xff9a2a);
const PELT: Paint = Paint::plain(0xb9bcc0);
const SCALES: Paint = Paint::plain(0x3f9a4e);
const WING: Paint = Paint::plain(0x8fd070);
const BAY: Paint = Paint::plain(0xd9964e);
const STEED: Paint = Paint { blue: 0xfffaf0, red: 0x2c2830 };
const CLOAK: Paint = Paint { blue: 0xe0452f, red: 0xb07ce0 };
const TRAPPER: Paint = Paint { blue: 0xfffaf0, red: 0x34303a };
const FEATHERS: Paint = Paint { blue: 0xfffaf0, red: 0x2c2434 };
const HIDE: Paint = Paint { blue: 0xb4b8bd, red: 0x6b5648 };
const ABREAST: &[(i8, i8)] = &[(0, -12), (0, 0), (0, 12)];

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
