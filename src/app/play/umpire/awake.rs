//! Keeps the screen on while the player's hands are busy with his miniatures.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};

/// The screen may sleep again once this is dropped.
pub struct Awake {
    _lock: Rc<RefCell<Option<Lock>>>,
    _on_return: EventListener,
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
async fn request() -> Option<Lock> {
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).ok()?;
    JsFuture::from(call(&locks, "request", &"screen".into())?).await.ok().map(Lock)
}

fn take(slot: Weak<RefCell<Option<Lock>>>) {
    spawn_local(async move {
        if let (Some(lock), Some(slot)) = (request().await, slot.upgrade()) {
            slot.replace(Some(lock));
        }
    });
}

pub fn keep_awake() -> Awake {
    let lock = Rc::default();
    let slot = Rc::downgrade(&lock);
    take(slot.clone());
    // The browser lets go of the lock whenever the page is hidden.
    let on_return = EventListener::new(&document(), "visibilitychange", move |_| {
        if !document().hidden() {
            take(slot.clone());
        }
    });
    Awake { _lock: lock, _on_return: on_return }
}
