//! The miniatures of a fantasy army, for any game to pick from.
//!
//! On a phone a base is under twenty pixels wide, so each is one bold shape in one colour, the same
//! on both sides, and keeps within its base.

use super::{Miniature, Paint, Part};

/// A rider on a gold star.
#[rustfmt::skip]
pub const HERO: Miniature = Miniature::new("hero", &[
    Part::fill(
        "M0-16L3.4-8.3L11.3-11.3L8.3-3.4L16 0L8.3 3.4L11.3 11.3L3.4 8.3L0 16L-3.4 8.3\
        L-11.3 11.3L-8.3 3.4L-16 0L-8.3-3.4L-11.3-11.3L-3.4-8.3Z",
        GOLD,
    ),
    Part::fill(
        "M-10 0Q-10-4-5-4L3-3.4Q6-3 7.5-1.8L12.5-1.3V1.3L7.5 1.8Q6 3 3 3.4L-5 4\
        Q-10 4-10 0Z",
        STEED,
    ),
    Part::fill("M0-3.6L-7-5Q-5 0-7 5L0 3.6Z", CLOAK),
    Part::stroke("M1 4L9 9", STEEL, 1.3),
    Part::stroke("M.5 0h0", GOLD, 4.4),
]).drawn_for(40, 40);

/// A white sword.
#[rustfmt::skip]
pub const BLADES: Miniature = Miniature::new("blades", &[
    Part::stroke("M-.4 9V16", WOOD, 2.6),
    Part::fill("M-.4-18.5L2.6-13V9H-3.4V-13Z", LINEN),
    Part::fill("M-.4-18.5L2.6-13V9H-.4Z", STEEL).soft(),
    Part::stroke("M-4.8 9.5H4M-.4 16.6h0", GOLD, 2.6),
]).drawn_for(40, 15);

/// Three yellow spearheads.
#[rustfmt::skip]
pub const SPEARS: Miniature = Miniature::new("spears", &[
    Part::stroke("M-6.2 0H0", ASH, 2.2),
    Part::fill("M-4.4 0L-3-4.6Q2-3.4 7.4 0Q2 3.4-3 4.6Z", ASH),
    Part::fill("M-4.4 0H7.4Q2 3.4-3 4.6Z", GOLD).soft(),
]).drawn_for(40, 15).at(&[(0, -12), (0, 0), (0, 12)]);

/// A green bow.
#[rustfmt::skip]
pub const SHOOTERS: Miniature = Miniature::new("shooters", &[
    Part::stroke("M-5-16L-7.4 0L-5 16", LINEN, 0.7).soft(),
    Part::fill("M-6-17.5Q4.6-13 4.6 0Q4.6 13-6 17.5Q-.8 9-.8 0Q-.8-9-6-17.5Z", MINT),
    Part::stroke("M-7.4 0H6", LINEN, 1.5),
    Part::fill("M5-2.8L9.6 0L5 2.8Z", LINEN),
]).drawn_for(40, 20);

/// An orange horse's head.
#[rustfmt::skip]
pub const RIDERS: Miniature = Miniature::new("riders", &[
    Part::stroke("M10.5-.5Q7-13-10-13", WOOD, 4.0),
    Part::fill(
        "M-12.5-12Q4-13 9.5-2.5L13.5-1L9.5 2.5Q6 8-1.5 16Q-6 16-6.5 11.5L-2.5 6.5L-2 2\
        Q-7 3-12.5 8Z",
        BAY,
    ),
    Part::stroke("M4 3.4h0M-3 13.4h0", PELT, 1.9).soft(),
    Part::stroke("M1.5 11.5L-3.4 8M-1 9.6Q-2-2-11-7", WOOD, 0.9).soft(),
]).drawn_for(40, 30);

/// A violet shield.
#[rustfmt::skip]
pub const KNIGHTS: Miniature = Miniature::new("knights", &[
    Part::fill("M-11.5-13H-2Q8-12 13.4 0Q8 12-2 13H-11.5Z", VIOLET),
    Part::fill("M-8-13H-2.6L5 0L-2.6 13H-8L-.4 0Z", LINEN).soft(),
    Part::stroke("M-7.4 0h0", PLUM, 4.0).soft(),
]).drawn_for(40, 30);

