//! Keeps the screen on while the player's hands are busy with his miniatures.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// When to ask again. A browser lets go of the lock whenever the page is hidden, and WebKit grants
/// it only during a tap or a key press. A finger counts as it lifts, not as it lands, and iOS sends
/// no click for a tap on plain text.
const OCCASIONS: [&str; 4] = ["visibilitychange", "touchend", "click", "keydown"];

/// The screen may sleep again once this is dropped.
pub struct Awake {
    /// Between them they own the lock.
    _listeners: [EventListener; OCCASIONS.len()],
}

enum State {
    Refused,
    Asking,
    Granted(Lock),
}

impl State {
    fn is_wanting(&self) -> bool {
        match self {
            Self::Refused => true,
            Self::Asking => false,
            Self::Granted(Lock(lock)) => {
                Reflect::get(lock, &"released".into()).is_ok_and(|it| it.is_truthy())
            }
        }
    }
}

struct Lock(JsValue);

impl Drop for Lock {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

/// web-sys keeps the Wake Lock API behind an unstable flag.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<Promise> {
    let method: Function = Reflect::get(object, &method.into()).ok()?.dyn_into().ok()?;
    method.call1(object, argument).ok()?.dyn_into().ok()
}

/// Plain http has no wake lock, and a browser may refuse one. The game goes on without.
fn request() -> Option<Promise> {
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
    call(&locks, "request", &"screen".into())
}

/// Asks before it returns, while the tap still counts.
fn ask_if_wanting(state: &Rc<RefCell<State>>) {
    if document().hidden() || !state.borrow().is_wanting() {
        return;
    }
    let Some(answer) = request().map(JsFuture::from) else { return };
    state.replace(State::Asking);
    let state = Rc::downgrade(state);
    spawn_local(async move {
        let outcome = answer.await.map_or(State::Refused, |lock| State::Granted(Lock(lock)));
        if let Some(state) = state.upgrade() {
            state.replace(outcome);
        }
    });
}

pub fn keep_awake() -> Awake {
    let state = Rc::new(RefCell::new(State::Refused));
    ask_if_wanting(&state);
    let listen = |occasion| {
        let (state, options) = (state.clone(), EventListenerOptions::run_in_capture_phase());
        EventListener::new_with_options(&document(), occasion, options, move |_| {
            ask_if_wanting(&state);
        })
    };
    Awake { _listeners: OCCASIONS.map(listen) }
}
