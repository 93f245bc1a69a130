//! A store that loses nothing when the one beneath it is full or blocked.
//!
//! What is refused waits in memory, where it reads like anything else, until [`Overflow::retry`]
//! finds room. A game waits whole, so its earlier save stays as it was until then.

use std::cell::RefCell;
use std::rc::Rc;

use super::drafts::FOR_ONE_VISIT;
use super::service::RESULT;
use super::settings::SETTINGS;
use super::stored::{game_of, head_key};
use super::{Backup, Restored, Shelf, Store, StoreFull, StoredGame};
use crate::engine::MatchId;

pub struct Overflow<S> {
    pub lasting: Shelf<S>,
    /// The oldest is first. No borrow outlasts a line, since a crash must still be able to read it.
    held: RefCell<Vec<Rc<Held>>>,
}

/// One value, or a game's head and all its parts.
struct Held {
    /// The value's key, or the head's.
    key: String,
    /// What the lasting store had under that key. If that changes, another tab has written to it.
    replaces: Option<String>,
    contents: Backup,
}

/// The player's work that would be gone after a reload.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unsaved {
    pub games: Vec<MatchId>,
    /// Whether there are tables, house rules, or results of other games.
    pub has_more: bool,
}

impl Unsaved {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && !self.has_more
    }
}

impl<S: Store> Overflow<S> {
    pub fn new(lasting: Shelf<S>) -> Self {
        Self { lasting, held: RefCell::default() }
    }

    pub fn unsaved(&self) -> Unsaved {
        let held = self.all_held();
        let games: Vec<_> = held.iter().filter_map(|held| game_of(&held.key)).collect();
        let is_more = |key: &str| {
            let goes_with_a_game =
                game_of(key).is_some() || games.iter().any(|id| key == format!("{RESULT}{id}"));
            !goes_with_a_game && key != SETTINGS && !FOR_ONE_VISIT.contains(&key)
        };
        Unsaved { has_more: held.iter().any(|held| is_more(&held.key)), games }
    }

    /// Stores whatever there is now room for.
    pub fn retry(&self) {
        for held in self.all_held() {
            if self.try_to_store(&held) {
                self.release(&held.key);
            }
        }
    }

    /// Holds none of a backup in memory, since what is left out is still in its file.
    pub fn restore(&self, backup: &Backup) -> Restored {
        self.retry();
        self.lasting.restore(backup)
    }

    fn try_to_store(&self, held: &Held) -> bool {
        let Backup(contents) = &held.contents;
        if self.has_been_overtaken(held) {
            // A restore puts it beside the other tab's work.
            return self.lasting.restore(&held.contents).left_out == 0;
        }
        match game_of(&held.key).and_then(|id| contents.stored(id)) {
            Some(game) => self.lasting.overwrite(&game).is_ok(),
            None => self.lasting.set_all_or_none(&contents.entries("")).is_ok(),
        }
    }

    fn has_been_overtaken(&self, held: &Held) -> bool {
        let stored = self.lasting.store.get(&held.key);
        stored.is_some() && stored != held.replaces
    }

    fn all_held(&self) -> Vec<Rc<Held>> {
        self.held.borrow().clone()
    }

    /// What stands in for a key. A game stands in for any part that it has or ever had.
    fn held_for(&self, key: &str) -> Option<Rc<Held>> {
        let head = game_of(key).map(head_key);
        let key = head.as_deref().unwrap_or(key);
        self.held.borrow().iter().find(|held| held.key == key).cloned()
    }

    fn take_in(&self, key: String, entries: &[(String, String)]) {
        let replaces = match self.held_for(&key) {
            Some(earlier) => earlier.replaces.clone(),
            None => self.lasting.store.get(&key),
        };
        let held = Held { key, replaces, contents: Backup(self.lasting.in_memory(entries)) };
        self.release(&held.key);
        self.held.borrow_mut().push(Rc::new(held));
    }

    fn release(&self, key: &str) {
        self.held.borrow_mut().retain(|held| held.key != key);
    }
}

impl<S: Store> Store for Overflow<S> {
    fn get(&self, key: &str) -> Option<String> {
        match self.held_for(key) {
            Some(held) => held.contents.0.store.get(key),
            None => self.lasting.store.get(key),
        }
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        if self.held_for(key).is_none() && self.lasting.store.set(key, value).is_ok() {
            return Ok(());
        }
        if game_of(key).is_some() {
            // The shelf comes back with the whole game.
            return Err(StoreFull);
        }
        self.take_in(key.into(), &[(key.into(), value.into())]);
        Ok(())
    }

    fn hold(&self, game: &StoredGame) -> Result<(), StoreFull> {
        self.take_in(head_key(game.id), &game.entries());
        Ok(())
    }

    fn remove(&self, key: &str) {
        let Some(held) = self.held_for(key) else { return self.lasting.store.remove(key) };
        // The parts of a game that is held go with its head.
        if held.key != key {
            return;
        }
        self.release(key);
        match game_of(key) {
            _ if self.has_been_overtaken(&held) => {}
            Some(id) => drop(self.lasting.take(id)),
            None => self.lasting.store.remove(key),
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.lasting.store.keys();
        let held = self.all_held();
        keys.retain(|key| held.is_empty() || self.held_for(key).is_none());
        keys.extend(held.iter().flat_map(|held| held.contents.0.store.keys()));
        keys
    }
}
