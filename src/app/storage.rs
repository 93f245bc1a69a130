//! localStorage, which may be full or missing altogether.

use sandtable::internal::record::{Shelf, Store, StoreFull};
use web_sys::Storage;

pub const SHELF: Shelf<LocalStore> = Shelf(LocalStore);

#[derive(Clone, Copy)]
pub struct LocalStore;

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok().flatten()
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        // Whatever still runs after a crash must not touch the last good save.
        if crate::crash::has_happened() {
            return Err(StoreFull);
        }
        storage().ok_or(StoreFull)?.set_item(key, value).map_err(|_| StoreFull)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
