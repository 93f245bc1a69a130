//! What is shown while a screen's part of the app is on its way, and if it does not come.

use yew::prelude::*;

use crate::browser::set_title;
use crate::widgets::{Icon, Masthead, button};

pub fn loading() -> Html {
    html! {
        <div class="starting fetching" role="status">
            <p class="wordmark">{"Sandtable"}</p>
            <p class="secondary">{"Loading…"}</p>
        </div>
    }
}

pub fn not_loaded(try_again: Callback<MouseEvent>) -> Html {
    let heading = "This screen could not load";
    set_title(heading);
    html! {
        <div class="page narrow">
            <Masthead heading="Sandtable" />
            <main class="paper panel">
                <h2>{heading}</h2>
                <p role="alert">
                    {"Check the connection and try again. If that fails, reload the page. Your saved games are untouched."}
                </p>
                <div class="actions">{button("primary", Icon::Replay, "Try again", try_again)}</div>
            </main>
        </div>
    }
}
