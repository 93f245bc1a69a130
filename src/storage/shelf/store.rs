//! What the shelf needs of the place that it keeps things in.

use std::cell::RefCell;

use super::StoredGame;
use crate::arrange::Arrange;

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;

    /// Takes a whole game whose keys it has refused one by one, if it has somewhere else for it.
    fn hold(&self, _game: &StoredGame) -> Result<(), StoreFull> {
        Err(StoreFull)
    }
}

/// The store is full, or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreFull;

/// A store that lasts as long as the program, such as a backup being read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MemoryStore(RefCell<Vec<(String, String)>>);

impl MemoryStore {
    pub(super) fn of(entries: &[(String, String)]) -> Self {
        let store = Self::default();
        // In order, so that each goes on the end.
        let mut entries: Vec<_> = entries.iter().collect();
        entries.arrange_by(|one, other| one.0.cmp(&other.0));
        for (key, value) in entries {
            store.set(key, value).ok();
        }
        store
    }

    /// The entries are kept sorted by key.
    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.borrow().binary_search_by(|(held, _)| held.as_str().cmp(key))
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Option<String> {
        self.find(key).ok().map(|at| self.0.borrow()[at].1.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        match self.find(key) {
            Ok(at) => self.0.borrow_mut()[at].1 = value.into(),
            Err(at) => self.0.borrow_mut().insert(at, (key.into(), value.into())),
        }
        Ok(())
    }

    fn remove(&self, key: &str) {
        if let Ok(at) = self.find(key) {
            self.0.borrow_mut().remove(at);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}
