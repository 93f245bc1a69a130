//! What a restore did, in figures and in words.

use std::fmt;

use crate::words::{counted, listed};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games added, among which are the copies and the damaged.
    pub games: usize,
    /// Added under a new id, because the shelf held a different game under theirs.
    pub copies: usize,
    /// Added untouched, though they cannot be opened.
    pub damaged: usize,
    pub tables: usize,
    pub rule_sets: usize,
    pub kept_orders: usize,
    /// Lines of the service record, and tries at the game of the day.
    pub results: usize,
    /// The shelf holds none, so whoever keeps them counts them in.
    pub pictures: usize,
    pub has_settings: bool,
    pub has_names: bool,
    /// Games and tables that the shelf already held.
    pub already_here: usize,
    /// Things of any kind that there was no room for.
    pub left_out: usize,
    /// A sentence for each real table of which something was left out.
    pub real_tables_left_out: Vec<String>,
}

impl Restored {
    /// One if a thing was written; otherwise it is noted as left out.
    pub(super) fn count(&mut self, was_written: bool) -> usize {
        self.left_out += usize::from(!was_written);
        was_written.into()
    }

    fn added(&self) -> Vec<String> {
        let kinds = [
            (self.games, "game", "games"),
            (self.tables, "table", "tables"),
            (self.rule_sets, "set of house rules", "sets of house rules"),
            (self.kept_orders, "force or list", "forces and lists"),
            (self.results, "result", "results"),
            (self.pictures, "picture", "pictures"),
        ];
        let present = kinds.into_iter().filter(|(count, ..)| *count > 0);
        let mut added: Vec<_> =
            present.map(|(count, one, many)| counted(count, one, many)).collect();
        added.extend(self.has_names.then(|| "your figures’ names".into()));
        added.extend(self.has_settings.then(|| "your settings".into()));
        added
    }
}

/// A few whole sentences.
impl fmt::Display for Restored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.added().as_slice() {
            [] => f.write_str("Nothing was added.")?,
            added => write!(f, "Restored {}.", listed(added, "and"))?,
        }
        let remarks = [
            (self.copies, "game differs", "games differ", "from the save here, so both are kept"),
            (self.damaged, "game", "games", "cannot be opened, but can still be exported"),
            (self.already_here, "item was", "items were", "already here"),
            (self.left_out, "item was", "items were", NO_ROOM),
        ];
        for (count, one, many, remark) in remarks {
            if count > 0 {
                write!(f, " {} {remark}.", counted(count, one, many))?;
            }
        }
        self.real_tables_left_out.iter().try_for_each(|sentence| write!(f, " {sentence}"))
    }
}

const NO_ROOM: &str = "left out, because this browser’s storage is full or blocked. \
    Keep the backup, make room and restore it again";
