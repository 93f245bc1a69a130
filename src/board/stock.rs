//! The markers that several games share. Each picks those that it wants, in its own order,
//! and says what they mean there.

use super::badge::*;
use super::{Look, MarkerSpec, marker};

pub const ESCAPED: MarkerSpec =
    marker("escaped", "Got away").badge(ARROW, BRACKEN, TICK, IVORY, 2.2);
pub const NEUTRALIZED: MarkerSpec =
    marker("neutralized", "Neutralized").badge(OCTAGON, RUST, LETTER_N, IVORY, 2.2);
pub const FIGHTING: MarkerSpec =
    marker("fighting", "Hand to hand").badge(DIAMOND, CRIMSON, CROSSED_BLADES, IVORY, 1.7);
pub const CARRYING: MarkerSpec =
    marker("carrying", "Carrying").badge(SQUARE, IVORY, STRETCHER, INK, 1.6);
pub const ADVANCING: MarkerSpec =
    marker("advancing", "Advancing").badge(ARROW, SKY, CHEVRONS, INK, 2.0);
pub const HOLDING: MarkerSpec = marker("holding", "Holding").badge(SHIELD, SKY, SIGHTS, INK, 1.7);
pub const ACTED: MarkerSpec = marker("acted", "Acted").badge(DISC, CHARCOAL, TICK, IVORY, 2.2);
/// On a building.
pub const ENTERED: MarkerSpec = marker("entered", "Entered").look(Look::RoofOff);
