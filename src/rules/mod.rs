//! What a game must provide, and the plain data in which it speaks to the app.

mod house_rules;
mod knob;
mod options;
mod order;
mod overlay;
mod page;
mod random_bot;
mod ruling;
mod scene;
mod seats;
mod title;

use std::fmt::Debug;

use serde_json::Value;

pub use house_rules::HouseRules;
pub use knob::{BadValue, Knob, Setting};
pub use options::{BadOption, Choices, OptionKind, OptionSpec, Options};
pub use order::{Aim, Forecast, Offer, OfferKind, Order, Preview, Severity, Target, Verb};
pub use overlay::Overlay;
pub use page::{Block, RulePage, Section, Source};
pub use random_bot::random_order;
pub use ruling::{Change, Correction, Dial, Ruling};
pub use scene::{
    Briefing, Gauge, Medal, PilePanel, Prompt, RosterLine, Scene, Tone, Track, TrackStep, Verdict,
    Zone,
};
pub use seats::{Bot, Seats};
pub use title::{SideName, Title, Words};

use crate::referee::{Referee, Seen, Step};
use crate::table::{Board, FigureId, Marker, Random, Side};

/// A game in progress: its own small state, and the rules that move it on.
///
/// The state holds no secret. Those stay on the board, behind [`Seen`].
pub trait Rules: Debug + Send + Sync {
    fn next(&self, seen: &Seen) -> Next;

    /// Checks an order and carries it out.
    fn play(&mut self, order: &Order, referee: &mut Referee) -> Step<()>;

    /// Does the next thing that needs no decision. A step that starts a turn ends with
    /// `Fact::TurnBegan`, which is what lets a game be carried on from there.
    fn advance(&mut self, referee: &mut Referee) -> Step<()>;

    /// The states that the player may set or clear on a figure by his own ruling.
    fn states(&self, seen: &Seen, figure: FigureId) -> Vec<Marker>;

    /// Makes a ruling that has been checked and logged, and leaves the position playable.
    fn overrule(&mut self, ruling: Ruling, referee: &mut Referee) -> Step<()>;

    /// The numbers that the player may correct on a figure who is in action.
    fn dials(&self, _: &Seen, _figure: FigureId) -> Vec<Dial> {
        Vec::new()
    }

    /// Makes a correction that has been checked and logged.
    fn correct(&mut self, correction: Correction, referee: &mut Referee) {
        referee.set_count(correction.figure, correction.counter, correction.value);
    }

    /// Drops any standing orders, so that the player decides again.
    fn interrupt(&mut self);

    /// Whether a long run of steps with no decision was asked for, and is sure to end.
    fn outlasts_patience(&self) -> bool {
        false
    }

    /// The one test of an order, for previews, bots and play alike.
    fn check(&self, seen: &Seen, order: &Order) -> Step<()>;

    /// What these figures could be ordered to do; with none chosen, what the whole force could.
    fn offers(&self, seen: &Seen, chosen: &[FigureId]) -> Vec<Offer>;

    /// Checks an order and says what it would do.
    fn preview(&self, seen: &Seen, order: &Order) -> Step<Preview>;

    fn scene(&self, seen: &Seen) -> Scene;

    /// What to draw over the table while these figures are chosen, or while nobody is.
    fn overlays(&self, _: &Seen, _chosen: &[FigureId]) -> Vec<Overlay> {
        Vec::new()
    }

    /// The default bot, for the side whose view it is given.
    fn suggest(&self, seen: &Seen, random: &mut Random) -> Step<Order>;

    /// [`Bot::Idle`], for a game that lists it.
    fn idle(&self, seen: &Seen, random: &mut Random) -> Step<Order> {
        self.suggest(seen, random)
    }

    /// Whether a loaded state and board make a position that these rules can play.
    fn validate(&self, board: &Board) -> Result<(), Impossible>;

    fn snapshot(&self) -> Value;

    fn boxed_clone(&self) -> Box<dyn Rules>;
}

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

pub type Started = Result<Box<dyn Rules>, Impossible>;
