//! What a game must provide, and the plain data in which it speaks to the app.

mod accounting;
mod house_rules;
mod knob;
mod options;
mod order;
mod overlay;
mod page;
mod per_side;
mod random_bot;
mod rulebook;
mod ruling;
mod scene;
mod seats;
mod title;
mod underway;
mod vocabulary;

pub use accounting::{Accounting, Highlight, Mention};
pub use house_rules::HouseRules;
pub use knob::{BadValue, Field, Group, Knob, Setting};
pub use options::{BadOption, Choices, OptionKind, OptionSpec, Options};
pub use order::{Aim, Forecast, Offer, OfferKind, Order, Preview, Severity, Target, Verb};
pub use overlay::Overlay;
pub use page::{Block, RulePage, Section, Source};
pub use per_side::PerSide;
pub use random_bot::random_order;
pub use rulebook::{GameState, Rulebook};
pub use ruling::{Change, Correction, Dial, Ruling, before_he_was_ruled_out, restore_as_he_was};
pub use scene::{
    Briefing, Gauge, Medal, PilePanel, Prompt, RosterLine, Scene, Tone, Track, TrackStep, Verdict,
    Zone,
};
pub use seats::*;
pub use title::{SideName, Title, Words};
pub use underway::{Rules, Started, Underway};
pub use vocabulary::Vocabulary;

use crate::board::Side;

/// Who or what moves the game on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Decision(Side),
    Automatic,
    Over,
}

/// Why a table, a set of numbers or a saved position cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Impossible(pub String);

impl Impossible {
    pub fn unless(holds: bool, fault: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self(fault.into())) }
    }
}

impl From<serde_json::Error> for Impossible {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}
