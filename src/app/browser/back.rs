//! Makes the browser's Back button close a sheet, instead of leaving the screen behind it.
//!
//! Opening one adds a twin of the present entry to the history. The twin is left there when the
//! sheet is closed some other way, since going back by script would race with any link in it.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

/// The state of a twin.
const TWIN: &str = "twin";

thread_local! {
    /// What is open, the topmost last.
    static OPEN: RefCell<Vec<Callback<()>>> = RefCell::default();
    /// The address of the present entry, if it is a twin.
    static ON_A_TWIN: RefCell<Option<String>> = RefCell::default();
}

fn twin_address() -> Option<String> {
    let state = window().history().ok()?.state().ok()?;
    window().location().href().ok().filter(|_| state == TWIN)
}

fn add_a_twin() {
    if let (Ok(history), None) = (window().history(), twin_address()) {
        history.push_state(&TWIN.into(), "").ok();
    }
    ON_A_TWIN.set(twin_address());
}

pub fn watch_the_back_button() {
    ON_A_TWIN.set(twin_address());
    let listener = EventListener::new(&window(), "popstate", |_| {
        let left = ON_A_TWIN.replace(twin_address());
        if left.is_none() || left != window().location().href().ok() || twin_address().is_some() {
            return;
        }
        match OPEN.with_borrow(Vec::clone).as_slice() {
            // The twin was left over, and the player meant to leave.
            [] => drop(window().history().and_then(|history| history.back())),
            [under @ .., close] => {
                close.emit(());
                under.first().into_iter().for_each(|_| add_a_twin());
            }
        }
    });
    listener.forget();
}

/// For as long as the component is on the page.
#[hook]
pub fn use_back_to_close(on_close: Callback<()>) {
    use_effect_with((), move |()| {
        let close = on_close.reform(drop);
        add_a_twin();
        OPEN.with_borrow_mut(|open| open.push(close.clone()));
        move || OPEN.with_borrow_mut(|open| open.retain(|other| *other != close))
    });
}