/// A pair of pale blue wings.
#[rustfmt::skip]
pub const FLYERS: Miniature = Miniature::new("flyers", &[
    Part::fill("M-3 0L-12.5-5L-10.5 0L-12.5 5Z", FEATHERS),
    Part::fill(
        "M5 0Q13-9 1-19L0-14.5L-4.5-15.5L-2.5-10.5L-6.5-10L-3.5-5L-4 0L-3.5 5L-6.5 10\
        L-2.5 10.5L-4.5 15.5L0 14.5L1 19Q13 9 5 0Z",
        FEATHERS,
    ),
    Part::stroke("M4.6-3Q8-9 2.4-15M4.6 3Q8 9 2.4 15", LINEN, 1.8).soft(),
    Part::fill("M9-1.8L14 0L9 1.8Z", GOLD),
    Part::stroke("M-4 0H8", LINEN, 4.2),
]).drawn_for(40, 30);

/// A grey elephant.
#[rustfmt::skip]
pub const BEHEMOTH: Miniature = Miniature::new("behemoth", &[
    Part::stroke("M9-4.5Q15-10 18-6M9 4.5Q15 10 18 6", LINEN, 2.2),
    Part::stroke("M-6.5 0H-3", HIDE, 22.0),
    Part::fill("M9-3Q10-18 1-17Q-1-8 3-3ZM9 3Q10 18 1 17Q-1 8 3 3Z", HIDE),
    Part::stroke("M10 0H16l1.6 1.5", HIDE, 3.8),
    Part::stroke("M7 0h0", HIDE, 10.5),
    Part::stroke("M9.4-3h0M9.4 3h0", PELT, 1.3).soft(),
    Part::fill("M-11.5-4H-4V4H-11.5Z", CLOAK),
]).drawn_for(40, 40);

/// A white cross.
#[rustfmt::skip]
pub const CLERIC: Miniature = Miniature::new("cleric", &[
    Part::stroke("M-9 0a8.6 8.6 0 1 0 17.2 0A8.6 8.6 0 1 0-9 0", GOLD, 1.3).soft(),
    Part::fill(
        "M-3.2-2.8L-5-15H4.2L2.4-2.8L12-4.6V4.6L2.4 2.8L4.2 15H-5L-3.2 2.8L-12.8 4.6V-4.6Z",
        LINEN,
    ),
    Part::stroke("M-.4 0h0", GOLD, 3.4).soft(),
]).drawn_for(40, 30);

/// Five lime-green heads.
#[rustfmt::skip]
pub const HORDES: Miniature = Miniature::new("hordes", &[
    Part::fill(
        "M-2.6-6.4L1.6-3.6Q4.4-2.4 4.4 0T1.6 3.6L-2.6 6.4L-2.4 3.4Q-6 0-2.4-3.4Z",
        GOBLIN,
    ),
    Part::stroke("M2-1.5h0M2 1.5h0", PELT, 1.1).soft(),
]).drawn_for(40, 30).at(&[(-7, -12), (6, -12), (-1, 0), (-7, 12), (6, 12)]);

/// A black wolf's mask.
#[rustfmt::skip]
pub const BEASTS: Miniature = Miniature::new("beasts", &[
    Part::fill(
        "M-13-13L-3-11L0-14L4.5-6L13.5-2.6V2.6L4.5 6L0 14L-3 11L-13 13L-8 4.5V-4.5Z",
        PELT,
    ),
    Part::fill("M-10-10.8L-4.6-9.4L-7-6ZM-10 10.8L-4.6 9.4L-7 6ZM1 0L10-2.4V2.4Z", GRIZZLE)
        .soft(),
    Part::fill("M-2.6-7.6L1.6-6L1.4-2.4ZM-2.6 7.6L1.6 6L1.4 2.4Z", GOLD).soft(),
]).drawn_for(40, 30);

