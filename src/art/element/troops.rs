//! The miniatures of each type of element, seen from above.

use crate::art::svg::Colour;
use crate::board::{Side, Troop};

pub struct Part {
    pub path: &'static str,
    pub paint: Paint,
    /// Of its stroke. A part with no width is filled.
    pub width: f32,
}

const fn fill(path: &'static str, paint: Paint) -> Part {
    Part { path, paint, width: 0.0 }
}

const fn stroke(path: &'static str, paint: Paint, width: f32) -> Part {
    Part { path, paint, width }
}

/// A colour for the blue side, and one for the red.
#[derive(Clone, Copy)]
pub struct Paint(u32, u32);

impl Paint {
    const fn plain(colour: u32) -> Self {
        Self(colour, colour)
    }

    pub fn for_side(self, side: Side) -> Colour {
        Colour(if side == Side::Blue { self.0 } else { self.1 })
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
const STEED: Paint = Paint(0xfffaf0, 0x2c2830);
const CLOAK: Paint = Paint(0xe0452f, 0xb07ce0);
const TRAPPER: Paint = Paint(0xfffaf0, 0x34303a);
const FEATHERS: Paint = Paint(0xfffaf0, 0x2c2434);
const HIDE: Paint = Paint(0xb4b8bd, 0x6b5648);

pub fn is_in_both_armies(troop: Troop) -> bool {
    matches!(troop, Troop::Hero | Troop::Knights | Troop::Flyers | Troop::Behemoth)
}

/// One miniature, and where its copies stand on the base.
pub fn miniatures(troop: Troop) -> (&'static [Part], &'static [(i8, i8)]) {
    const ALONE: &[(i8, i8)] = &[(0, 0)];
    const THREE: &[(i8, i8)] = &[(0, -12), (0, 0), (0, 12)];
    match troop {
        Troop::Hero => (HERO, ALONE),
        Troop::Blades => (BLADES, THREE),
        Troop::Spears => (SPEARS, &[(0, -15), (0, -8), (0, 0), (0, 7), (0, 14)]),
        Troop::Shooters => (SHOOTERS, THREE),
        Troop::Riders => (RIDERS, &[(0, -9), (0, 9)]),
        Troop::Knights => (KNIGHTS, THREE),
        Troop::Flyers => (FLYERS, ALONE),
        Troop::Behemoth => (BEHEMOTH, ALONE),
        Troop::Cleric => (CLERIC, ALONE),
        Troop::Hordes => {
            (HORDES, &[(-8, -13), (-7, 0), (-9, 12), (-1, -7), (0, 7), (6, -13), (7, 0), (6, 13)])
        }
        Troop::Beasts => (BEASTS, &[(-1, -12), (2, 0), (-1, 12)]),
        Troop::Warband => (WARBAND, &[(-1, -12), (1, 0), (-1, 12)]),
        Troop::Dragon => (DRAGON, ALONE),
        Troop::Baggage => (BAGGAGE, ALONE),
    }
}

const HERO: &[Part] = &[
    fill(
        "M-1-16L3-9L10-11L8-4L15 0L8 4L10 11L3 9L-1 16L-5 9L-12 11L-10 4L-16 0L-10-4L-12-11L-5-9Z",
        GOLD,
    ),
    stroke("M-12 0L-17 1", STEED, 2.6),
    fill(
        "M-13 0Q-13-5.5-6-5.5L4-4.5Q8-4 10-2.4L17-1.7V1.7L10 2.4Q8 4 4 4.5L-6 5.5Q-13 5.5-13 0Z",
        STEED,
    ),
    fill("M0-5L-10-7Q-7 0-10 7L0 5Z", CLOAK),
    stroke("M2 6L15 12", STEEL, 2.0),
    stroke("M0-4.6V4.6", IRON, 4.0),
    stroke("M.5 0h0", GOLD, 5.4),
];

const BLADES: &[Part] = &[
    stroke("M-2 4.4L8.5 1.4", STEEL, 2.2),
    stroke("M-1.5-1h0", STEEL, 9.0),
    stroke("M-1.5-1h0", GOLD, 2.4),
];

const SPEARS: &[Part] = &[
    stroke("M-2.6 0h0", IRON, 5.4),
    stroke("M-6 1.6H11", ASH, 1.5),
    fill("M10 0L15.5 1.6L10 3.2Z", STEEL),
];

const SHOOTERS: &[Part] = &[
    stroke("M-4.4 0h0", FOREST, 8.0),
    stroke("M.5-5.4Q10 0 .5 5.4", GOLD, 1.9),
    stroke("M-1 0H10", LINEN, 0.8),
];

const RIDERS: &[Part] = &[
    stroke("M-10 0L-13.5 1", WOOD, 2.0),
    fill("M-11 0Q-11-4.6-5-4.6L2-4Q5-3.4 7-2L13-1.5V1.5L7 2Q5 3.4 2 4L-5 4.6Q-11 4.6-11 0Z", BAY),
    stroke("M-1.5-4V4", CANVAS, 3.4),
    stroke("M-1 0h0", WOOD, 4.2),
];

const KNIGHTS: &[Part] = &[
    fill("M-12.5-4.6H4L12-1.6V1.6L4 4.6H-12.5Z", TRAPPER),
    fill("M-11-3.4h3.4v6.8H-11Z", GOLD),
    stroke("M-7 3.6H20", GOLD, 1.3),
    stroke("M-1.5 0h0", STEEL, 5.6),
];

const FLYERS: &[Part] = &[
    fill("M-4 0L-13-4.5L-11 0L-13 4.5Z", FEATHERS),
    fill(
        "M5 0Q12-10 1-23L-1-17L-5-18L-3-12L-7-12L-4-6L-5 0L-4 6L-7 12L-3 12L-5 18L-1 17L1 23Q12 10 5 0Z",
        FEATHERS,
    ),
    fill("M9-1.8L15 0L9 1.8Z", GOLD),
    stroke("M-5 0H8", BAY, 4.0),
];

const BEHEMOTH: &[Part] = &[
    stroke("M9-4.5Q17-10 21-5M9 4.5Q17 10 21 5", LINEN, 2.0),
    stroke("M-6 0H-3", HIDE, 22.0),
    fill("M8-3Q9-17 1-16Q0-8 3-3ZM8 3Q9 17 1 16Q0 8 3 3Z", HIDE),
    stroke("M10 0H17l2 1.5", HIDE, 3.6),
    stroke("M7.5 0h0", HIDE, 10.5),
    fill("M-12-5.5H-3V5.5H-12Z", GOLD),
];

const CLERIC: &[Part] = &[
    stroke("M-5-13h0M-5 13h0", CANVAS, 7.0),
    stroke("M-1 0h0", LINEN, 21.0),
    stroke("M-11 0H12M4-7.5V7.5", GOLD, 3.6),
];

const HORDES: &[Part] = &[fill("M-1-5.4L2 0L-1 5.4L-2 0Z", GOBLIN), stroke("M0 0h0", GOBLIN, 6.0)];

const BEASTS: &[Part] = &[
    stroke("M-7 0Q-11-3-13 0M-5-2l-3-3M-5 2l-3 3M2-2l3-3M2 2l3 3", PELT, 1.5),
    fill(
        "M-9 0Q-8-3.4-3-2.8L3-3.8L5-2.4L4.5-4.6L8-2.4L13.5 0L8 2.4L4.5 4.6L5 2.4L3 3.8L-3 2.8Q-8 3.4-9 0Z",
        PELT,
    ),
];

const WARBAND: &[Part] = &[
    stroke("M-2 3.4H9", WOOD, 1.3),
    fill("M4.4 3.4L3-1.4Q7-3 10-1.4L8 3.4Z", STEEL),
    stroke("M-2.5-3.2V3.2", SKIN, 5.0),
    stroke("M-3 0h0", GINGER, 5.6),
];

const DRAGON: &[Part] = &[
    stroke("M-8 0Q-17 7-21 1T-28 0", SCALES, 3.0),
    fill(
        "M8-2L15-14L2-27Q3-19-6-21Q-3-14-11-13Q-5-8-7-2ZM8 2L15 14L2 27Q3 19-6 21Q-3 14-11 13Q-5 8-7 2Z",
        WING,
    ),
    stroke("M7-2L14-14L2-26M7 2L14 14L2 26", SCALES, 1.5),
    stroke("M7 0H18", SCALES, 4.4),
    stroke("M-8 0H6", SCALES, 8.6),
    fill("M25 0L31-4L29.5-1L34 0L29.5 1L31 4Z", GOLD),
    fill("M14-5L20-3.4L27-1.4V1.4L20 3.4L14 5L17 0Z", SCALES),
    stroke("M-8 0h0M-3 0h0M2 0h0M7 0h0", GOLD, 1.6),
];

const BAGGAGE: &[Part] = &[
    stroke("M-14-13h5M-2-13h5M-14 13h5M-2 13h5", WOOD, 2.8),
    stroke("M9-5H14M9 5H14", BAY, 5.6),
    stroke("M12-8V8", WOOD, 1.2),
    fill("M-16-10.5H5V10.5H-16Z", CANVAS),
    stroke("M-10.7-10V10M-5.5-10V10M-.3-10V10", CANVAS, 0.1),
];
