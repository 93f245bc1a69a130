//! Everything that the player keeps, in a key-value store, which in the app is localStorage.

mod autosave;
mod backup;
mod daily;
mod drafts;
mod games;
mod kept_orders;
mod listing;
mod matches;
mod names;
mod overflow;
mod pictures;
mod real_tables;
mod restored;
mod rule_sets;
mod service;
mod settings;
mod store;
mod stored;
mod tables;

use thiserror::Error;

use crate::arrange::Arrange;
use crate::rulebook::Title;

pub use autosave::LastSeen;
pub use backup::Backup;
pub use daily::{DailyTry, Date};
pub use drafts::{CHOSEN_TABLE, DESCRIBED_TABLE};
pub use listing::{Listing, Summary};
pub use overflow::{Overflow, Unsaved};
pub use restored::Restored;
pub use rule_sets::RulesNotKept;
pub use service::{Afterwards, ServiceLine, ServiceRecord};
pub use settings::{Settings, Speed};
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

#[derive(Clone, Copy, Debug)]
pub struct Shelf<S> {
    pub store: S,
    /// The games that it can open.
    titles: &'static [&'static Title],
}

impl<S: Store> Shelf<S> {
    pub const fn new(store: S, titles: &'static [&'static Title]) -> Self {
        Self { store, titles }
    }

    /// A shelf for the same games that holds just these keys and values.
    fn in_memory(&self, entries: &[(String, String)]) -> Shelf<MemoryStore> {
        Shelf::new(MemoryStore::of(entries), self.titles)
    }

    /// The characters in our keys and values. Most browsers allow a site about five million.
    pub fn storage_used(&self) -> usize {
        let size = |text: &String| text.encode_utf16().count();
        self.entries(OURS).iter().map(|(key, value)| size(key) + size(value)).sum()
    }

    /// The keys that begin with a prefix, in order.
    fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.store.keys();
        keys.retain(|key| key.starts_with(prefix));
        keys.arrange();
        keys
    }

    fn entries(&self, prefix: &str) -> Vec<(String, String)> {
        let keys = self.keys(prefix).into_iter();
        keys.filter_map(|key| self.store.get(&key).map(|value| (key, value))).collect()
    }
}
