//! What a game must provide, and the plain data in which it speaks to the app.

mod options;
mod order;
mod page;
mod random_bot;
mod ruling;
mod scene;

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use options::{BadOption, Choices, OptionKind, OptionSpec, Options};
pub use order::{Aim, Forecast, Offer, OfferKind, Order, Preview, Severity, Target, Verb};
pub use page::{Block, RulePage, Section, Source};
pub use random_bot::random_order;
pub use ruling::{Change, Ruling};
pub use scene::{Medal, PilePanel, Prompt, RosterLine, Scene, Tone, Verdict, Zone};

use crate::referee::{Referee, Seen, Step};
use crate::table::{Board, FigureId, Marker, Random, Seed, Side, Table};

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

    /// Drops any standing orders, so that the player decides again.
    fn interrupt(&mut self);

    /// The one test of an order, for previews, bots and play alike.
    fn check(&self, seen: &Seen, order: &Order) -> Step<()>;

    /// What these figures could be ordered to do; with none chosen, what the whole force could.
    fn offers(&self, seen: &Seen, chosen: &[FigureId]) -> Vec<Offer>;

    /// Checks an order and says what it would do.
    fn preview(&self, seen: &Seen, order: &Order) -> Step<Preview>;

    fn scene(&self, seen: &Seen) -> Scene;

    /// The default bot.
    fn suggest(&self, seen: &Seen, random: &mut Random) -> Step<Order>;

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

/// A game as it sits on the shelf: one of these is its line in the list of games.
#[derive(Debug)]
pub struct Title {
    pub id: &'static str,
    pub name: &'static str,
    pub blurb: &'static str,
    /// "30 min · Solo".
    pub playing_time: &'static str,
    /// Blue, then red.
    pub sides: [SideName; 2],
    /// The side that a person takes.
    pub player: Side,
    pub options: &'static [OptionSpec],
    /// The options that turn on every optional turn limit.
    pub turn_limit: &'static [(&'static str, &'static str)],
    pub tips: &'static [&'static str],
    /// The keys of the options that only `lay_table` reads, so that one's own table ignores them.
    pub table_options: &'static [&'static str],
    pub lay_table: fn(Seed, &Options) -> Table,
    /// Says what keeps this game from being played on a table.
    pub inspect_table: fn(&Table) -> Result<(), Impossible>,
    pub start: fn(&Options, &HouseRules) -> Started,
    pub resume: fn(&Value, &HouseRules) -> Started,
    pub rule_page: fn(&HouseRules) -> Result<RulePage, Impossible>,
}

impl Title {
    pub fn side(&self, side: Side) -> &SideName {
        &self.sides[side as usize]
    }
}

impl PartialEq for Title {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Debug)]
pub struct SideName {
    pub id: &'static str,
    pub name: &'static str,
}

/// A game's numbers where they differ from the standard ones, as a JSON merge patch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HouseRules(pub Value);

impl HouseRules {
    pub fn applied_to<N: Serialize + DeserializeOwned>(
        &self,
        standard: N,
    ) -> Result<N, Impossible> {
        if self.0.is_null() {
            return Ok(standard);
        }
        let mut numbers = serde_json::to_value(standard)?;
        overlay(&mut numbers, &self.0);
        Ok(N::deserialize(&numbers)?)
    }
}

fn overlay(numbers: &mut Value, changes: &Value) {
    match (numbers, changes) {
        (Value::Object(numbers), Value::Object(changes)) => {
            for (key, change) in changes {
                overlay(numbers.entry(key).or_insert(Value::Null), change);
            }
        }
        (number, change) => *number = change.clone(),
    }
}
