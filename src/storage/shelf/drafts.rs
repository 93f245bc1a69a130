//! What the player has made but not kept by name: the table that he last edited, and the
//! house rules that he last chose.

use super::{KeptTable, Restored, Shelf, Store};
use crate::engine::checked_name;
use crate::rulebook::Title;
use crate::storage::RuleSet;
use crate::storage::document::write_document;

pub const DRAFT: &str = "sandtable.desk.";
pub const CHOSEN_TABLE: &str = "sandtable.desk.chosen";
pub const DESCRIBED_TABLE: &str = "sandtable.desk.described";
/// These last for one visit to the new-game screen. A game takes its own copy.
pub const FOR_ONE_VISIT: [&str; 2] = [CHOSEN_TABLE, DESCRIBED_TABLE];

#[derive(PartialEq)]
enum Work {
    Table(KeptTable),
    Rules(RuleSet),
}

impl Work {
    fn read(value: &str, titles: &[&'static Title]) -> Option<Self> {
        let table = || serde_json::from_str(value).ok().map(Self::Table);
        RuleSet::from_json(value, titles).ok().map(Self::Rules).or_else(table)
    }
}

impl<S: Store> Shelf<S> {
    /// It goes back where it was. If other work lies there, it is kept by name.
    pub(super) fn restore_draft(&self, key: &str, value: &str, restored: &mut Restored) {
        let work = Work::read(value, self.titles).filter(|work| !self.has_kept(work));
        match (self.store.get(key), work) {
            (None, None) => drop(self.store.set(key, value)),
            (None, Some(Work::Table(_))) => {
                restored.tables += restored.count(self.store.set(key, value).is_ok());
            }
            (None, Some(Work::Rules(_))) => {
                restored.rule_sets += restored.count(self.store.set(key, value).is_ok());
            }
            (Some(_), None) => {}
            (Some(here), work) if Work::read(&here, self.titles) == work => {
                restored.already_here += 1
            }
            (Some(_), Some(work)) => self.keep_by_name(work, restored),
        }
    }

    /// Stores a draft. `last_seen` is what this tab last read or wrote there: anything else
    /// is another tab's, and is kept by name first.
    pub fn keep_draft(&self, key: &str, value: &str, last_seen: Option<&str>) {
        let others = self.store.get(key).filter(|here| Some(&**here) != last_seen && here != value);
        if let Some(work) =
            others.and_then(|it| Work::read(&it, self.titles)).filter(|it| !self.has_kept(it))
        {
            self.keep_by_name(work, &mut Restored::default());
        }
        self.store.set(key, value).ok();
    }

    fn keep_by_name(&self, work: Work, restored: &mut Restored) {
        match work {
            Work::Table(KeptTable { name, table }) => {
                let name = checked_name(&name).unwrap_or("Last edited");
                self.restore_table(name, &write_document(&table), restored);
            }
            Work::Rules(set) => self.restore_rule_set(set, restored),
        }
    }

    /// Whether the same can be had from a list, under any name.
    fn has_kept(&self, work: &Work) -> bool {
        match work {
            Work::Table(draft) => self.tables().iter().any(|kept| kept.table == draft.table),
            Work::Rules(RuleSet { title, rules, .. }) => {
                RuleSet::listed_with(rules, title, self).is_some()
            }
        }
    }
}
