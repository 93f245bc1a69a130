//! The bar across the top of every screen but the game's.

use yew::prelude::*;

use crate::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heading: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

pub fn logo() -> Html {
    html! {
        <a class="logo" href={Route::Home.href()}><img src="icon.svg" alt="Sandtable home" /></a>
    }
}

#[component]
pub fn Masthead(props: &Props) -> Html {
    html! {
        <header class="masthead">
            {logo()}
            <h1>{props.heading.clone()}</h1>
            {props.children.clone()}
        </header>
    }
}
