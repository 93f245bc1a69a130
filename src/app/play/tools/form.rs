//! The form of a tool. What is filled in goes straight to the interaction, which keeps it.

use std::rc::Rc;

use sandtable::internal::geometry::PictureId;
use sandtable::internal::interaction::play::Event;
use sandtable::internal::rulebook::{FieldKind, FormField, Tool};
use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Screen, picture, upshot};
use crate::pictures::TokenField;

/// With no more choices than this, each has a button.
const A_FEW: usize = 3;

pub fn form(screen: &Screen, tool: &Tool) -> Html {
    if let [photo @ FormField { kind: FieldKind::Photo, .. }] = tool.fields {
        return html! { <div key="photo" class="named-figure">{field(screen, tool, photo)}</div> };
    }
    let shared = Rc::new(tool.clone());
    let onsubmit = screen.send.reform(move |submit: SubmitEvent| {
        submit.prevent_default();
        Event::Use(shared.clone())
    });
    let form = html! {
        <form class={classes!("tool-form", (tool.fields.len() == 1).then_some("short"))} {onsubmit}>
            {for tool.fields.iter().map(|it| field(screen, tool, it))}
            <div class="form-end">
                {upshot(screen, tool)}
                <button class="primary">{tool.ends_with.unwrap_or(&tool.name)}</button>
            </div>
        </form>
    };
    match tool.ends_with {
        Some(_) => {
            html! { <details key={tool.name.clone()}><summary>{&tool.name}</summary>{form}</details> }
        }
        None => html! { <div key={tool.name.clone()}>{form}</div> },
    }
}

fn field(screen: &Screen, tool: &Tool, field: &'static FormField) -> Html {
    let (value, does) = (screen.ui.workbench().value(tool, field), tool.does.clone());
    let fill = screen.send.reform(move |value: String| Event::Fill(does.clone(), field.key, value));
    let is_picked = |place: usize, id: &str| value == id || value.is_empty() && place == 0;
    let choice = |place: usize, (id, name): (&'static str, &str), picture: Option<Html>| {
        html! {
            <button type="button" class={classes!(picture.is_some().then_some("pictured"))} aria-pressed={is_picked(place, id).to_string()} onclick={fill.reform(move |_| id.into())}>
                {picture}<span>{name}</span>
            </button>
        }
    };
    let (class, control) = match field.kind {
        FieldKind::Gallery(choices, picture_of) => {
            let choices = choices.iter().enumerate();
            let choices = choices
                .map(|(at, &words)| choice(at, words, Some(picture(screen, &picture_of(at)))));
            return html! { <div class="gallery whole" role="group" aria-label={field.label}>{for choices}</div> };
        }
        FieldKind::OneOf(choices) if choices.len() <= A_FEW => {
            let choices =
                choices.iter().enumerate().map(|(place, &words)| choice(place, words, None));
            return html! { <div class="switch whole" role="group" aria-label={field.label}>{for choices}</div> };
        }
        FieldKind::OneOf(choices) => {
            let onchange = fill
                .reform(|it: yew::Event| it.target_unchecked_into::<HtmlSelectElement>().value());
            let options = choices.iter().enumerate().map(|(place, &(id, name))| {
                html! { <option value={id} selected={is_picked(place, id)}>{name}</option> }
            });
            ("", html! { <select {onchange}>{for options}</select> })
        }
        FieldKind::Photo => {
            let (send, shared) = (screen.send.clone(), Rc::new(tool.clone()));
            let on_change = move |photo: Option<PictureId>| {
                fill.emit(photo.map(String::from).unwrap_or_default());
                send.emit(Event::Use(shared.clone()));
            };
            let token = PictureId::try_from(value).ok();
            return html! { <><span>{field.label}</span><TokenField name={tool.name.clone()} {token} {on_change} /></> };
        }
        FieldKind::Switch => {
            let checked = value == FormField::ON;
            let onchange = fill.reform(move |_| if checked { "" } else { FormField::ON }.into());
            ("whole ticked", html! { <input type="checkbox" {checked} {onchange} /> })
        }
        FieldKind::Lines => {
            let oninput = fill
                .reform(|it: InputEvent| it.target_unchecked_into::<HtmlTextAreaElement>().value());
            (
                "whole",
                html! { <textarea rows="4" placeholder={field.example} value={value.clone()} {oninput} /> },
            )
        }
        FieldKind::Line | FieldKind::Number => {
            let oninput = fill
                .reform(|it: InputEvent| it.target_unchecked_into::<HtmlInputElement>().value());
            let inputmode = matches!(field.kind, FieldKind::Number).then_some("numeric");
            let onfocus =
                |focus: FocusEvent| focus.target_unchecked_into::<HtmlInputElement>().select();
            (
                "",
                html! { <input {inputmode} autocomplete="off" placeholder={field.example} value={value.clone()} {oninput} {onfocus} /> },
            )
        }
    };
    html! { <label {class}><span>{field.label}</span>{control}</label> }
}
