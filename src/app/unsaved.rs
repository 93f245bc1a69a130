//! The warning that storage has refused something, and the question before leaving would lose it.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use js_sys::Reflect;
use sandtable::internal::storage::Unsaved;
use yew::prelude::*;

use crate::files;
use crate::route::Route;
use crate::storage::{self, shelf, use_unsaved};

thread_local! {
    static MAY_LEAVE: Cell<bool> = const { Cell::new(false) };
}

/// The player has been asked already.
pub fn leave_without_asking() {
    MAY_LEAVE.set(true);
}

/// The page has one above every screen, and a sheet has its own, since it covers the page.
#[component]
pub fn NotSavedWarning() -> Html {
    let unsaved = use_unsaved();
    // While a page listens for this, some browsers will not keep it for the Back button.
    use_effect_with(unsaved.is_empty(), |&is_all_saved| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = (!is_all_saved)
            .then(|| EventListener::new_with_options(&window(), "beforeunload", options, ask));
        || drop(listener)
    });
    html! {
        if !unsaved.is_empty() {
            <div class="not-saved" role="alert">
                <p><b>{"Not saved."}</b>{" Storage is full or blocked."}</p>
                {way_to_keep(&unsaved)}
                <a class="button" href={Route::Saved.href()}>{"Make room"}</a>
            </div>
        }
    }
}

fn ask(leaving: &Event) {
    storage::retry();
    if !storage::unsaved().is_empty() && !MAY_LEAVE.get() {
        leaving.prevent_default();
        // Chrome before 119 heeds only this.
        Reflect::set(leaving, &"returnValue".into(), &"unsaved".into()).ok();
    }
}

/// One file that holds all of it.
fn way_to_keep(unsaved: &Unsaved) -> Html {
    match unsaved.games[..] {
        [id] if !unsaved.has_more => {
            let export = move |_| match shelf().open(id) {
                Some(Ok(game)) => files::export(&game),
                _ => files::export_damaged(id),
            };
            html! { <button onclick={export}>{"Export"}</button> }
        }
        _ => html! { <button onclick={|_| files::back_up()}>{"Back up"}</button> },
    }
}
