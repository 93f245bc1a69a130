//! Everything on the shelf as one document, and the merging of one into a shelf.
//!
//! A backup is the store's own keys and values. That keeps old turns compressed, so a full store
//! fits in a file that can be read again, and it carries what this version cannot understand.

use serde::{Deserialize, Serialize};

use super::daily::DAILY;
use super::drafts::DRAFT;
use super::kept_orders::KEPT_ORDER;
use super::names::NAMES;
use super::real_tables::REAL_TABLE;
use super::rule_sets::RULE_SET;
use super::service::RESULT;
use super::settings::SETTINGS;
use super::tables::{TABLE, table_key};
use super::{MemoryStore, OURS, Restored, Shelf, Store, StoredGame};
use crate::engine::MatchId;
use crate::rulebook::Title;
use crate::storage::document::{FORMAT, Kind, read_document, write_document};
use crate::storage::{BadSave, RuleSet, names_to_try, write_save};

#[derive(Serialize, Deserialize)]
struct Document {
    sandtable: u32,
    backup: Vec<(String, String)>,
}

/// A backup that has been read, as a shelf that can be looked through before it is restored.
#[derive(Clone, Debug)]
pub struct Backup(pub Shelf<MemoryStore>);

impl Backup {
    pub fn from_json(text: &str, titles: &'static [&'static Title]) -> Result<Self, BadSave> {
        let document: Document = read_document(text, Kind::Backup)?;
        Ok(Self(Shelf::new(MemoryStore::of(&document.backup), titles)))
    }
}

impl<S: Store> Shelf<S> {
    /// The text of a backup file: games, tables, house rules, settings and the service record.
    pub fn backup(&self) -> String {
        write_document(&Document { sandtable: FORMAT, backup: self.entries(OURS) })
    }

    /// Adds what the shelf lacks and overwrites nothing. Doing it twice adds nothing more.
    pub fn restore(&self, Backup(backup): &Backup) -> Restored {
        let mut restored = Restored::default();
        // The small things go first, in case storage runs out.
        self.restore_settings(backup, &mut restored);
        for (key, names) in backup.entries(NAMES) {
            self.restore_names(&key, &names, &mut restored);
        }
        for (key, line) in [RESULT, DAILY].into_iter().flat_map(|kind| backup.entries(kind)) {
            if self.store.get(&key).is_none() {
                restored.results += restored.count(self.store.set(&key, &line).is_ok());
            }
        }
        for (key, table) in backup.entries(TABLE) {
            self.restore_table(&key[TABLE.len()..], &table, &mut restored);
        }
        for (key, text) in backup.entries(REAL_TABLE) {
            self.restore_real_table(&key, &text, &mut restored);
        }
        for (key, text) in backup.entries(RULE_SET) {
            match RuleSet::from_json(&text, self.titles) {
                Ok(set) => self.restore_rule_set(set, &mut restored),
                // A later version may be able to read it.
                Err(_) if self.store.get(&key).is_none() => {
                    restored.rule_sets += restored.count(self.store.set(&key, &text).is_ok());
                }
                Err(_) => {}
            }
        }
        for (key, text) in backup.entries(KEPT_ORDER) {
            self.restore_kept_order(&key, &text, &mut restored);
        }
        for (key, value) in backup.entries(DRAFT) {
            self.restore_draft(&key, &value, &mut restored);
        }
        for stored in backup.list().iter().filter_map(|listing| backup.stored(listing.id)) {
            self.restore_game(stored, &mut restored);
        }
        restored
    }

    fn restore_settings(&self, backup: &Shelf<MemoryStore>, restored: &mut Restored) {
        if let (None, Some(settings)) = (self.store.get(SETTINGS), backup.store.get(SETTINGS)) {
            restored.has_settings = restored.count(self.store.set(SETTINGS, &settings).is_ok()) > 0;
        }
    }

    pub(super) fn restore_rule_set(&self, set: RuleSet, restored: &mut Restored) {
        match self.adopt_rule_set(set) {
            Ok(None) => restored.already_here += 1,
            outcome => restored.rule_sets += restored.count(outcome.is_ok()),
        }
    }

    /// A different table of the same name comes in as "Name (2)".
    pub(super) fn restore_table(&self, name: &str, table: &str, restored: &mut Restored) {
        for key in names_to_try(name).map(|name| table_key(&name)) {
            match self.store.get(&key) {
                None => {
                    return restored.tables += restored.count(self.store.set(&key, table).is_ok());
                }
                Some(kept) if kept == table => return restored.already_here += 1,
                Some(_) => {}
            }
        }
    }

    /// A different game of the same id comes in as a copy. The copy's id follows from the
    /// original's, so that a second restore finds it.
    fn restore_game(&self, mut stored: StoredGame, restored: &mut Restored) {
        /// Odd, so that stepping by it visits every id, and large, so that it meets no real one.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

        let original = stored.id;
        while let Some(kept) = self.stored(stored.id) {
            if is_same_game(&kept, &stored, self.titles) {
                return restored.already_here += 1;
            }
            stored.id = MatchId(stored.id.0.wrapping_add(STRIDE));
        }
        let added = restored.count(self.put_back(&stored).is_ok());
        restored.games += added;
        restored.copies += if stored.id == original { 0 } else { added };
        restored.damaged += if stored.open(self.titles).is_ok() { 0 } else { added };
    }
}

/// The same game may have been saved at different times on two devices.
fn is_same_game(one: &StoredGame, other: &StoredGame, titles: &[&'static Title]) -> bool {
    let opened = |stored: &StoredGame| stored.open(titles).ok().map(|game| write_save(&game));
    one == other || opened(one).is_some_and(|game| Some(game) == opened(other))
}
