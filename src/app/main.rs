//! The browser app. It draws what the rules core describes, and holds no rule of its own.

#![warn(clippy::disallowed_methods)]

mod background;
mod browser;
mod crash;
mod drafts;
mod editor;
mod files;
mod house_rules;
mod lab;
mod names;
mod parts;
mod pictures;
mod play;
mod print;
mod raster;
mod replay;
mod report;
mod review;
mod route;
mod saved;
mod screens;
mod settings;
mod share;
mod shell;
mod storage;
mod table;
mod unsaved;
mod update;
mod widgets;

use wasm_bindgen::prelude::*;

use crate::parts::Needs;
use crate::route::Route;

/// The worker loads this same build and has no page to draw, so the page's script calls `start`.
fn main() {}

/// Fetches what the screen at the address needs, following the address if it changes meanwhile.
#[wasm_bindgen]
pub async fn prepare() -> Result<(), JsError> {
    Ok(parts::fetch(|| Needs::of(&Route::current())).await?)
}

/// Takes over the page.
#[wasm_bindgen]
pub fn start() {
    crash::watch();
    storage::watch_other_tabs();
    pictures::open_the_album();
    browser::ignore_double_taps();
    browser::watch_the_back_button();
    browser::survive_translation();
    yew::Renderer::<shell::Shell>::new().render();
}

/// A part that fails to come now is asked for again when a screen needs it.
#[wasm_bindgen]
pub async fn fetch_the_rest() {
    parts::fetch(|| Needs::EVERYTHING).await.ok();
}
