//! What the editor draws over the table: outlines, handles, gaps and troubles.

use std::sync::Arc;

use sandtable::internal::editing::{self, Gap, Grip, Handle};
use sandtable::internal::geometry::{Ground, Length, Terrain, TerrainId, Units};
use yew::prelude::*;

use crate::table::{Frame, Label, line, loops, use_frame};
use crate::widgets::Icon;

/// Half of a handle's target, and the same as the stage allows a press.
const REACH_PX: f64 = 22.0;

pub fn outline(class: &'static str, piece: &Terrain) -> Html {
    loops(class, &[piece.outline_grown(Length::mm(2)).corners().into()])
}

/// The lines, and their labels.
pub fn gaps(gaps: &[Gap], units: Units) -> (Html, Html) {
    let label = |gap: &Gap| {
        html! { <Label at={gap.line.middle()} class="pill gap">{units.label(gap.length)}</Label> }
    };
    (gaps.iter().map(|gap| line("gap-line", gap.line)).collect(), gaps.iter().map(label).collect())
}

/// An outline round each piece, and a sign on it for those who cannot tell the colour.
pub fn troubles(ground: &Ground, pieces: &[TerrainId]) -> (Html, Html) {
    let corners: Vec<_> = pieces.iter().map(|&id| ground.outline(id).corners().to_vec()).collect();
    let sign = |&id: &TerrainId| {
        html! { <Label at={ground.table()[id].footprint.centre} class="trouble-sign">{"!"}</Label> }
    };
    (loops("trouble at-fault", &corners), pieces.iter().map(sign).collect())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ground: Arc<Ground>,
    pub piece: Option<Terrain>,
}

#[component]
pub fn Handles(props: &Props) -> Html {
    let frame = use_frame();
    let reach = Length::tenths((REACH_PX / frame.scale * 10.0).ceil() as i32);
    let handles = props.piece.iter().flat_map(|piece| {
        let handles = editing::handles(piece, props.ground.table(), reach);
        handles.into_iter().map(|handle| draw(handle, piece, frame))
    });
    html! { <div aria-hidden="true">{for handles}</div> }
}

fn draw(handle: Handle, piece: &Terrain, frame: Frame) -> Html {
    let (name, icon, degrees) = match handle.grip {
        Grip::Body | Grip::Turn => ("turn", Icon::TurnRight, 0),
        Grip::Corner { along, out } => ("corner", Icon::Stretch, 45 * along * out),
        Grip::End { .. } => ("end", Icon::Stretch, 0),
        Grip::Verge => ("verge", Icon::Stretch, 90),
    };
    let on_screen =
        degrees + piece.footprint.angle.in_degrees() - if frame.is_turned { 90 } else { 0 };
    let style = format!("{};rotate:{on_screen}deg", frame.style_at(handle.at));
    html! { <div class="handle" data-grip={name} {style}>{icon.draw()}</div> }
}
