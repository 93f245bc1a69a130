//! Says plainly why something could not be opened. Nothing is deleted.

use sandtable::internal::record::MatchId;
use sandtable::internal::words::capitalised;
use yew::prelude::*;

use crate::browser::download_text;
use crate::route::Route;
use crate::storage::SHELF;
use crate::widgets::{Icon, Masthead, button, link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heading: AttrValue,
    pub cause: AttrValue,
    /// A save that cannot be read, to offer for export.
    #[prop_or_default]
    pub damaged: Option<MatchId>,
}

#[component]
pub fn Problem(props: &Props) -> Html {
    let export = props.damaged.map(|id| {
        let export = move |_| download_text(&format!("sandtable-{id}.txt"), &SHELF.salvage(id));
        button("", Icon::Download, "Export", export.into())
    });
    html! {
        <div class="page narrow">
            <Masthead heading="Sandtable" />
            <main class="paper panel">
                <h2>{props.heading.clone()}</h2>
                <p role="alert">{capitalised(&props.cause)}{"."}</p>
                if export.is_some() {
                    <p>{"The save has been kept as it is, and your other games are not affected."}</p>
                }
                <div class="actions">{link("primary", Icon::Home, "Home", Route::Home.href())}{export}</div>
            </main>
        </div>
    }
}
