//! The table as the editor shows it.

use sandtable::internal::board::VisibleBoard;
use sandtable::internal::geometry::{Point, Units};
use sandtable::internal::interaction::editor::{Event, Marks, Viewport};
use sandtable::internal::interaction::{Bounds, Frame, Input, Touch};
use yew::prelude::*;

use super::controls::{Sender, when};
use super::marks::Drawing;
use super::session::find;
use crate::table::{GroundLayer, Stage, StandingLayer};
use crate::widgets::Shared;

/// The part of the stage that takes pointers and the focus.
pub const SURFACE: &str = ".surface";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Shared<VisibleBoard>,
    pub units: Units,
    pub follow: Option<Point>,
    pub marks: Marks,
    pub grabs: Callback<Touch, bool>,
    pub send: Sender,
}

#[component]
pub fn Field(Props { board, units, follow, marks, grabs, send }: &Props) -> Html {
    let ground = board.ground();
    let on_input = when(send, |input| {
        (!matches!(input, Input::Hover(_) | Input::Left)).then_some(Event::Pointer(input))
    });
    html! {
        <div class="editor-field">
            <Stage
                frame={Frame::of(ground.table())}
                label="The table. Press N for the next piece, or question mark for the keys."
                grabs={grabs.clone()}
                {on_input}
                on_turned={send.reform(Event::Turned)}
                follow={*follow}
            >
                <GroundLayer ground={ground.clone()} />
                <StandingLayer ground={ground.clone()} units={*units} />
                <Drawing board={board.clone()} marks={marks.clone()} />
            </Stage>
        </div>
    }
}

pub fn viewport() -> Option<Viewport> {
    let bounds = |selector| {
        let rect = find(selector)?.get_bounding_client_rect();
        Some(Bounds {
            left: rect.left(),
            top: rect.top(),
            right: rect.right(),
            bottom: rect.bottom(),
        })
    };
    Some(Viewport { world: bounds(".world")?, stage: bounds(SURFACE)? })
}
