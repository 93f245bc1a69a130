//! The player's own sets of house rules, each under its game and its name.

use thiserror::Error;

use super::backup::numbered;
use super::{NotSaved, Shelf, Store};
use crate::engine::name::{self, BadName};
use crate::rulebook::Title;
use crate::storage::RuleSet;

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
        entries.iter().filter_map(|(_, text)| RuleSet::from_json(text).ok()).collect()
    }

    /// Replaces any set of the same name.
    pub fn keep_rule_set(&self, set: &RuleSet) -> Result<(), RulesNotKept> {
        let key = key(set.title, name::checked(&set.name)?);
        self.0.set(&key, &set.to_json()).map_err(|_| RulesNotKept::Full)
    }

    /// Replaces nothing: a different set of the same name comes in as "Name (2)". Gives the name
    /// that it was added under, or nothing if it was here already.
    pub fn adopt_rule_set(&self, set: RuleSet) -> Result<Option<String>, RulesNotKept> {
        let (set, is_here) = self.place_for(set);
        if is_here { Ok(None) } else { self.keep_rule_set(&set).map(|()| Some(set.name)) }
    }

    /// The set under the first name that no different set has, and whether it is there already.
    pub(crate) fn place_for(&self, mut set: RuleSet) -> (RuleSet, bool) {
        let (original, mut number) = (set.name.clone(), 1);
        while let Some(kept) = self.0.get(&key(set.title, &set.name)) {
            if RuleSet::from_json(&kept).is_ok_and(|kept| kept == set) {
                return (set, true);
            }
            number += 1;
            set.name = numbered(&original, number);
        }
        (set, false)
    }

    pub fn discard_rule_set(&self, set: &RuleSet) {
        self.0.remove(&key(set.title, set.name.trim()));
    }
}

fn key(title: &Title, name: &str) -> String {
    format!("{RULE_SET}{}.{name}", title.id)
}
