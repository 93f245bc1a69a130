//! The controls that are always there, whatever is chosen.

use sandtable::internal::geometry::{Length, Units};
use sandtable::internal::interaction::editor::{Action, Event, SheetKind};
use yew::prelude::*;

use super::controls::{Sender, does};
use crate::pictures::MapChooser;
use crate::widgets::{Icon, button, link};

#[derive(PartialEq, Properties)]
pub struct BarProps {
    pub back: AttrValue,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_use: bool,
    pub send: Sender,
}

#[component]
pub fn Bar(props: &BarProps) -> Html {
    let tool = |class: &'static str, icon: Icon, name: &str, is_enabled: bool, action| {
        html! {
            <button {class} disabled={!is_enabled} onclick={does(&props.send, action)}>
                {icon.draw()}<span class="name">{name}</span>
            </button>
        }
    };
    html! {
        <div class="editor-bar">
            {link("bare", Icon::Back, "Back", props.back.to_string())}
            <h1>{"Table editor"}</h1>
            {tool("", Icon::Undo, "Undo", props.can_undo, Action::Undo)}
            {tool("", Icon::Redo, "Redo", props.can_redo, Action::Redo)}
            {tool("key-help", Icon::Keyboard, "Keys", true, Action::Open(SheetKind::Keys))}
            {tool("primary", Icon::Check, "Use this table", props.can_use, Action::Use)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    /// A table of hexes has none.
    pub has_pieces: bool,
    /// Nothing, if there are no buildings to have gaps.
    pub shows_gaps: Option<bool>,
    pub size: (Length, Length),
    pub is_traced: bool,
    pub units: Units,
    pub send: Sender,
}

#[component]
pub fn TableTools(
    ToolsProps { has_pieces, shows_gaps, size, is_traced, units, send }: &ToolsProps,
) -> Html {
    let opens = |icon, name, kind| button("", icon, name, does(send, Action::Open(kind)));
    html! {
        <div class="table-tools tools" role="group" aria-label="The whole table">
            {opens(Icon::Dice, "New", SheetKind::New)}
            if *has_pieces {
                <MapChooser size={*size} units={*units} is_traced={*is_traced} on_import={send.reform(Event::Imported)} />
            }
            {has_pieces.then(|| opens(Icon::Fit, "Size", SheetKind::Size))}
            {opens(Icon::Download, "Keep", SheetKind::Keep)}
            {has_pieces.then(|| opens(Icon::List, "Pieces", SheetKind::Pieces))}
            {opens(Icon::Print, "Table plan", SheetKind::Plan)}
            if let Some(is_on) = shows_gaps {
                <button aria-pressed={is_on.to_string()} onclick={does(send, Action::ToggleGaps)}>
                    {Icon::Tape.draw()}<span class="name">{"Gaps"}</span>
                </button>
            }
        </div>
    }
}
