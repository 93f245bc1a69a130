//! The badges beside a figure. Each has its own outline, so none depends on colour alone.

use super::palette::IVORY;
use super::svg::{Colour, Svg};
use crate::board::Marker;

const INK: Colour = Colour(0x25221a);
const CHARCOAL: Colour = Colour(0x2c3530);
const AMBER: Colour = Colour(0xf4b73c);
const RUST: Colour = Colour(0xb9560f);
const CRIMSON: Colour = Colour(0x8f1f14);
const BRACKEN: Colour = Colour(0x35572f);
const SKY: Colour = Colour(0xbfe0e6);

const DISC: &str = "M-9 0A9 9 0 0 0 9 0A9 9 0 0 0-9 0Z";
const BURST: &str = "M0-12L2.9-8.1L7.7-9.2L7.4-4.3L11.8-2.1L8.5 1.5L10.4 6L5.5 6.6\
    L4.1 11.3L0 8.6L-4.1 11.3L-5.5 6.6L-10.4 6L-8.5 1.5L-11.8-2.1L-7.4-4.3\
    L-7.7-9.2L-2.9-8.1Z";
const OCTAGON: &str = "M-4.2-10H4.2L10-4.2V4.2L4.2 10H-4.2L-10 4.2V-4.2Z";
const SHIELD: &str = "M0-10L8.5-7V1Q8.5 7.5 0 11Q-8.5 7.5-8.5 1V-7Z";
const SQUARE: &str = "M-6-9H6Q9-9 9-6V6Q9 9 6 9H-6Q-9 9-9 6V-6Q-9-9-6-9Z";
const EYE: &str = "M-12 0Q0-15 12 0Q0 15-12 0Z";
const CARTRIDGE: &str = "M-7 10V-2Q-7-8 0-12Q7-8 7-2V10Z";
const ARROW: &str = "M-10-8H4L12 0L4 8H-10Z";
const DIAMOND: &str = "M0-12L12 0L0 12L-12 0Z";

const TICK: &str = "M-4 .3l2.8 3L4.2-3";
const LETTER_S: &str = "M2.8-3.2C1.5-5.2-3-5-3-2.2C-3 .6 3-.6 3 2.3C3 5.2-1.8 5.2-3.1 3.1";
const LETTER_N: &str = "M-3.4 4.5V-4.5L3.4 4.5V-4.5";
const BARS: &str = "M-3.6-4.5v9M0-5.5v12M3.6-4.5v9";
const FLAG: &str = "M-4 5.5V-5H5L2.8-2.2L5 .6H-4M-4-3.2H2.5M-4-1.2H2.5";
const SHUT_LID: &str = "M-6-1.5Q0 3.5 6-1.5M0 1v3.4M-3.8 0l-1.4 2.8M3.8 0l1.4 2.8";
const HOURGLASS: &str = "M-3.2-3.5H3.2L-3.2 6H3.2Z";
const CHEVRONS: &str = "M-5.5-4L-1.5 0L-5.5 4M1-4L5 0L1 4";
const CROSSED_BLADES: &str = "M-4 4L4-4M4 4L-4-4M-4.4 1L-1 4.4M4.4 1L1 4.4";
const CROSS: &str = "M0-4.6v9.2M-4.6 0h9.2";
const EXCLAMATION: &str = "M0-5v6M0 4.8h0";
const BACK_CHEVRONS: &str = "M-.5-4L-4.5 0L-.5 4M5-4L1 0L5 4";
const STRIPES: &str = "M-4.5-4L0-1L4.5-4M-4.5 1L0 4L4.5 1";
const BANNER: &str = "M-3 6V-5.5L5-2.5L-3 .5";
const GRENADE: &str = "M0-2.5a3.2 4 0 1 0 .1 0M0-2.5V-5.5L4-3";
const SIGHTS: &str = "M0-6v4M0 2v4M-6 0h4M2 0h4";
const LINKS: &str = "M-3 0m-2.8 0a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0M.2 0a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0";
const DOWN: &str = "M-4-4L0 0L4-4M-4.5 4h9";
const STRETCHER: &str = "M-6-2.5H6M-6 2.5H6M-3-2.5v5M3-2.5v5";
const BROKEN_TRACK: &str = "M-6-2H-2L-3 2H-6M6-2H3L2 2H6";
const BROKEN_GUN: &str = "M-6 0H6M-3 4.5L3-4.5";
const LETTER_Z: &str = "M-3.4-4H3.4L-3.4 4H3.4";

