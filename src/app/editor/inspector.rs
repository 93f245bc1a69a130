//! The panels beside the table: one for the chosen piece, and one for the table as a whole.

use sandtable::internal::editing::{self, Adjustment};
use sandtable::internal::geometry::{Length, Terrain};
use sandtable::internal::words::counted;
use yew::html::Scope;
use yew::prelude::*;

use super::actions::Action;
use super::sheets::Open;
use super::{Editor, does};
use crate::widgets::{Icon, button};

const STEP: Length = Length::cm(1);

const PIECE_TOOLS: [(Icon, &str, Action); 7] = [
    (Icon::TurnLeft, "Left", Action::Adjust(Adjustment::Turn(-15))),
    (Icon::TurnRight, "Right", Action::Adjust(Adjustment::Turn(15))),
    (Icon::Minus, "Shrink", Action::Adjust(Adjustment::Grow(Length::cm(-1)))),
    (Icon::Plus, "Grow", Action::Adjust(Adjustment::Grow(STEP))),
    (Icon::Brush, "Look", Action::Adjust(Adjustment::NextLook)),
    (Icon::Copy, "Copy", Action::Copy),
    (Icon::Bin, "Delete", Action::Delete),
];

const TABLE_TOOLS: [(Icon, &str, Action); 5] = [
    (Icon::Dice, "New", Action::Open(Open::New)),
    (Icon::Fit, "Size", Action::Open(Open::Size)),
    (Icon::Download, "Keep", Action::Open(Open::Keep)),
    (Icon::List, "Pieces", Action::Open(Open::Pieces)),
    (Icon::Print, "Table plan", Action::Open(Open::Plan)),
];

fn tools(link: &Scope<Editor>, tools: &[(Icon, &str, Action)]) -> Html {
    tools.iter().map(|&(icon, name, action)| button("", icon, name, does(link, action))).collect()
}

impl Editor {
    pub(super) fn piece_panel(&self, link: &Scope<Self>) -> Html {
        let contents = match self.subject() {
            Some(piece) => html! {
                <>
                    {self.piece_heading(link, piece)}
                    <p class="effects">{self.setup.title.rules.terrain_effects(piece.kind)}</p>
                    <div class="tools">{tools(link, &PIECE_TOOLS)}</div>
                </>
            },
            None if self.is_painting() => self.brush_panel(),
            None => html! {
                <>
                    <h2>{"Nothing is chosen"}</h2>
                    <p class="secondary">
                        {"Drag a piece from the tray, or click one on the table to move, turn or resize it. "}
                        {"Scroll to zoom."}
                    </p>
                </>
            },
        };
        html! { <section class="piece-panel paper" aria-label="The chosen piece">{contents}</section> }
    }

    fn piece_heading(&self, link: &Scope<Self>, piece: &Terrain) -> Html {
        html! {
            <div class="piece-heading">
                <div>
                    <h2>{editing::heading(piece)}</h2>
                    <p class="secondary">{editing::dimensions(piece, self.units())}</p>
                </div>
                {button("bare", Icon::Pencil, "Name and details", does(link, Action::Open(Open::Details)))}
                {button("bare", Icon::Close, "Let go", does(link, Action::Choose(None)))}
            </div>
        }
    }

    pub(super) fn table_panel(&self, link: &Scope<Self>) -> Html {
        let table = self.draft.table();
        let mut facts = vec![editing::table_size(table), editing::contents(table)];
        facts.extend(
            table.buildings().next().map(|_| counted(table.terrain.len(), "piece", "pieces")),
        );
        let suits = |(.., action): &(Icon, &str, Action)| {
            !self.is_painting() || !matches!(action, Action::Open(Open::Size | Open::Pieces))
        };
        let table_tools: Vec<_> = TABLE_TOOLS.into_iter().filter(suits).collect();
        let hint = if self.is_painting() {
            "Tap or drag to paint hexes."
        } else {
            "Drag from the tray, or tap a piece."
        };
        html! {
            <section class="table-panel" aria-label="The whole table">
                <div class="table-heading">
                    <h2>{if self.name.is_empty() { "Your table" } else { &self.name }}</h2>
                    <p class="secondary">{facts.join(" · ")}</p>
                </div>
                <p class="effects">{hint}</p>
                <div class="tools">
                    {tools(link, &table_tools)}
                    if table.buildings().next().is_some() {
                    <button aria-pressed={self.shows_gaps.to_string()} onclick={does(link, Action::ToggleGaps)}>
                        {Icon::Tape.draw()}<span class="name">{"Gaps"}</span>
                    </button>
                    }
                </div>
            </section>
        }
    }
}
