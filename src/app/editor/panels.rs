//! The panel that tells of the chosen piece, or else of the table.

use sandtable::internal::editing::{self, Adjustment};
use sandtable::internal::geometry::Length;
use sandtable::internal::interaction::editor::{Action, Desk, Editor, SheetKind};
use sandtable::internal::words::counted;
use yew::prelude::*;

use super::controls::{Sender, does};
use crate::widgets::{Icon, button};

const ADJUSTMENTS: [(Icon, &str, Adjustment); 5] = [
    (Icon::TurnLeft, "Left", Adjustment::Turn(-15)),
    (Icon::TurnRight, "Right", Adjustment::Turn(15)),
    (Icon::Minus, "Shrink", Adjustment::Grow(Length::cm(-1))),
    (Icon::Plus, "Grow", Adjustment::Grow(Length::cm(1))),
    (Icon::Brush, "Look", Adjustment::NextLook),
];

pub fn panel(editor: &Editor, send: &Sender) -> Html {
    let desk = editor.desk();
    let Some(piece) = editor.subject() else { return table_panel(desk) };
    html! {
        <PiecePanel
            heading={editing::heading(piece).to_owned()}
            dimensions={editing::dimensions(piece, desk.units)}
            effects={desk.setup.title.rules.terrain_effects(piece.kind)}
            is_traced={desk.table().picture.map(|_| piece.is_traced)}
            {send}
        />
    }
}

/// Words, and not the piece, so that moving it draws nothing here afresh.
#[derive(PartialEq, Properties)]
struct PieceProps {
    heading: AttrValue,
    dimensions: AttrValue,
    effects: AttrValue,
    /// Nothing, on a table without a picture.
    is_traced: Option<bool>,
    send: Sender,
}

#[component]
fn PiecePanel(PieceProps { heading, dimensions, effects, is_traced, send }: &PieceProps) -> Html {
    let adjusts = |(icon, name, adjustment)| {
        button("repeats", icon, name, does(send, Action::Adjust(adjustment)))
    };
    html! {
        <section class="editor-panel" aria-label="The chosen piece">
            <div class="piece-heading">
                <div><h2>{heading}</h2><p class="secondary">{dimensions}</p></div>
                if let Some(is_traced) = is_traced {
                    <button class="shown-as" aria-pressed={(!is_traced).to_string()} onclick={does(send, Action::Adjust(Adjustment::ToggleTraced))}>{"Stock art"}</button>
                }
                {button("bare", Icon::Pencil, "Name and details", does(send, Action::Open(SheetKind::Details)))}
                {button("bare", Icon::Close, "Let go", does(send, Action::Choose(None)))}
            </div>
            <div class="tools">
                {for ADJUSTMENTS.map(adjusts)}
                {button("", Icon::Copy, "Copy", does(send, Action::Copy))}
                {button("", Icon::Bin, "Delete", does(send, Action::Delete))}
            </div>
            <p>{effects}</p>
        </section>
    }
}

fn table_panel(desk: &Desk) -> Html {
    let (table, brush) = (desk.table(), desk.brush.kind);
    let mut facts = vec![editing::table_size(table), editing::contents(table)];
    facts.extend(table.buildings().next().map(|_| counted(table.terrain.len(), "piece", "pieces")));
    html! {
        <section class="editor-panel" aria-label="About the table">
            <div class="table-heading">
                <h2>{if desk.name.is_empty() { "Your table" } else { &desk.name }}</h2>
                <p class="secondary">{facts.join(" · ")}</p>
            </div>
            if desk.is_hexes() {
                <p><b>{brush.name()}{". "}</b>{brush.effects()}</p>
                <p class="secondary">{"Tap or drag over hexes to paint them, or use the arrow keys and Enter."}</p>
            } else if desk.tracing().is_some() {
                <p>{"Drag over the picture to trace. Tap a piece to move, turn or resize it. Pinch or scroll to zoom."}</p>
            } else {
                <p>{"Drag a piece from the tray, or tap one on the table to move, turn or resize it. Pinch or scroll to zoom."}</p>
            }
        </section>
    }
}
