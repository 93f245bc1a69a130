//! Listens for the game's keys, wherever the focus is.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use sandtable::internal::interaction::play::{Interaction, Key};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::keystroke;
use crate::widgets::key_table;

pub fn listen(on_key: Callback<Key>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let Some(stroke) = event.dyn_ref().map(keystroke) else { return };
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_in =
            |selector| target.as_ref().is_some_and(|t| matches!(t.closest(selector), Ok(Some(_))));
        match Key::of(&stroke) {
            // Enter, held down on a button, would press it over and over.
            None if stroke.is_repeat && stroke.key == "Enter" && is_in("button:not(.repeats)") => {
                event.prevent_default()
            }
            // A sheet loses the focus when the button that had it goes.
            _ if is_in("input, select, textarea")
                || matches!(document().query_selector("dialog[open]"), Ok(Some(_))) => {}
            Some(Key::Enter) if is_in("button, a, summary") => {}
            Some(Key::Arrow(..)) if is_in(".scrolls") => {}
            Some(key) => {
                event.prevent_default();
                on_key.emit(key);
            }
            None => {}
        }
    })
}

pub fn help(ui: &Interaction) -> Html {
    key_table(ui.keys())
}