/// A pink double axe.
#[rustfmt::skip]
pub const WARBAND: Miniature = Miniature::new("warband", &[
    Part::stroke("M-8.4 0H8", CANVAS, 2.2),
    Part::fill(
        "M-2.4 0Q-2.4-8-7.6-13Q-.4-20 6.8-13Q1.6-8 1.6 0T6.8 13\
        Q-.4 20-7.6 13Q-2.4 8-2.4 0Z",
        COPPER,
    ),
    Part::stroke("M-5.4-13Q-.4-17.4 4.6-13M-5.4 13Q-.4 17.4 4.6 13", LINEN, 1.4).soft(),
]).drawn_for(40, 20);

/// Green, and the longest of all.
#[rustfmt::skip]
pub const DRAGON: Miniature = Miniature::new("dragon", &[
    Part::stroke("M-10 0Q-17 7-21 1T-27 0", SCALES, 3.2),
    Part::fill(
        "M6-2L13-11L1-19.4Q0-15-8-17.5Q-6-12-15-11Q-8-7-9-2Z\
        M6 2L13 11L1 19.4Q0 15-8 17.5Q-6 12-15 11Q-8 7-9 2Z",
        WING,
    ),
    Part::stroke("M-6-16L11-11L-12-10.4M-6 16L11 11L-12 10.4", SCALES, 0.9).soft(),
    Part::stroke("M5 0H15", SCALES, 4.6),
    Part::stroke("M-9 0H4", SCALES, 8.6),
    Part::fill("M21 0L27-4L25.5-1L29.4 0L25.5 1L27 4Z", GOLD),
    Part::fill("M11-5L17-3.4L23-1.4V1.4L17 3.4L11 5L14 0Z", SCALES),
    Part::stroke("M-9 0h0M-4.5 0h0M0 0h0M4.5 0h0", GOLD, 1.8).soft(),
]).drawn_for(40, 60);

/// A canvas waggon.
#[rustfmt::skip]
pub const BAGGAGE: Miniature = Miniature::new("baggage", &[
    Part::stroke("M-14-12h5M-2-12h5M-14 12h5M-2 12h5", WOOD, 2.8),
    Part::stroke("M9.5-4.4H13.5M9.5 4.4H13.5", WOOD, 5.2),
    Part::stroke("M12.5-7.5V7.5", CANVAS, 1.0),
    Part::fill("M-16-10H5V10H-16Z", CANVAS),
    Part::stroke("M-15-4H4", LINEN, 2.0).soft(),
    Part::stroke("M-10.7-9.6V9.6M-5.5-9.6V9.6M-.3-9.6V9.6", WOOD, 0.5).soft(),
]).drawn_for(40, 40);

const STEEL: Paint = Paint::plain(0xcfdae2);
const GOLD: Paint = Paint::plain(0xffd03c);
const WOOD: Paint = Paint::plain(0x8a5a2c);
const ASH: Paint = Paint::plain(0xffee7a);
const LINEN: Paint = Paint::plain(0xfffaf0);
const CANVAS: Paint = Paint::plain(0xecdcae);
const MINT: Paint = Paint::plain(0x74f0a8);
const BAY: Paint = Paint::plain(0xffa23c);
const VIOLET: Paint = Paint::plain(0xd2a0ff);
const PLUM: Paint = Paint::plain(0x6c3a9c);
const FEATHERS: Paint = Paint::plain(0xaeeaff);
const HIDE: Paint = Paint::plain(0xb4b8bd);
const GOBLIN: Paint = Paint::plain(0xbfe640);
const PELT: Paint = Paint::plain(0x17151a);
const GRIZZLE: Paint = Paint::plain(0x77747c);
const COPPER: Paint = Paint::plain(0xffb4c0);
const SCALES: Paint = Paint::plain(0x2f9a4a);
const WING: Paint = Paint::plain(0x7fd66a);
const STEED: Paint = Paint { blue: 0xfffaf0, red: 0x2c2830 };
const CLOAK: Paint = Paint { blue: 0xe0452f, red: 0x8a4cc8 };
