//! The keyboard, wherever the focus is.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use sandtable::internal::interaction::editor::{Event, KeyTarget};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::session::Session;
use crate::browser::keystroke;

pub fn listen(session: Rc<Session>) -> [EventListener; 2] {
    let for_release = session.clone();
    let up = EventListener::new(&document(), "keyup", move |event| {
        if let Some(key) = event.dyn_ref() {
            for_release.send(Event::KeyUp(keystroke(key)));
        }
    });
    let options = EventListenerOptions::enable_prevent_default();
    let down = EventListener::new_with_options(&document(), "keydown", options, move |event| {
        // Autofill raises a `keydown` that is no keyboard event.
        if let Some(key) = event.dyn_ref().filter(|_| !event.default_prevented())
            && session.offer(Event::KeyDown(keystroke(key), target(key)))
        {
            event.prevent_default();
        }
    });
    [down, up]
}

fn target(key: &KeyboardEvent) -> KeyTarget {
    let element = key.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_in =
        |selector| element.as_ref().is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))));
    if is_in("dialog") {
        KeyTarget::Dialog
    } else if is_in("button, a, input") {
        KeyTarget::Control
    } else {
        KeyTarget::Table
    }
}
