//! Everything that the player keeps, in a key-value store, which in the app is localStorage.

mod autosave;
mod backup;
mod desk;
mod games;
mod listing;
mod overflow;
mod restored;
mod rule_sets;
mod service;
mod settings;
mod store;
mod stored;
mod tables;

use crate::arrange::Arrange;
use thiserror::Error;

pub use autosave::LastSeen;
pub use backup::{Backup, numbered};
pub use desk::{CHOSEN_TABLE, DESCRIBED_TABLE};
pub use listing::{Listing, Summary};
pub use overflow::{Overflow, Unsaved};
pub use restored::Restored;
pub use rule_sets::RulesNotKept;
pub use service::{ServiceLine, ServiceRecord};
pub use settings::Settings;
pub use store::{MemoryStore, Store, StoreFull};
pub use stored::{StoredGame, is_a_part_of_a_game};
pub use tables::{KeptTable, TableNotKept};

/// Every key of ours begins so. Other pages on the same site may share the store.
const OURS: &str = "sandtable.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum NotSaved {
    #[error("this browser’s storage is full or blocked")]
    Full,
    #[error("this game has moved on in another tab")]
    Stale,
}

impl From<StoreFull> for NotSaved {
    fn from(_: StoreFull) -> Self {
        Self::Full
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Shelf<S>(pub S);

impl<S: Store> Shelf<S> {
    /// The characters in our keys and values. Most browsers allow a site about five million.
    pub fn storage_used(&self) -> usize {
        let size = |text: &String| text.encode_utf16().count();
        self.entries(OURS).iter().map(|(key, value)| size(key) + size(value)).sum()
    }

    /// The keys that begin with a prefix, in order.
    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.0.keys();
        keys.retain(|key| key.starts_with(prefix));
        keys.arrange();
        keys
    }

    fn entries(&self, prefix: &str) -> Vec<(String, String)> {
        let keys = self.keys(prefix).into_iter();
        keys.filter_map(|key| self.0.get(&key).map(|value| (key, value))).collect()
    }
}
