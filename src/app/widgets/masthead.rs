//! The bar across the top of every screen but the game's.

use yew::prelude::*;

use crate::browser::linked_file;
use crate::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub heading: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

pub fn logo() -> Html {
    let icon = linked_file("[rel=icon]");
    html! {
        <a class="logo" href={Route::Home.href()}><img src={icon} alt="Sandtable home" /></a>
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
