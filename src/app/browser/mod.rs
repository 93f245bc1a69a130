//! Small services of the browser: the clock, chance, files and input habits.

mod back;
mod download;
mod translation;

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use js_sys::{Promise, Reflect};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::MatchId;
use sandtable::internal::interaction::Keystroke;
use sandtable::internal::storage::Date;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

pub use self::back::{use_back_to_close, watch_the_back_button};
pub use self::download::{Download, DownloadRetry, download, download_text, text_file};
pub use self::translation::survive_translation;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// "Today, 21:40", or a date for anything older.
pub fn when(moment: u64) -> String {
    let date = |moment: u64| js_sys::Date::new(&JsValue::from_f64(moment as f64));
    let then = date(moment);
    let is_days_ago =
        |days: u64| date(now() - days * 86_400_000).to_date_string() == then.to_date_string();
    let time = format!("{:02}:{:02}", then.get_hours(), then.get_minutes());
    let day = String::from(then.to_date_string());
    match day.split(' ').collect::<Vec<_>>()[..] {
        _ if is_days_ago(0) => format!("today, {time}"),
        _ if is_days_ago(1) => format!("yesterday, {time}"),
        [_weekday, month, _, year] => format!("{} {month} {year}", then.get_date()),
        _ => day,
    }
}

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
}

fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// Short enough to read out to a friend.
pub fn fresh_seed() -> Seed {
    Seed(random() % 1_000_000_000)
}

pub fn fresh_id() -> MatchId {
    MatchId(random() >> 16)
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Nothing where the browser lacks it, as it lacks much on a plain-http address.
pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

/// For a request that the player or the browser is free to turn down.
pub fn ignore_outcome(request: Promise) {
    spawn_local(async { drop(JsFuture::from(request).await) });
}

/// Asks the browser not to clear our storage when it is short of room.
pub fn ask_to_keep_storage() {
    let navigator = window().navigator();
    if property(&navigator, "storage").is_some() {
        navigator.storage().persist().into_iter().for_each(ignore_outcome);
    }
}

/// Safari, which on an iPhone or iPad is under every browser.
#[derive(Clone, Copy, PartialEq)]
pub enum Safari {
    Tab,
    /// On the Home Screen, or in the Dock.
    Installed,
}

impl Safari {
    /// No other browser has `navigator.standalone`.
    pub fn here() -> Option<Self> {
        let is_installed = Reflect::get(&window().navigator(), &"standalone".into()).ok()?;
        let safari = if is_installed.as_bool()? { Self::Installed } else { Self::Tab };
        // A file on disk cannot be installed.
        (!is_opened_from_disk()).then_some(safari)
    }
}

/// The address in one of the page's `<link>` elements. The single-file package has only its icon.
pub fn linked_file(selector: &str) -> Option<String> {
    document().query_selector(&format!("link{selector}")).ok()??.get_attribute("href")
}

/// Whether the page's address means nothing on another device.
pub fn is_opened_from_disk() -> bool {
    !window().location().protocol().is_ok_and(|protocol| protocol.starts_with("http"))
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

pub fn go_to(hash: &str) {
    window().location().set_hash(hash).ok();
}

pub fn set_title(subject: &str) {
    document().set_title(&match subject {
        "" => "Sandtable: solo miniature wargames".into(),
        subject => format!("{subject} · Sandtable"),
    });
}

/// Swallows the second half of a double tap on a button, which would otherwise give two orders.
/// A button that is meant to be pressed over and over has the class `repeats`.
pub fn ignore_double_taps() {
    const QUICK_MS: f64 = 300.0;
    /// The player cannot have meant a button that was not there at his first tap.
    const UNSEEN_MS: f64 = 600.0;
    const NEAR_PX: i32 = 24;
    let last = RefCell::new((f64::MIN, 0, 0, None));
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&window(), "click", options, move |event| {
        let click: &MouseEvent = event.unchecked_ref();
        let target = click.target().and_then(|target| target.dyn_into::<Element>().ok());
        let control = target.and_then(|it| it.closest("button:not(.repeats), a").ok().flatten());
        let Some(control) = control else { return last.borrow_mut().0 = f64::MIN };
        let is_mouse = event.dyn_ref::<PointerEvent>().is_some_and(|p| p.pointer_type() == "mouse");
        let (time, x, y, pressed) = last.borrow().clone();
        let ends_a_turn = control.matches(".end-turn") == Ok(true);
        let is_unseen = ends_a_turn && pressed.as_ref() != Some(&control);
        let is_repeat = click.time_stamp() - time < if is_unseen { UNSEEN_MS } else { QUICK_MS }
            && (click.client_x() - x).abs() + (click.client_y() - y).abs() < NEAR_PX
            && click.detail() >= if is_mouse { 2 } else { 1 };
        if is_repeat && control.tag_name() == "BUTTON" {
            click.stop_propagation();
            click.prevent_default();
        } else {
            last.replace((click.time_stamp(), click.client_x(), click.client_y(), Some(control)));
        }
    });
    listener.forget();
}

pub fn keystroke(event: &KeyboardEvent) -> Keystroke {
    Keystroke {
        key: event.key(),
        code: event.code(),
        has_shift: event.shift_key(),
        has_command: event.ctrl_key() || event.meta_key(),
        has_alt: event.alt_key(),
        is_repeat: event.repeat(),
    }
}

/// Shows the next part of something that scrolls. Says whether there was any.
pub fn scroll_down(selector: &str) -> bool {
    let Ok(Some(element)) = document().query_selector(selector) else { return false };
    let (top, height) = (element.scroll_top(), element.client_height());
    element.set_scroll_top(top + height * 3 / 4);
    // A few pixels of padding are no more to read.
    element.scroll_height() - top - height > 8
}

pub fn scroll_to_the_top(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.set_scroll_top(0);
    }
}
