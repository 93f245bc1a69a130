//! A game's rule page.

use sandtable::internal::rules::Title;
use yew::prelude::*;

use crate::route::Route;
use crate::widgets::{Icon, Masthead, RuleSections, link};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static Title,
}

#[component]
pub fn RulesScreen(&Props { title }: &Props) -> Html {
    html! {
        <div class="page narrow">
            <Masthead heading={title.name}>
                <nav>{link("primary", Icon::Arrow, "Play", Route::Setup(title.id.into()).href())}</nav>
            </Masthead>
            <main class="paper panel"><RuleSections {title} /></main>
        </div>
    }
}
