//! The record: a game as it is played, taken back, saved and opened again.

mod address;
mod game;
mod history;
mod journal;
mod packing;
mod save;
mod setup;
mod shelf;
mod stepping;

pub use address::BadAddress;
pub use game::{Game, MatchId};
pub use history::Undone;
pub use packing::MAX_BYTES;
pub use save::BadSave;
pub use setup::{BadSetup, Mode, Setup};
pub use shelf::{NotSaved, Shelf, Store, StoreFull};
pub use stepping::Bot;
