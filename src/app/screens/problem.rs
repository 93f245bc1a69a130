//! Says plainly why something could not be opened. Nothing is deleted.

use sandtable::internal::engine::MatchId;
use sandtable::internal::words::capitalised;
use yew::prelude::*;

use crate::browser::set_title;
use crate::files::export_damaged;
use crate::route::Route;
use crate::widgets::{Icon, Masthead, button, link};

/// `damaged` is a save that cannot be read, to offer for export.
pub fn problem(heading: &str, cause: &str, damaged: Option<MatchId>) -> Html {
    set_title(heading);
    let export = damaged
        .map(|id| button("", Icon::Download, "Export", (move |_| export_damaged(id)).into()));
    html! {
        <div class="page narrow">
            <Masthead heading="Sandtable" />
            <main class="paper panel">
                <h2>{heading}</h2>
                <p role="alert">{capitalised(cause)}{"."}</p>
                if export.is_some() {
                    <p>{"The save has been kept as it is, and your other games are not affected."}</p>
                }
                <div class="actions">{link("primary", Icon::Home, "Home", Route::Home.href())}{export}</div>
            </main>
        </div>
    }
}
