//! A modal sheet. The browser's own dialog traps focus, closes on Escape and gives focus back.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, button};
use crate::browser::use_back_to_close;
use crate::unsaved::NotSavedWarning;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Sheet(props: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        dialog.as_ref().map(HtmlDialogElement::show_modal);
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });

    use_back_to_close(props.on_close.clone());

    let on_backdrop = {
        let (dialog, on_close) = (dialog.clone(), props.on_close.clone());
        move |click: MouseEvent| {
            if click.target_dyn_into::<web_sys::Node>() == dialog.get() {
                on_close.emit(());
            }
        }
    };
    html! {
        <dialog
            ref={dialog}
            class={classes!("sheet", "paper", props.class.clone())}
            aria-label={props.title.clone()}
            oncancel={props.on_close.reform(drop)}
            onclick={on_backdrop}
        >
            <div class="sheet-head">
                <h2>{props.title.clone()}</h2>
                {button("bare", Icon::Close, "Close", props.on_close.reform(drop))}
            </div>
            <NotSavedWarning />
            <div class="sheet-body" tabindex="0">{props.children.clone()}</div>
        </dialog>
    }
}
