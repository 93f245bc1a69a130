//! Orders that the player keeps for later games, such as forces: each under its game, kind and name.

use super::{Shelf, Store, StoreFull};
use crate::rulebook::{KeptOrder, Title};
use crate::storage::names_to_try;

const KEPT_ORDER: &str = "sandtable.kept.";

impl<S: Store> Shelf<S> {
    pub fn kept_orders(&self, title: &Title) -> Vec<KeptOrder> {
        let entries = self.entries(&format!("{KEPT_ORDER}{}.", title.id));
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

    pub fn forget_order(&self, title: &Title, kept: &KeptOrder) {
        self.store.remove(&key(title, kept));
    }
}

fn key(title: &Title, kept: &KeptOrder) -> String {
    format!("{KEPT_ORDER}{}.{}.{}", title.id, kept.kind, kept.name)
}
