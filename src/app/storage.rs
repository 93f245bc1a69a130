//! localStorage, which may be full or missing altogether, with memory to take what it refuses.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use sandtable::internal::engine::Game;
use sandtable::internal::storage::{
    Backup, Overflow, Restored, Shelf, Store, StoreFull, StoredGame, Unsaved, is_a_part_of_a_game,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, Storage, StorageEvent};
use yew::prelude::*;

use crate::browser::{fresh_id, now};
use crate::parts::titles;
use crate::route::Route;
use crate::{crash, pictures};

/// Sent to the window once what is unsaved may have changed.
const RETRIED: &str = "sandtable-retried";
const AFTER_ANOTHER_TAB_MS: u32 = 100;

thread_local! {
    static STORE: RefCell<Overflow<BrowserStorage>> =
        RefCell::new(Overflow::new(Shelf::new(BrowserStorage, &[])));
    static IS_RETRY_DUE: Cell<bool> = const { Cell::new(false) };
    /// The keys that have been written since the last retry.
    static WRITTEN: RefCell<Vec<String>> = RefCell::default();
}

pub fn shelf() -> Shelf<LocalStore> {
    Shelf::new(LocalStore, titles())
}

/// Another game has arrived.
pub fn learn_the_titles() {
    STORE.with_borrow_mut(|store| store.lasting = Shelf::new(BrowserStorage, titles()));
}

pub fn unsaved() -> Unsaved {
    let unsaved = STORE.with_borrow(Overflow::unsaved);
    Unsaved { has_more: unsaved.has_more || pictures::are_unsaved(), ..unsaved }
}

/// Draws the component again whenever it changes.
#[hook]
pub fn use_unsaved() -> Unsaved {
    let state = use_state_eq(unsaved);
    let setter = state.setter();
    use_effect_with((), |()| {
        setter.set(unsaved());
        let listener = EventListener::new(&window(), RETRIED, move |_| setter.set(unsaved()));
        || drop(listener)
    });
    Unsaved::clone(&state)
}

pub fn restore(backup: &Backup) -> Restored {
    retry_soon();
    let restored = STORE.with_borrow(|store| store.restore(backup));
    WRITTEN.set(LocalStore.keys());
    restored
}

/// Another tab may make room, or add a picture.
pub fn watch_other_tabs() {
    let on_change = |event: &Event| {
        // A failed retry writes parts and removes them, so two tabs would set each other off.
        let key = event.dyn_ref::<StorageEvent>().and_then(StorageEvent::key);
        if !key.is_some_and(|key| is_a_part_of_a_game(&key)) {
            // The parts of a deleted game go just after its head.
            Timeout::new(AFTER_ANOTHER_TAB_MS, retry).forget();
            pictures::refresh();
        }
    };
    EventListener::new(&window(), "storage", on_change).forget();
}

pub fn retry() {
    if crash::has_happened() {
        return;
    }
    STORE.with_borrow(Overflow::retry);
    pictures::retry(&WRITTEN.take());
    announce();
}

/// What is unsaved may have changed.
pub fn announce() {
    if let Ok(event) = Event::new(RETRIED) {
        window().dispatch_event(&event).ok();
    }
}

/// Not at once, since the shelf may be part of the way through a change.
fn retry_soon() {
    if !IS_RETRY_DUE.replace(true) {
        spawn_local(async {
            IS_RETRY_DUE.set(false);
            retry();
        });
    }
}

#[derive(Clone, Copy)]
pub struct LocalStore;

impl LocalStore {
    fn change(
        change: impl FnOnce(&Overflow<BrowserStorage>) -> Result<(), StoreFull>,
    ) -> Result<(), StoreFull> {
        // Whatever still runs after a crash must not touch the last good save.
        if crash::has_happened() {
            return Err(StoreFull);
        }
        retry_soon();
        STORE.with_borrow(change)
    }
}

impl Store for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        STORE.with_borrow(|store| store.get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        WRITTEN.with_borrow_mut(|written| written.push(key.into()));
        Self::change(|store| store.set(key, value))
    }

    fn hold(&self, game: &StoredGame) -> Result<(), StoreFull> {
        WRITTEN.with_borrow_mut(|written| written.extend(game.keys()));
        Self::change(|store| store.hold(game))
    }

    fn remove(&self, key: &str) {
        let remove = |store: &Overflow<_>| {
            store.remove(key);
            Ok(())
        };
        Self::change(remove).ok();
    }

    fn keys(&self) -> Vec<String> {
        STORE.with_borrow(Overflow::keys)
    }
}

struct BrowserStorage;

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

impl Store for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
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

/// Plays a game that came from elsewhere, as a save of its own.
pub fn take_up(mut game: Game) {
    // What storage refuses is held in memory, and the page says so.
    shelf().adopt(&mut game, fresh_id(), now()).ok();
    Route::Play(game.id()).go();
}
