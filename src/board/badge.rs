//! The badge that shows a marker, and the colours, outlines and emblems that games make one from.

/// An emblem on an outline, so that no badge depends on colour alone. Both are SVG paths about
/// the origin, and colours are `0xRRGGBB`.
#[derive(Clone, Copy, Debug)]
pub struct Badge {
    pub outline: &'static str,
    pub ground: u32,
    pub emblem: &'static str,
    pub ink: u32,
    /// Of the emblem's stroke.
    pub weight: f64,
}

pub const IVORY: u32 = 0xfff8e8;
pub const INK: u32 = 0x25221a;
pub const CHARCOAL: u32 = 0x2c3530;
pub const AMBER: u32 = 0xf4b73c;
pub const RUST: u32 = 0xb9560f;
pub const CRIMSON: u32 = 0x8f1f14;
pub const BRACKEN: u32 = 0x35572f;
pub const SKY: u32 = 0xbfe0e6;

// Outlines, of radius 9 to 12.
pub const DISC: &str = "M-9 0A9 9 0 0 0 9 0A9 9 0 0 0-9 0Z";
pub const BURST: &str = "M0-12L2.9-8.1L7.7-9.2L7.4-4.3L11.8-2.1L8.5 1.5L10.4 6L5.5 6.6\
    L4.1 11.3L0 8.6L-4.1 11.3L-5.5 6.6L-10.4 6L-8.5 1.5L-11.8-2.1L-7.4-4.3\
    L-7.7-9.2L-2.9-8.1Z";
pub const OCTAGON: &str = "M-4.2-10H4.2L10-4.2V4.2L4.2 10H-4.2L-10 4.2V-4.2Z";
pub const SHIELD: &str = "M0-10L8.5-7V1Q8.5 7.5 0 11Q-8.5 7.5-8.5 1V-7Z";
pub const SQUARE: &str = "M-6-9H6Q9-9 9-6V6Q9 9 6 9H-6Q-9 9-9 6V-6Q-9-9-6-9Z";
pub const EYE: &str = "M-12 0Q0-15 12 0Q0 15-12 0Z";
pub const CARTRIDGE: &str = "M-7 10V-2Q-7-8 0-12Q7-8 7-2V10Z";
pub const ARROW: &str = "M-10-8H4L12 0L4 8H-10Z";
pub const DIAMOND: &str = "M0-12L12 0L0 12L-12 0Z";

// Emblems.
pub const TICK: &str = "M-4 .3l2.8 3L4.2-3";
pub const LETTER_S: &str = "M2.8-3.2C1.5-5.2-3-5-3-2.2C-3 .6 3-.6 3 2.3C3 5.2-1.8 5.2-3.1 3.1";
pub const LETTER_N: &str = "M-3.4 4.5V-4.5L3.4 4.5V-4.5";
pub const BARS: &str = "M-3.6-4.5v9M0-5.5v12M3.6-4.5v9";
pub const FLAG: &str = "M-4 5.5V-5H5L2.8-2.2L5 .6H-4M-4-3.2H2.5M-4-1.2H2.5";
pub const SHUT_LID: &str = "M-6-1.5Q0 3.5 6-1.5M0 1v3.4M-3.8 0l-1.4 2.8M3.8 0l1.4 2.8";
pub const HOURGLASS: &str = "M-3.2-3.5H3.2L-3.2 6H3.2Z";
pub const CHEVRONS: &str = "M-5.5-4L-1.5 0L-5.5 4M1-4L5 0L1 4";
pub const CROSSED_BLADES: &str = "M-4 4L4-4M4 4L-4-4M-4.4 1L-1 4.4M4.4 1L1 4.4";
pub const CROSS: &str = "M0-4.6v9.2M-4.6 0h9.2";
pub const EXCLAMATION: &str = "M0-5v6M0 4.8h0";
pub const BACK_CHEVRONS: &str = "M-.5-4L-4.5 0L-.5 4M5-4L1 0L5 4";
pub const STRIPES: &str = "M-4.5-4L0-1L4.5-4M-4.5 1L0 4L4.5 1";
pub const BANNER: &str = "M-3 6V-5.5L5-2.5L-3 .5";
pub const GRENADE: &str = "M0-2.5a3.2 4 0 1 0 .1 0M0-2.5V-5.5L4-3";
pub const SIGHTS: &str = "M0-6v4M0 2v4M-6 0h4M2 0h4";
pub const LINKS: &str = "M-3 0m-2.8 0a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0M.2 0a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0";
pub const DOWN: &str = "M-4-4L0 0L4-4M-4.5 4h9";
pub const STRETCHER: &str = "M-6-2.5H6M-6 2.5H6M-3-2.5v5M3-2.5v5";
pub const BROKEN_TRACK: &str = "M-6-2H-2L-3 2H-6M6-2H3L2 2H6";
pub const BROKEN_GUN: &str = "M-6 0H6M-3 4.5L3-4.5";
pub const LETTER_Z: &str = "M-3.4-4H3.4L-3.4 4H3.4";
