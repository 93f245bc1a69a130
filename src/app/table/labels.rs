//! Words on the table. They are HTML, so that they stay upright and one size at any zoom.

use sandtable::internal::board::{Board, Readout, VisibleBoard};
use sandtable::internal::geometry::{Point, Terrain, TerrainId};
use yew::prelude::*;

use super::{Frame, use_frame};
use crate::widgets::Shared;

#[derive(PartialEq, Properties)]
pub struct LabelProps {
    pub at: Point,
    pub class: &'static str,
    pub children: Html,
}

#[component]
pub fn Label(props: &LabelProps) -> Html {
    let frame = use_frame();
    // A call-out stands above the finger, unless that would take it off the top of the table.
    let is_at_top = frame.place(props.at).1 * frame.scale < 84.0;
    let class = classes!("label", props.class, is_at_top.then_some("at-top"));
    let side = if frame.percent(props.at).0 < 50.0 { "right" } else { "left" };
    html! {
        <div {class} data-room={side} style={frame.style_carried_to(props.at)}>{props.children.clone()}</div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PlaqueProps {
    pub board: Shared<VisibleBoard>,
    #[prop_or_default]
    pub lit: Vec<TerrainId>,
}

/// Each place's name, with any pips that its game keeps on it.
#[component]
pub fn Plaques(props: &PlaqueProps) -> Html {
    let frame = use_frame();
    let is_named = |piece: &Terrain| piece.is_building() || !piece.name.is_empty();
    let named = props.board.table().pieces().filter(|(_, piece)| is_named(piece));
    let plaques = named.map(|(id, _)| plaque(frame, &props.board, id, props.lit.contains(&id)));
    html! { <div class={classes!("plaques", (frame.scale < 0.8).then_some("small"))}>{for plaques}</div> }
}

fn plaque(frame: Frame, board: &Board, id: TerrainId, is_lit: bool) -> Html {
    let building = &board.table()[id];
    let (left, middle) = frame.percent(building.footprint.centre);
    let heights =
        || board.ground().outline(id).corners().iter().map(|&corner| frame.percent(corner).1);
    let (head, foot) = (heights().fold(100.0, f64::min), heights().fold(0.0, f64::max));
    // It goes on the side away from the middle of the table, if that leaves the rim clear.
    let has_room = |gap: f64| gap / 100.0 * frame.extent().1 * frame.scale > 46.0;
    let is_above = if middle < 55.0 { has_room(head) } else { !has_room(100.0 - foot) };
    let (side, top) = if is_above { ("above", head) } else { ("below", foot) };

    html! {
        <div key={id.0} class={classes!("label", "plaque", side, is_lit.then_some("lit"))} style={frame.style((left, top))}>
            <span>{&building.name}</span>
            {pips(board, id)}
        </div>
    }
}

/// A pip for each time that a building allows something, filled once it is done.
pub fn pips(board: &Board, id: TerrainId) -> Option<Html> {
    let (spec, left) = board.pieces().counters.iter().find_map(|spec| match spec.readout? {
        Readout::Plaque { left, .. } => Some((spec, left)),
        _ => None,
    })?;
    let done = board.count(id, spec.counter).clamp(0, 9);
    let allowed = done + board.count(id, left).clamp(0, 9);
    let pips =
        (0..allowed).map(|pip| html! { <i class={classes!((pip < done).then_some("filled"))} /> });
    let label = format!("{done} of {allowed} {}", spec.name);
    (allowed > 0)
        .then(|| html! { <span class="pips" role="img" aria-label={label}>{for pips}</span> })
}
