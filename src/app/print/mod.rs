//! Pages to print and take to a real table.

mod plan;
mod reference;

use gloo::utils::window;
pub use plan::plan;
pub use reference::quick_reference;
use yew::prelude::*;

use crate::widgets::{Icon, button};

/// For a sheet: when the page is printed, this is all that appears.
fn printable(contents: Html) -> Html {
    let print = Callback::from(|_| drop(window().print()));
    html! {
        <>
            <div class="actions">{button("primary", Icon::Print, "Print", print)}</div>
            <div class="printable">{contents}</div>
        </>
    }
}
