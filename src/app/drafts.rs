//! Work that is stored as it is made, without a name. Two tabs may each be making some.

use std::cell::RefCell;

use sandtable::internal::storage::Store;

use crate::storage::{LocalStore, shelf};

thread_local! {
    /// What this tab last read or wrote under each key.
    static LAST_SEEN: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

pub fn read(key: &str) -> Option<String> {
    let value = LocalStore.get(key)?;
    see(key.into(), value.clone());
    Some(value)
}

pub fn write(key: String, value: String) {
    let last_seen = see(key.clone(), value.clone());
    shelf().keep_draft(&key, &value, last_seen.as_deref());
}

/// Gives what was seen there before.
fn see(key: String, value: String) -> Option<String> {
    LAST_SEEN.with_borrow_mut(|seen| {
        let earlier = seen.extract_if(.., |(other, _)| *other == key).next();
        seen.push((key, value));
        earlier.map(|(_, value)| value)
    })
}
