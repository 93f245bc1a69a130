//! A game as it lies in the store, unread. One that cannot be opened can still be moved about.

use std::fmt::Display;

use super::{NotSaved, Shelf, Store};
use crate::record::MatchId;

const HEAD: &str = "sandtable.game.";
const PART: &str = "sandtable.part.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub(super) id: MatchId,
    pub(super) head: String,
    /// Each with the serial that ends its key.
    parts: Vec<(String, String)>,
}

impl StoredGame {
    pub(super) fn part(&self, serial: u32) -> Option<&str> {
        let serial = serial.to_string();
        self.parts.iter().find(|(held, _)| *held == serial).map(|(_, part)| part.as_str())
    }

    /// In the order to write them, with the head last.
    fn entries(&self) -> Vec<(String, String)> {
        let parts =
            self.parts.iter().map(|(serial, part)| (part_key(self.id, serial), part.clone()));
        parts.chain([(head_key(self.id), self.head.clone())]).collect()
    }
}

impl<S: Store> Shelf<S> {
    /// Deletes a game, and returns it for [`Shelf::put_back`]. Its line in the service record stays.
    pub fn take(&self, id: MatchId) -> Option<StoredGame> {
        let stored = self.stored(id)?;
        for (key, _) in stored.entries().iter().rev() {
            self.0.remove(key);
        }
        Some(stored)
    }

    /// Undoes a deletion, unless another tab has saved the game again since.
    pub fn put_back(&self, stored: &StoredGame) -> Result<(), NotSaved> {
        if self.holds(stored.id) {
            return Err(NotSaved::Stale);
        }
        Ok(self.set_all_or_none(&stored.entries())?)
    }

    /// Everything stored for a game, untouched, for one that cannot be opened.
    pub fn salvage(&self, id: MatchId) -> String {
        let entries = self.stored(id).map(|stored| stored.entries()).unwrap_or_default();
        entries.iter().map(|(key, value)| format!("{key}\n{value}\n")).collect()
    }

    pub(super) fn ids(&self) -> Vec<MatchId> {
        let keys = self.keys(HEAD);
        keys.iter().filter_map(|key| MatchId::try_from(key[HEAD.len()..].to_owned()).ok()).collect()
    }

    pub(super) fn stored(&self, id: MatchId) -> Option<StoredGame> {
        let head = self.0.get(&head_key(id))?;
        let prefix = part_key(id, "");
        let mut parts = self.entries(&prefix);
        for (key, _) in &mut parts {
            key.drain(..prefix.len());
        }
        Some(StoredGame { id, head, parts })
    }
}

pub fn head_key(id: MatchId) -> String {
    format!("{HEAD}{id}")
}

pub fn part_key(id: MatchId, serial: impl Display) -> String {
    format!("{PART}{id}.{serial}")
}
