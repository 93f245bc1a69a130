//! Games kept in a key-value store, which in the app is localStorage.
//!
//! Old pages are packed into parts that are written once, so saving an order rewrites only the
//! head. The head is written last: whatever fails, the earlier save is still whole.

mod settings;
mod tables;

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use settings::Settings;
pub use tables::{KeptTable, TableNotKept};

use super::journal::Page;
use super::packing::{pack, unpack};
use super::save::{FORMAT, Save, read_document, write_document};
use super::{BadSave, Game, MatchId};

const HEAD: &str = "sandtable.game.";
const PART: &str = "sandtable.part.";
const PAGES_A_PART: usize = 16;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The store is full, or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreFull;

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

#[derive(Serialize, Deserialize)]
struct Head<S> {
    sandtable: u32,
    /// Milliseconds since 1970.
    saved_at: u64,
    /// The serial of each part's last page.
    parts: Vec<u32>,
    save: S,
}

/// As much of a save as it takes to tell an older from a newer.
#[derive(Deserialize)]
struct Stamp {
    revision: u32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Shelf<S>(pub S);

impl<S: Store> Shelf<S> {
    /// Every kept game, damaged or not, with when it was saved. The latest is first.
    pub fn games(&self) -> Vec<(MatchId, Option<u64>)> {
        let keys = self.0.keys();
        let ids = keys
            .iter()
            .filter_map(|key| MatchId::try_from(key.strip_prefix(HEAD)?.to_owned()).ok());
        let mut games: Vec<_> =
            ids.map(|id| (id, self.stamp(id).map(|head| head.saved_at))).collect();
        games.sort_by_key(|&(id, saved_at)| Reverse((saved_at, id)));
        games
    }

    /// Nothing if no such game is kept.
    pub fn open(&self, id: MatchId) -> Option<Result<Game, BadSave>> {
        let text = self.0.get(&head_key(id))?;
        Some(read_document(&text).and_then(|head| self.assemble(id, head)))
    }

    fn assemble(&self, id: MatchId, head: Head<Save>) -> Result<Game, BadSave> {
        let mut pages: Vec<Arc<Page>> = Vec::new();
        for serial in head.parts {
            let missing = || BadSave::Damaged("its earlier turns are missing".into());
            let part = self.0.get(&part_key(id, serial)).ok_or_else(missing)?;
            pages.extend(serde_json::from_str::<Vec<Arc<Page>>>(&unpack(&part)?)?);
        }
        pages.extend(head.save.pages);
        Game::from_save(Save { id, pages, ..head.save })
    }

    /// Saves a game. `last_seen` is the revision that this copy last read or wrote: if the
    /// shelf holds another, a different tab has been playing, and its game is left alone.
    pub fn keep(&self, game: &Game, last_seen: Option<u32>, now: u64) -> Result<(), NotSaved> {
        let id = game.id();
        if self.revision(id).is_some_and(|kept| Some(kept) != last_seen) {
            return Err(NotSaved::Stale);
        }
        let already_packed = self.stamp(id).map(|head| head.parts).unwrap_or_default();

        let mut save = game.to_save();
        let finished = save.pages.len().saturating_sub(1) / PAGES_A_PART * PAGES_A_PART;
        let old_pages: Vec<_> = save.pages.drain(..finished).collect();
        let mut parts = Vec::new();
        for pages in old_pages.chunks(PAGES_A_PART) {
            let serial = pages[PAGES_A_PART - 1].serial;
            if !already_packed.contains(&serial) {
                self.0.set(&part_key(id, serial), &pack(&write_document(&pages)))?;
            }
            parts.push(serial);
        }

        let head = Head { sandtable: FORMAT, saved_at: now, parts, save };
        self.0.set(&head_key(id), &write_document(&head))?;
        for undone in already_packed.into_iter().filter(|serial| !head.parts.contains(serial)) {
            self.0.remove(&part_key(id, undone));
        }
        Ok(())
    }

    pub fn revision(&self, id: MatchId) -> Option<u32> {
        self.stamp(id).map(|head| head.save.revision)
    }

    pub fn discard(&self, id: MatchId) {
        for key in self.keys_of(id) {
            self.0.remove(&key);
        }
    }

    /// Everything stored for a game, untouched, for one that cannot be opened.
    pub fn salvage(&self, id: MatchId) -> String {
        let keys = self.keys_of(id).into_iter();
        keys.filter_map(|key| Some(format!("{key}\n{}\n", self.0.get(&key)?))).collect()
    }

    fn stamp(&self, id: MatchId) -> Option<Head<Stamp>> {
        read_document(&self.0.get(&head_key(id))?).ok()
    }

    fn keys_of(&self, id: MatchId) -> Vec<String> {
        let parts = format!("{PART}{id}.");
        let mut keys = self.0.keys();
        keys.retain(|key| *key == head_key(id) || key.starts_with(&parts));
        keys
    }
}

fn head_key(id: MatchId) -> String {
    format!("{HEAD}{id}")
}

fn part_key(id: MatchId, serial: u32) -> String {
    format!("{PART}{id}.{serial}")
}
