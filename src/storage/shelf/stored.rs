//! A game as it lies in the store, unread. One that cannot be opened can still be moved about.

use std::fmt::Display;

use super::{NotSaved, Shelf, Store, StoreFull};
use crate::engine::MatchId;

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

    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.parts.iter().map(|(serial, _)| part_key(self.id, serial)).chain([head_key(self.id)])
    }

    /// In the order to write them, with the head last.
    pub(super) fn entries(&self) -> Vec<(String, String)> {
        let parts =
            self.parts.iter().map(|(serial, part)| (part_key(self.id, serial), part.clone()));
        parts.chain([(head_key(self.id), self.head.clone())]).collect()
    }
}

impl<S: Store> Shelf<S> {
    /// Deletes a game, and returns it for [`Shelf::put_back`]. Its line in the service record stays.
    pub fn take(&self, id: MatchId) -> Option<StoredGame> {
        let stored = self.stored(id)?;
        for (key, _) in &stored.entries() {
            self.store.remove(key);
        }
        Some(stored)
    }

    /// Undoes a deletion, unless another tab has saved the game again since.
    pub fn put_back(&self, stored: &StoredGame) -> Result<(), NotSaved> {
        if self.holds(stored.id) {
            return Err(NotSaved::Stale);
        }
        Ok(self.overwrite(stored).or_else(|_| self.store.hold(stored))?)
    }

    /// Puts a game in place of its own earlier save, whose parts it may share.
    pub(super) fn overwrite(&self, stored: &StoredGame) -> Result<(), StoreFull> {
        let entries = stored.entries();
        let is_new = |(key, value): &&(String, String)| self.store.get(key).as_ref() != Some(value);
        self.set_all_or_none(&entries.iter().filter(is_new).cloned().collect::<Vec<_>>())?;
        for part in self.keys(&part_key(stored.id, "")) {
            if entries.iter().all(|(key, _)| *key != part) {
                self.store.remove(&part);
            }
        }
        Ok(())
    }

    /// Everything stored for a game, untouched, for one that cannot be opened.
    pub fn salvage(&self, id: MatchId) -> String {
        let entries = self.stored(id).map(|stored| stored.entries()).unwrap_or_default();
        entries.iter().map(|(key, value)| format!("{key}\n{value}\n")).collect()
    }

    pub(super) fn ids(&self) -> Vec<MatchId> {
        self.keys(HEAD).iter().filter_map(|key| game_of(key)).collect()
    }

    pub(super) fn stored(&self, id: MatchId) -> Option<StoredGame> {
        let head = self.store.get(&head_key(id))?;
        let prefix = part_key(id, "");
        let mut parts = self.entries(&prefix);
        for (key, _) in &mut parts {
            key.drain(..prefix.len());
        }
        Some(StoredGame { id, head, parts })
    }
}

/// The game whose head or part has this key.
pub fn game_of(key: &str) -> Option<MatchId> {
    let id = key.strip_prefix(HEAD).or_else(|| Some(key.strip_prefix(PART)?.split_once('.')?.0))?;
    MatchId::try_from(id.to_owned()).ok()
}

pub fn head_key(id: MatchId) -> String {
    format!("{HEAD}{id}")
}

pub fn part_key(id: MatchId, serial: impl Display) -> String {
    format!("{PART}{id}.{serial}")
}

pub fn is_a_part_of_a_game(key: &str) -> bool {
    key.starts_with(PART)
}