/// An upright badge centred on the origin, of radius 9 to 12. Some markers show in other ways.
pub fn marker(marker: Marker) -> Option<String> {
    let (outline, ground, emblem, ink, weight) = match marker {
        Marker::Acted => (DISC, CHARCOAL, TICK, IVORY, 2.2),
        Marker::Suppressed => (BURST, AMBER, LETTER_S, INK, 2.0),
        Marker::Neutralized => (OCTAGON, RUST, LETTER_N, IVORY, 2.2),
        Marker::Guarding => (SHIELD, IVORY, BARS, INK, 1.6),
        Marker::Prisoner => (SQUARE, CHARCOAL, FLAG, IVORY, 2.0),
        Marker::Hiding => (EYE, BRACKEN, SHUT_LID, IVORY, 1.6),
        Marker::Loading => (CARTRIDGE, SKY, HOURGLASS, INK, 1.6),
        Marker::Running => (ARROW, IVORY, CHEVRONS, INK, 2.2),
        Marker::Fighting => (DIAMOND, CRIMSON, CROSSED_BLADES, IVORY, 1.7),
        Marker::Routing => (DIAMOND, AMBER, BACK_CHEVRONS, CRIMSON, 2.0),
        Marker::Fleeing => (DISC, AMBER, EXCLAMATION, INK, 2.6),
        Marker::Rallied => (SHIELD, BRACKEN, BANNER, IVORY, 1.8),
        Marker::Wounded => (DISC, IVORY, CROSS, CRIMSON, 3.0),
        Marker::Ill => (SQUARE, BRACKEN, CROSS, IVORY, 2.6),
        Marker::Resting => (DISC, SKY, LETTER_Z, INK, 1.8),
        Marker::Leader => (SHIELD, CHARCOAL, STRIPES, AMBER, 2.0),
        Marker::Primed => (OCTAGON, AMBER, GRENADE, INK, 1.7),
        Marker::Aiming => (DISC, IVORY, SIGHTS, INK, 1.8),
        Marker::Grouped => (SQUARE, SKY, LINKS, INK, 1.4),
        Marker::Cautious => (DISC, BRACKEN, DOWN, IVORY, 1.9),
        Marker::Carrying => (SQUARE, IVORY, STRETCHER, INK, 1.6),
        Marker::Immobilised => (OCTAGON, RUST, BROKEN_TRACK, IVORY, 1.7),
        Marker::GunOut => (DIAMOND, RUST, BROKEN_GUN, IVORY, 2.0),
        Marker::Escaped => (ARROW, BRACKEN, TICK, IVORY, 2.2),
        Marker::Stunned => (BURST, RUST, LETTER_Z, IVORY, 1.8),
        Marker::Motivated => (DISC, BRACKEN, EXCLAMATION, IVORY, 2.6),
        Marker::Exposed => (EYE, AMBER, EXCLAMATION, INK, 2.0),
        Marker::Advancing => (ARROW, SKY, CHEVRONS, INK, 2.0),
        Marker::Holding => (SHIELD, SKY, SIGHTS, INK, 1.7),
        Marker::AtWindow | Marker::Entered | Marker::UnderFire => return None,
    };
    Some(Svg::drawing(|svg| {
        svg.fill(outline, ground).edged(ink, 1.4);
        svg.stroke(emblem, ink, weight);
    }))
}
