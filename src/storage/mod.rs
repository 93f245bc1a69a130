//! Saves, links, the shelf that keeps them, and migration from earlier formats.
//!
//! Whatever reads a game is given the titles that it may be of.

mod address;
mod columns;
mod document;
mod enclosures;
mod import;
mod link;
pub mod migration;
mod move_document;
mod naming;
mod packing;
mod real_table;
mod rule_set;
mod save;
mod shelf;

pub use address::{BadAddress, editable_address, read_address, write_address};
pub use document::{BadSave, FORMAT};
pub use enclosures::{Enclosures, enclosing};
pub use import::{BadImport, Import};
pub use link::{
    BadLink, NoChallenge, Shared, TooLongForALink, challenge_link, challenge_of, check_challenge,
    move_link, position_link, setup_link, whole_game_link,
};
pub use move_document::MoveDocument;
pub use naming::{file_name, names_to_try, numbered};
pub use packing::{MAX_BYTES, pack, unpack};
pub use real_table::{BuildingChange, NameClash, RealBuilding, RealBuildings, RealTable};
pub use rule_set::*;
pub use save::{read_save, write_position, write_save};
pub use shelf::*;
