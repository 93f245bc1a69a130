//! The sheet for keeping a table under a name.

use super::mode::Mode;
use super::{Desk, Effect, Entry, Notice, Sheet};
use crate::geometry::Table;
use crate::storage::{KeptTable, names_to_try};
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq)]
pub struct Keeping {
    pub name: String,
    /// Why it was refused, until something else is typed.
    pub fault: Option<String>,
}

impl Keeping {
    pub(super) fn named(name: String) -> Self {
        Self { name, fault: None }
    }

    /// The numbered name that the table would take, if a different one is kept under the typed name.
    pub fn other_name(&self, table: &Table, shelf: &[KeptTable]) -> Option<String> {
        let is_free =
            |name: &String| shelf.iter().all(|kept| kept.name != *name || kept.table == *table);
        names_to_try(self.name.trim()).find(is_free).filter(|name| name != self.name.trim())
    }

    pub(super) fn enter(mut self, desk: &mut Desk, entry: Entry) -> Mode {
        match entry {
            Entry::Name(name) => self = Self::named(name),
            Entry::Keep(shelf) => self.shelve(desk, self.other_name(desk.table(), &shelf)),
            Entry::Replace => self.shelve(desk, None),
            Entry::Shelved(Err(cause)) => self.fault = Some(sentence(&cause)),
            Entry::Shelved(Ok(name)) => {
                desk.tell(Notice::shown(format!("Kept as “{name}”.")));
                desk.name = name;
                desk.ask(Effect::KeepDraft(desk.work()));
                return Mode::Idle;
            }
            _ => {}
        }
        Mode::Sheet(Sheet::Keep(self))
    }

    fn shelve(&self, desk: &mut Desk, other_name: Option<String>) {
        let name = other_name.unwrap_or_else(|| self.name.trim().into());
        desk.ask(Effect::Shelve(KeptTable { name, table: desk.table().clone() }));
    }
}
