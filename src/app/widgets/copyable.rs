//! Text to take away. It can always be selected, since a plain-http address has no clipboard.

use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Icon, button};
use crate::browser::property;

const BY_HAND: &str = "Select the text and copy it.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub text: AttrValue,
    /// More buttons, to follow Copy.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Copyable(props: &Props) -> Html {
    // The text that Copy was last pressed for, and whether it worked.
    let attempt = use_state(|| None::<(AttrValue, bool)>);
    let has_clipboard = property(&window().navigator(), "clipboard").is_some();
    let status = match &*attempt {
        Some((text, true)) if *text == props.text => "Copied.",
        Some((text, false)) if *text == props.text => BY_HAND,
        _ if !has_clipboard => BY_HAND,
        _ => "",
    };
    let copy = {
        let (text, attempt) = (props.text.clone(), attempt.setter());
        move |_| {
            let writing = JsFuture::from(window().navigator().clipboard().write_text(&text));
            let (text, attempt) = (text.clone(), attempt.clone());
            spawn_local(async move { attempt.set(Some((text, writing.await.is_ok()))) });
        }
    };
    let select_all = |focus: FocusEvent| {
        let field: HtmlTextAreaElement = focus.target_unchecked_into();
        field.select();
    };
    html! {
        <div class="copyable">
            <textarea readonly=true aria-label={props.label} value={props.text.clone()} onfocus={select_all} />
            <div class="actions">
                {has_clipboard.then(|| button("primary", Icon::Copy, "Copy", copy.into()))}
                {props.children.clone()}
            </div>
            <p role="status">{status}</p>
        </div>
    }
}
