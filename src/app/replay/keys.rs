//! The replay by keyboard.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Msg;
use super::position::Stride;

pub const HELP: &str = "← and → step, with Shift by turns. Space plays. Home and End jump.";

pub fn listen(on_key: Callback<Msg>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(message) = event.dyn_ref().and_then(meaning) {
            event.prevent_default();
            on_key.emit(message);
        }
    })
}

fn meaning(key: &KeyboardEvent) -> Option<Msg> {
    let is_on_a_button = key.target_dyn_into::<Element>().is_some_and(|t| t.tag_name() == "BUTTON");
    let stride = key.shift_key().then_some(Stride::Turn);
    match key.key().as_str() {
        _ if key.ctrl_key() || key.meta_key() || key.alt_key() => None,
        "ArrowLeft" => Some(Msg::Back(stride)),
        "ArrowRight" => Some(Msg::Forward(stride)),
        "Home" => Some(Msg::Scrub(0)),
        "End" => Some(Msg::Scrub(usize::MAX)),
        " " if !is_on_a_button => Some(Msg::TogglePlaying),
        _ => None,
    }
}
