//! Saving and opening games.
//!
//! Old pages are packed into parts that are written once, so saving an order rewrites only the
//! head. A finished game is packed afresh as one part, in about half the room.
//! The head is written last: whatever fails, the earlier save is still whole.

use std::mem;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored::{head_key, part_key};
use super::{NotSaved, Shelf, Store, StoreFull, StoredGame, Summary};
use crate::engine::{Game, MatchId, Page};
use crate::rulebook::{Next, Title};
use crate::storage::document::{FORMAT, Kind, read_document, write_document};
use crate::storage::migration::respelt;
use crate::storage::packing::{pack, unpack};
use crate::storage::save::Save;
use crate::storage::{BadSave, MAX_BYTES};

const PAGES_A_PART: usize = 16;

#[derive(Serialize, Deserialize)]
struct Head {
    sandtable: u32,
    /// Milliseconds since 1970.
    saved_at: u64,
    /// The number that each part is filed under: as a rule, the serial of its last page.
    parts: Vec<u32>,
    summary: Summary,
    save: Save,
}

impl Head {
    /// With every page, and no part.
    fn of(game: &Game, saved_at: u64) -> Self {
        let (summary, save) = (Summary::of(game), Save::of(game));
        Self { sandtable: FORMAT, saved_at, parts: Vec::new(), summary, save }
    }
}

/// As much of a head as it takes to list a game, and to tell an older from a newer.
#[derive(Deserialize)]
pub struct Stamp {
    pub saved_at: u64,
    parts: Vec<u32>,
    pub summary: Summary,
}

impl StoredGame {
    pub(super) fn open(&self, titles: &[&'static Title]) -> Result<Game, BadSave> {
        let head: Head = read_document(&self.head, Kind::Game)?;
        let mut pages: Vec<Arc<Page>> = Vec::new();
        for serial in head.parts {
            let missing = || BadSave::Damaged("its earlier turns are missing".into());
            let part = unpack(self.part(serial).ok_or_else(missing)?)?;
            let part = respelt(&part, Some(&head.save.game));
            pages.extend(serde_json::from_str::<Vec<Arc<Page>>>(&part)?);
        }
        pages.extend(head.save.pages);
        Save { id: self.id, pages, ..head.save }.into_game(titles)
    }
}

impl<S: Store> Shelf<S> {
    /// Nothing if no such game is kept.
    pub fn open(&self, id: MatchId) -> Option<Result<Game, BadSave>> {
        self.stored(id).map(|stored| stored.open(self.titles))
    }

    /// Whether a game is kept under this id, readable or not.
    pub fn holds(&self, id: MatchId) -> bool {
        self.store.get(&head_key(id)).is_some()
    }

    pub fn revision(&self, id: MatchId) -> Option<u32> {
        self.stamp(id).map(|stamp| stamp.summary.revision)
    }

    /// Saves a game, and enters it in the service record once it is over.
    ///
    /// `last_seen` is the revision that this copy last read or wrote: if the shelf holds another,
    /// or something unreadable, a different tab has been playing, and its game is left alone.
    pub fn keep(&self, game: &Game, last_seen: Option<u32>, now: u64) -> Result<(), NotSaved> {
        let earlier = self.stamp(game.id());
        let is_stale = match &earlier {
            Some(stamp) => Some(stamp.summary.revision) != last_seen,
            None => self.holds(game.id()),
        };
        if is_stale {
            return Err(NotSaved::Stale);
        }
        self.enter_result(game, earlier.as_ref().and_then(|stamp| stamp.summary.score), now)?;
        self.enter_daily_result(game)?;
        Ok(self.write(game, &earlier.map(|stamp| stamp.parts).unwrap_or_default(), now)?)
    }

    /// Shelves a game from a link or a file, or a copy of one. It replaces nothing: if its id is
    /// taken it gets `fresh_id`, even if it then cannot be saved. A result that it arrives with
    /// stays out of the service record.
    pub fn adopt(&self, game: &mut Game, fresh_id: MatchId, now: u64) -> Result<(), NotSaved> {
        if self.holds(game.id()) {
            *game = game.copy(self.free_id(fresh_id));
        }
        Ok(self.write(game, &[], now)?)
    }

    pub(super) fn free_id(&self, mut id: MatchId) -> MatchId {
        while self.holds(id) {
            id = MatchId(id.0.wrapping_add(1));
        }
        id
    }

    /// A game that does not fit is written out in memory, and offered to the store whole.
    fn write(&self, game: &Game, already_packed: &[u32], now: u64) -> Result<(), StoreFull> {
        self.write_keys(game, already_packed, now).or_else(|_| {
            let earlier = self.stored(game.id()).map(|stored| stored.entries());
            let memory = self.in_memory(&earlier.unwrap_or_default());
            memory.write_keys(game, already_packed, now)?;
            self.store.hold(&memory.stored(game.id()).ok_or(StoreFull)?)
        })
    }

    fn write_keys(&self, game: &Game, already_packed: &[u32], now: u64) -> Result<(), StoreFull> {
        if game.next() == Next::Over && self.try_as_one_part(game, already_packed, now) {
            return Ok(());
        }
        let mut head = Head::of(game, now);
        let finished = head.save.pages.len().saturating_sub(1) / PAGES_A_PART * PAGES_A_PART;
        let old_pages: Vec<_> = head.save.pages.drain(..finished).collect();

        let mut entries = Vec::new();
        for pages in old_pages.chunks(PAGES_A_PART) {
            let serial = pages[PAGES_A_PART - 1].serial;
            if !already_packed.contains(&serial) {
                entries.push((part_key(game.id(), serial), pack(&write_document(&pages))));
            }
            head.parts.push(serial);
        }
        self.replace(&head, entries, already_packed)
    }

    /// Says whether it could: a part that inflates past the limit could not be read again, and
    /// a full store has no room for both copies.
    ///
    /// The part is filed under the revision, which no part of sixteen pages can have reached.
    fn try_as_one_part(&self, game: &Game, already_packed: &[u32], now: u64) -> bool {
        let mut head = Head { parts: vec![game.revision()], ..Head::of(game, now) };
        let pages = write_document(&mem::take(&mut head.save.pages));
        if pages.len() > MAX_BYTES {
            return false;
        }
        let is_new = !already_packed.contains(&game.revision());
        let part = is_new.then(|| (part_key(game.id(), game.revision()), pack(&pages)));
        self.replace(&head, Vec::from_iter(part), already_packed).is_ok()
    }

    /// Writes new parts and then their head, and drops the old parts that it does not list.
    fn replace(
        &self,
        head: &Head,
        mut entries: Vec<(String, String)>,
        old_parts: &[u32],
    ) -> Result<(), StoreFull> {
        entries.push((head_key(head.save.id), write_document(head)));
        self.set_all_or_none(&entries)?;
        for unlisted in old_parts.iter().filter(|serial| !head.parts.contains(serial)) {
            self.store.remove(&part_key(head.save.id, unlisted));
        }
        Ok(())
    }

    /// Only the last key may be one that is in use.
    pub(super) fn set_all_or_none(&self, entries: &[(String, String)]) -> Result<(), StoreFull> {
        let Some(failed) =
            entries.iter().position(|(key, value)| self.store.set(key, value).is_err())
        else {
            return Ok(());
        };
        for (key, _) in &entries[..failed] {
            self.store.remove(key);
        }
        Err(StoreFull)
    }

    pub(super) fn stamp(&self, id: MatchId) -> Option<Stamp> {
        read_document(&self.store.get(&head_key(id))?, Kind::Game).ok()
    }
}
