//! The screen for when the app fails. It uses no Yew, and once drawn it needs no wasm either:
//! its files are prepared beforehand, and its controls are the browser's own.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use gloo::utils::{document, window};
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};

use crate::browser::property;
use crate::storage::SHELF;
use crate::{files, in_hand};

/// An empty address is this page without its `#…`, which the browser loads afresh.
const SCREEN: &str = r#"<div class="page narrow crash"><main class="paper panel">
    <h1>Sandtable has stopped</h1>
    <p role="alert">Something went wrong in the app. Your last save is intact, and Reload carries on
    from it. Export gives you a file to keep, in case this happens again.</p>
    <div class="actions">
        <button class="primary" id="reload">Reload</button>
        <a class="button" id="export">Export</a>
        <a class="button" href="">Home</a>
    </div>
    <details class="secondary"><summary>Details for a bug report</summary><p id="cause"></p></details>
</main></div>"#;

thread_local! {
    static HAS_HAPPENED: Cell<bool> = const { Cell::new(false) };
}

pub fn has_happened() -> bool {
    HAS_HAPPENED.get()
}

pub fn watch() {
    yew::set_custom_panic_hook(Box::new(|panic| show(&panic.to_string())));
    // An exception thrown through wasm is no panic, but it leaves Yew just as stuck.
    for (kind, field) in [("error", "error"), ("unhandledrejection", "reason")] {
        let listener = EventListener::new(&window(), kind, move |event| {
            if let Some(cause) = property(event, field).as_ref().and_then(cause_if_ours) {
                show(&cause);
            }
        });
        listener.forget();
    }
}

/// The errors of browser extensions reach the page too, and are no reason to stop.
fn cause_if_ours(error: &JsValue) -> Option<String> {
    let text = |field| property(error, field).and_then(|value| value.as_string());
    text("stack")?.contains("wasm-function").then(|| text("message").unwrap_or_default())
}

fn show(cause: &str) {
    if HAS_HAPPENED.replace(true) {
        return;
    }
    let Some(body) = document().body() else { return };
    body.set_inner_html(SCREEN);
    if let Some(line) = document().get_element_by_id("cause") {
        line.set_text_content(Some(cause));
    }
    connect_reload();
    // The backup goes first, since writing out the game may be the very thing that fails.
    offer(&files::backup_name(), &SHELF.backup());
    if let Some(game) = in_hand::game() {
        offer(&game.file_name("json"), &game.to_json());
    }
}

/// The listener is the browser's own function: a closure would need wasm, and the content security
/// policy forbids an `onclick` attribute.
fn connect_reload() -> Option<()> {
    let location = window().location();
    let reload: Function = property(&location, "reload")?.unchecked_into();
    // Firefox would take the click for a request to go past the offline copy.
    let listener = reload.bind1(&location, &JsValue::FALSE);
    let button = document().get_element_by_id("reload")?;
    button.add_event_listener_with_callback("click", listener.unchecked_ref()).ok()
}

fn offer(file_name: &str, text: &str) {
    let Some(link) = document().get_element_by_id("export") else { return };
    let url = ObjectUrl::from(Blob::new(text));
    link.set_attribute("href", &url).ok();
    link.set_attribute("download", file_name).ok();
    // Dropping it would revoke the address.
    std::mem::forget(url);
}
