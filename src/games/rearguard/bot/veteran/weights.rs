//! The weights of the veteran's features, in log odds. They are fitted to the fate of each element
//! in 3,800 games on the classic valley, played by his doctrine with a few random orders thrown in.
//! They overlap, so no one of them means much alone.

/// Each term is a weight and its feature.
pub fn weigh(terms: &[(f64, f64)]) -> f64 {
    terms.iter().map(|(weight, feature)| weight * feature).sum()
}

// The peril to the whole army. More is worse.
pub const PURSUERS: f64 = 0.37;
pub const SLOW_PURSUERS: f64 = -0.06;
pub const FLYERS_ABOUT: f64 = -0.17;
pub const HERO_ABOUT: f64 = 0.71;
pub const IN_EVALONS_REACH: f64 = -0.70;
pub const BEASTS_IN_REACH: f64 = -0.16;
pub const FAST_FAR_OFF: f64 = -0.17;
pub const SLOW_ADVANCED: f64 = 0.83;
pub const FAST_ADVANCED: f64 = 2.33;
pub const PAST_EVALON: f64 = 3.15;
pub const AFTER_THE_ESCAPED: f64 = 1.81;
pub const SLIPPING_AWAY: f64 = 2.21;
pub const SLOW_AFTER_EVALON: f64 = 0.20;
pub const HERO_AFTER_EVALON: f64 = 0.88;
pub const CLOSING_ROUND_HIM: f64 = 0.40;
pub const CROWDED: f64 = 0.23;
pub const HOUNDED: f64 = 0.04;
pub const JUST_AT_RISK: f64 = 0.84;
pub const BOGGED: f64 = 0.50;
/// Raised from the fitted 0.09, with which he strays from the north edge and scores less.
pub const OFF_HIS_POST: f64 = 0.22;
pub const DOWN_THE_TABLE: f64 = -0.34;
pub const HELP_IN_REACH: f64 = -0.28;

// That an element on the table gets away.
pub const ELEMENT: f64 = 5.27;
pub const FAR_TO_GO: f64 = -0.58;
pub const TURNS_TO_GO: f64 = -0.56;
pub const OFF_TO_ONE_SIDE: f64 = -0.49;
pub const ON_THE_ROAD: f64 = 0.27;
pub const HEAD_START: f64 = 1.18;
pub const STILL_AT_THE_GATE: f64 = -0.76;
pub const FAST_ON_THE_WAY: f64 = -0.36;
pub const CHASED: f64 = -1.24;
pub const CHASED_IN_COMMAND: f64 = 0.81;
pub const AT_ITS_HEELS: f64 = -0.86;
pub const OVERTAKEN: f64 = -0.87;
pub const ALONGSIDE: f64 = -0.92;
pub const OUTRUN: f64 = -0.21;
pub const CUT_OFF: f64 = -0.62;
pub const STANDING: f64 = -0.47;
pub const STANDING_IN_COMMAND: f64 = -0.47;
pub const STANDING_WHEN_CHASED: f64 = 1.14;
pub const ELEMENTS_PERIL: f64 = -1.00;

// That an element still in the deck gets away.
pub const LATECOMER: f64 = 0.54;
pub const CARDS_LEFT: f64 = 1.21;
pub const FEW_CARDS_LEFT: f64 = 0.84;
pub const ON_FOOT: f64 = -0.65;
pub const FAST_TO_COME: f64 = -1.02;
pub const SLOW_TO_COME: f64 = -0.25;
pub const FAST_AHEAD: f64 = -0.06;
pub const NEAR_THE_BRIDGE: f64 = -0.28;
pub const SLOW_IN_WAIT: f64 = -0.23;
pub const FAST_IN_WAIT: f64 = -0.67;
pub const IN_WAIT_BUT_LURED: f64 = 0.21;
pub const SLOW_IN_THE_NORTH: f64 = -0.32;
pub const BEASTS_AHEAD: f64 = -0.12;
pub const HERO_AHEAD: f64 = -0.53;
pub const EVALON_AT_THE_GATE: f64 = 0.17;
pub const EVALON_GONE_SOUTH: f64 = -0.21;
pub const COMPANY_AT_THE_GATE: f64 = 0.52;
pub const RALLIED_AT_THE_GATE: f64 = 0.38;
pub const LATECOMERS_PERIL: f64 = -0.29;

// That Evalon gets away.
pub const GENERAL: f64 = 3.74;
pub const NEARLY_DONE: f64 = 0.83;
pub const WAY_HOME: f64 = -1.57;
pub const WAY_HOME_AT_THE_END: f64 = 0.96;
pub const BESET: f64 = -0.10;
pub const GENERALS_PERIL: f64 = -0.38;
