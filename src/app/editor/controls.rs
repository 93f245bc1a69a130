//! Buttons and fields that report to the editor.

use std::ops::RangeInclusive;

use sandtable::internal::interaction::editor::{Action, Entry, Event};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub type Sender = Callback<Event>;

pub fn does(send: &Sender, action: Action) -> Callback<MouseEvent> {
    send.reform(move |_| Event::Act(action))
}

pub fn enters<T>(send: &Sender, entry: Entry) -> Callback<T> {
    send.reform(move |_| Event::Sheet(entry.clone()))
}

/// A handler for those of the browser's events that mean something.
pub fn when<T>(send: &Sender, meaning: impl Fn(T) -> Option<Event> + 'static) -> Callback<T> {
    let send = send.clone();
    Callback::from(move |raw| meaning(raw).into_iter().for_each(|event| send.emit(event)))
}

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub label: AttrValue,
    pub value: AttrValue,
    #[prop_or_default]
    pub is_number: bool,
    pub on_input: Callback<String>,
    pub on_enter: Callback<()>,
}

#[component]
pub fn TextField(props: &TextProps) -> Html {
    let oninput = props
        .on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let on_enter = props.on_enter.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" && !key.is_composing() && !key.repeat() {
            // Or the same press would work the button that gets the focus back.
            key.prevent_default();
            on_enter.emit(());
        }
    };
    html! {
        <label>
            {&props.label}
            <input
                value={&props.value}
                inputmode={if props.is_number { "decimal" } else { "text" }}
                autofocus={!props.is_number}
                autocomplete="off"
                onfocus={|focus: FocusEvent| focus.target_unchecked_into::<HtmlInputElement>().select()}
                {oninput}
                {onkeydown}
            />
        </label>
    }
}

/// A list of numbers, of which one is picked.
pub fn select(
    label: &str,
    (values, picked): (RangeInclusive<u8>, u8),
    name: &dyn Fn(u8) -> String,
    send: &Sender,
    entry: fn(u8) -> Entry,
) -> Html {
    let onchange = when(send, move |change: web_sys::Event| {
        let value = change.target_unchecked_into::<HtmlSelectElement>().value();
        Some(Event::Sheet(entry(value.parse().ok()?)))
    });
    let option = |value: u8| {
        html! { <option selected={value == picked} value={value.to_string()}>{name(value)}</option> }
    };
    html! { <label>{label}<select {onchange}>{for values.map(option)}</select></label> }
}
