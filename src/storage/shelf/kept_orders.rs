//! Orders that the player keeps for later games, such as forces: each under its game, kind and name.

use super::{Restored, Shelf, Store, StoreFull};
use crate::rulebook::{KeptOrder, Title};
use crate::storage::names_to_try;

pub(super) const KEPT_ORDER: &str = "sandtable.kept.";

impl<S: Store> Shelf<S> {
    pub fn kept_orders(&self, title: &Title) -> Vec<KeptOrder> {
        let entries = self.entries(&prefix(title));
        entries.iter().filter_map(|(_, text)| serde_json::from_str(text).ok()).collect()
    }

    /// Replaces nothing: a different one of the same name comes in as "Name (2)". Says whether it
    /// was new.
    pub fn keep_order(&self, title: &Title, kept: &KeptOrder) -> Result<bool, StoreFull> {
        for name in names_to_try(&kept.name) {
            let kept = KeptOrder { name, ..kept.clone() };
            let text = serde_json::to_string(&kept).unwrap_or_default();
            match self.store.get(&key(title, &kept)) {
                None => return self.store.set(&key(title, &kept), &text).map(|()| true),
                Some(held) if held == text => break,
                Some(_) => {}
            }
        }
        Ok(false)
    }

    /// Another tab may have kept a different one under its name, which stays.
    pub fn forget_order(&self, title: &Title, kept: &KeptOrder) {
        if self.kept_orders(title).contains(kept) {
            self.store.remove(&key(title, kept));
        }
    }

    pub(super) fn restore_kept_order(&self, key: &str, text: &str, restored: &mut Restored) {
        let title = self.titles.iter().find(|title| key.starts_with(&prefix(title)));
        let outcome = match (title, serde_json::from_str(text)) {
            (Some(title), Ok(kept)) => self.keep_order(title, &kept),
            // A later version may be able to read it.
            _ if self.store.get(key).is_none() => self.store.set(key, text).map(|()| true),
            _ => Ok(false),
        };
        match outcome {
            Ok(false) => restored.already_here += 1,
            _ => restored.kept_orders += restored.count(outcome.is_ok()),
        }
    }
}

fn key(title: &Title, kept: &KeptOrder) -> String {
    format!("{}{}.{}", prefix(title), kept.kind, kept.name)
}

fn prefix(title: &Title) -> String {
    format!("{KEPT_ORDER}{}.", title.id)
}
