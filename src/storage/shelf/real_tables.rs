//! The player's real table for each game, and the addresses of the form that opens with it.

use super::{Restored, Shelf, Store};
use crate::chance::Seed;
use crate::engine::Setup;
use crate::rulebook::{Scope, Title};
use crate::storage::document::write_document;
use crate::storage::{BadAddress, RealTable, editable_address, read_address};
use crate::typed::without_litter;

/// Followed by a game's id.
pub const REAL_TABLE: &str = "sandtable.real.";

impl<S: Store> Shelf<S> {
    /// The standard one, if none is stored or it cannot be read.
    pub fn real_table(&self, title: &'static Title) -> RealTable {
        let stored = self.store.get(&key(title));
        let table = stored.and_then(|text| RealTable::from_json(&text, title));
        table.unwrap_or_else(|| RealTable::standard(title))
    }

    /// Changes it as it is stored now, which may be as another tab left it.
    pub fn change_real_table(&self, title: &'static Title, change: impl FnOnce(&mut RealTable)) {
        let before = self.real_table(title);
        let mut table = before.clone();
        change(&mut table);
        if table == before {
            return;
        }
        if table.is_standard() {
            self.store.remove(&key(title));
        } else {
            self.store.set(&key(title), &table.to_json()).ok();
        }
    }

    /// What the new-game form opens with: its address, and the real table where that is silent.
    pub fn read_form_address(&self, address: &str, fresh_seed: Seed) -> Result<Setup, BadAddress> {
        let setup = read_address(address, fresh_seed, self.titles)?;
        let address = without_litter(address);
        let (Some((game, query)), true) = (address.split_once('?'), RealTable::is_for(&setup))
        else {
            return Ok(setup);
        };
        // Of two values for one key, the later stands.
        let remembered = self.real_table(setup.title).options.written();
        let first: String = remembered.iter().map(|(key, text)| format!("{key}={text}&")).collect();
        read_address(&format!("{game}?{first}{query}"), fresh_seed, self.titles)
    }

    /// The address that opens the form with just these options. It spells out any default that
    /// the real table would otherwise replace.
    pub fn form_address(&self, setup: &Setup) -> String {
        let remembered = self.real_table(setup.title).options;
        let mut address = editable_address(setup);
        for spec in setup.title.options.iter().filter(|_| RealTable::is_for(setup)) {
            if setup.options.is_default(spec) && !remembered.is_default(spec) {
                address += &format!("&{}={}", spec.key, spec.default_text());
            }
        }
        address
    }

    /// If a different one is here, the backup's buildings are kept as a table, by name.
    pub(super) fn restore_real_table(&self, key: &str, text: &str, restored: &mut Restored) {
        match self.store.get(key) {
            None => restored.tables += restored.count(self.store.set(key, text).is_ok()),
            Some(here) if here == text => restored.already_here += 1,
            Some(_) => {
                let title = self.titles.iter().find(|title| self::key(title) == key);
                let loss = match title.and_then(|title| RealTable::from_json(text, title)) {
                    Some(real) => self.restore_beside(&real, restored),
                    None => Some("the backup’s cannot be read, and was left out"),
                };
                let game = title.map_or("another game", |title| title.name);
                let told =
                    |loss| format!("Your real table for {game} stays as it is here; {loss}.");
                restored.real_tables_left_out.extend(loss.map(told));
            }
        }
    }

    /// Says what could not be kept, if anything.
    fn restore_beside(&self, real: &RealTable, restored: &mut Restored) -> Option<&'static str> {
        let here = self.real_table(real.title);
        if here == *real {
            restored.already_here += 1;
            return None;
        }
        let mut setup = Setup::standard(real.title, Seed(0));
        real.impose_on(&mut setup);
        let Some(table) = real.described(&setup) else {
            return Some("the backup’s table and force were left out");
        };
        self.restore_table("Real table", &write_document(&table), restored);
        let mut forces = real
            .title
            .options
            .iter()
            .filter(|spec| matches!(spec.scope, Scope::Force(_) | Scope::BothForces));
        let differs = forces.any(|spec| real.options.text(spec) != here.options.text(spec));
        differs
            .then_some("the backup’s buildings are among your tables, but its force was left out")
    }
}

fn key(title: &Title) -> String {
    format!("{REAL_TABLE}{}", title.id)
}
