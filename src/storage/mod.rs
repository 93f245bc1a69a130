//! Saves, links, the shelf that keeps them, and migration from earlier formats.

mod address;
pub(crate) mod by_link;
mod document;
mod import;
mod link;
pub mod migration;
mod packing;
mod roll_call;
mod rule_set;
mod save;
mod shelf;

pub use address::BadAddress;
pub use by_link::{Arrival, Move};
pub use document::BadSave;
pub use import::{BadImport, Import};
pub use link::{BadLink, Shared, TooLongForALink};
pub use packing::{MAX_BYTES, pack, unpack};
pub use rule_set::*;
pub use shelf::*;
