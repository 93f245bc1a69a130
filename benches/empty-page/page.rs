//! The least that a Yew page can do.

use yew::prelude::*;

#[component]
fn Page() -> Html {
    html! { <p id="ready">{"Ready"}</p> }
}

fn main() {
    yew::Renderer::<Page>::new().render();
}
