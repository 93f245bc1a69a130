//! A game under way: its steps, questions, undo, seats and replay.

pub(crate) mod answering;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod journal;
pub(crate) mod name;
pub(crate) mod replay;
pub(crate) mod score;
pub(crate) mod seating;
pub(crate) mod secrets;
pub(crate) mod setup;
pub(crate) mod stepping;

pub use game::{Game, MatchId};
pub use history::Undone;
pub use name::{BadName, MAX_NAME};
pub use replay::{Event, Replay, TurnStart};
pub use score::{Comparison, Score};
pub use setup::{BadSetup, Mode, Setup};
