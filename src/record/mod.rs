//! The record: a game as it is played, taken back, saved and opened again.

mod address;
mod game;
mod history;
mod journal;
mod name;
mod packing;
mod save;
mod setup;
mod shelf;
mod stepping;

pub use address::BadAddress;
pub use game::{Game, MatchId};
pub use history::Undone;
pub use name::{BadName, MAX_NAME};
pub use packing::MAX_BYTES;
pub use save::BadSave;
pub use setup::{BadSetup, Mode, Setup};
pub use shelf::{KeptTable, NotSaved, Settings, Shelf, Store, StoreFull, TableNotKept};
pub use stepping::Bot;
