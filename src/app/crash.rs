//! The screen for when the app fails. It uses no Yew, and once drawn it needs no wasm either:
//! its files are prepared beforehand, and its controls are the browser's own.

use std::cell::Cell;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

use crate::browser::{Download, property, text_file};
use crate::files::Outgoing;
use crate::route::Route;
use crate::storage::{self, shelf};

/// An empty address is this page without its `#…`, which the browser loads afresh.
const SCREEN: &str = r#"<div class="page narrow crash"><main class="paper panel">
    <h1>Sandtable has stopped</h1>
    <p role="alert">Something went wrong in the app. Your last save is intact, and Reload carries on
    from it. Export gives you a file to keep, in case this happens again.</p>
    <p id="unsaved" hidden><b>Storage is full or blocked, so your latest work is not saved.</b>
    Export it before you leave this page.</p>
    <div class="actions">
        <button class="primary" id="reload">Reload</button>
        <button id="export">Export</button>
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
    let is_all_saved = storage::unsaved().is_empty();
    if let Some(warning) = document().get_element_by_id("unsaved") {
        warning.toggle_attribute_with_force("hidden", is_all_saved).ok();
    }
    // The backup goes first, since opening the game may be the very thing that fails.
    offer(&Outgoing::backup());
    if let Route::Play(id) = Route::current()
        && is_all_saved
        && let Some(Ok(game)) = shelf().open(id)
    {
        offer(&Outgoing::save(&game));
    }
}

/// The listener is the browser's own function: a closure would need wasm, and the content security
/// policy forbids an `onclick` attribute.
fn connect_reload() -> Option<()> {
    let location = window().location();
    let reload: Function = property(&location, "reload")?.unchecked_into();
    // Firefox would take the click for a request to go past the offline copy.
    on_click("reload", reload.bind1(&location, &JsValue::FALSE).unchecked_ref())
}

fn offer(file: &Outgoing) {
    let Some(download) = Download::prepare(&file.name, &text_file(&file.text)) else { return };
    on_click("export", &download.start);
    // It must last as long as the page.
    std::mem::forget(download);
}

/// Replaces any earlier listener.
fn on_click(id: &str, listener: &Function) -> Option<()> {
    let button: HtmlElement = document().get_element_by_id(id)?.unchecked_into();
    button.set_onclick(Some(listener));
    Some(())
}
