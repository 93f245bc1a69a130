//! Editing a table of hexes, by painting them.

use sandtable::internal::art;
use sandtable::internal::geometry::{Hex, HexKind, HexMap, Length, Point, Table};
use yew::html::Scope;
use yew::prelude::*;

use super::actions::Action;
use super::keys::Key;
use super::sheets::Open;
use super::{Editor, Notice, does, viewport};
use crate::table::{Input, Layer, loops};
use crate::widgets::drawing;
use sandtable::internal::words::sentence;

pub struct Brush {
    pub kind: HexKind,
    /// The hexes under a drag so far, or the one under the keyboard's cursor.
    stroke: Vec<Hex>,
}

impl Default for Brush {
    fn default() -> Self {
        Self { kind: HexKind::Jungle, stroke: Vec::new() }
    }
}

impl Editor {
    pub(super) fn is_painting(&self) -> bool {
        self.draft.table().hexes.is_some()
    }

    fn hex_at(&self, at: Point) -> Option<Hex> {
        self.draft.table().hexes.as_ref()?.hex_at(at)
    }

    pub(super) fn paint(&mut self, input: Input) {
        if matches!(input, Input::Tap(_) | Input::Lift(_) | Input::Cancel) {
            self.brush.stroke.clear();
        }
        if let Input::Tap(touch) | Input::Lift(touch) | Input::Drag(touch) = input {
            let new = self.hex_at(touch.at).filter(|hex| !self.brush.stroke.contains(hex));
            self.brush.stroke.extend(new);
        }
        if matches!(input, Input::Tap(_) | Input::Drop) {
            self.finish_the_stroke();
            self.brush.stroke.clear();
        }
    }

    pub(super) fn paint_by_key(&mut self, key: Key) {
        match key {
            Key::Arrow(degrees, _) => self.move_the_cursor(degrees),
            Key::Act(Action::Open(Open::Details)) => self.finish_the_stroke(),
            Key::Escape => self.brush.stroke.clear(),
            other => self.press(other),
        }
    }

    fn move_the_cursor(&mut self, degrees: i32) {
        viewport::focus(".surface");
        let table = self.draft.table();
        let step = |hex: &Hex| {
            hex.centre().offset(self.bearing_on_table(degrees), Hex::WIDTH, Length::ZERO)
        };
        let Some(hex) = self.hex_at(self.brush.stroke.last().map_or(table.centre(), step)) else {
            return;
        };
        let kind = table.hexes.as_ref().and_then(|map| map.get(hex)).map_or("", HexKind::name);
        self.notice =
            Notice::Spoken(format!("Column {}, row {}: {kind}.", hex.column + 1, hex.row + 1));
        (self.brush.stroke, self.follow) = (vec![hex], Some(hex.centre()));
    }

    fn finish_the_stroke(&mut self) {
        self.notice = match self.draft.paint(&self.brush.stroke, self.brush.kind) {
            Ok(()) => Notice::Spoken(format!("Painted: {}.", self.brush.kind.name())),
            Err(refusal) => Notice::Refusal(sentence(&refusal)),
        };
    }

    pub(super) fn stroke(&self) -> Html {
        html! { <Layer>{loops("picked", &Hex::outline(&self.brush.stroke))}</Layer> }
    }

    pub(super) fn brushes(&self, link: &Scope<Self>) -> Html {
        let brushes = HexKind::ALL.map(|kind| {
            html! {
                <button aria-pressed={(kind == self.brush.kind).to_string()} onclick={does(link, Action::Brush(kind))}>
                    {swatch(kind)}<span>{kind.name()}</span>
                </button>
            }
        });
        html! { <div class="tray brushes" role="group" aria-label="Paint with">{for brushes}</div> }
    }

    pub(super) fn brush_panel(&self) -> Html {
        html! {
            <>
                <h2>{self.brush.kind.name()}</h2>
                <p>{self.brush.kind.effects()}</p>
                <p class="secondary">{"Click or drag over hexes to paint them, or use the arrow keys and Enter."}</p>
            </>
        }
    }
}

fn swatch(kind: HexKind) -> Html {
    let alone = Table {
        hexes: Some(HexMap::filled(1, 1, kind)),
        ..Table::bare(Length::mm(80), Hex::WIDTH)
    };
    drawing("thumbnail", "0 0 80 60", &art::ground(&alone))
}
