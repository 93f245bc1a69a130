//! The player's own sets of house rules, each under its game and its name.

use thiserror::Error;

use super::{NotSaved, Shelf, Store};
use crate::engine::{BadName, checked_name};
use crate::rulebook::Title;
use crate::storage::{RuleSet, names_to_try};

pub const RULE_SET: &str = "sandtable.rules.";

#[derive(Clone, Debug, PartialEq, Error)]
pub enum RulesNotKept {
    #[error(transparent)]
    Name(#[from] BadName),
    #[error("{}", NotSaved::Full)]
    Full,
}

impl<S: Store> Shelf<S> {
    pub fn rule_sets(&self, title: &Title) -> Vec<RuleSet> {
        let entries = self.entries(&key(title, ""));
        entries.iter().filter_map(|(_, text)| RuleSet::from_json(text, self.titles).ok()).collect()
    }

    /// Replaces any set of the same name.
    pub fn keep_rule_set(&self, set: &RuleSet) -> Result<(), RulesNotKept> {
        let key = key(set.title, checked_name(&set.name)?);
        self.store.set(&key, &set.to_json()).map_err(|_| RulesNotKept::Full)
    }

    /// Replaces nothing: a different set of the same name comes in as "Name (2)". Gives the name
    /// that it was added under, or nothing if it was here already.
    pub fn adopt_rule_set(&self, set: RuleSet) -> Result<Option<String>, RulesNotKept> {
        let (set, is_here) = self.place_for(set);
        if is_here { Ok(None) } else { self.keep_rule_set(&set).map(|()| Some(set.name)) }
    }

    /// The set under the first name that no different set has, and whether it is there already.
    pub(crate) fn place_for(&self, mut set: RuleSet) -> (RuleSet, bool) {
        for name in names_to_try(&set.name.clone()) {
            set.name = name;
            let Some(kept) = self.store.get(&key(set.title, &set.name)) else { break };
            if RuleSet::from_json(&kept, self.titles).is_ok_and(|kept| kept == set) {
                return (set, true);
            }
        }
        (set, false)
    }

    pub fn discard_rule_set(&self, set: &RuleSet) {
        self.store.remove(&key(set.title, set.name.trim()));
    }
}

fn key(title: &Title, name: &str) -> String {
    format!("{RULE_SET}{}.{name}", title.id)
}
