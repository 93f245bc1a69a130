//! The numbers that are kept on a figure or a building. They stay one size at any zoom.

use sandtable::internal::board::{Alarm, Board, FigureId, Readout};
use sandtable::internal::geometry::TerrainId;
use sandtable::internal::interaction::counts_shown;
use yew::prelude::*;

const MOST_PIPS: i16 = 12;

/// Nothing, for a figure that has none.
pub fn readout(board: &Board, id: FigureId) -> Option<Html> {
    let parts: Vec<Html> = counts_shown(board, id)
        .filter_map(|(spec, count)| match spec.readout? {
            Readout::Number { sign, alarm } => Some(number(sign, count, alarm(count))),
            Readout::Pips { lost } => Some(strength(count, board.count(id, lost))),
            Readout::Plaque { .. } | Readout::Tally { .. } | Readout::AlongTheEdge => None,
        })
        .collect();
    (!parts.is_empty())
        .then(|| html! { <span class="readout" aria-hidden="true">{for parts}</span> })
}

fn number(sign: &str, count: i16, alarm: Alarm) -> Html {
    let class = match alarm {
        Alarm::None => None,
        Alarm::Amber => Some("amber-alarm"),
        Alarm::Red => Some("red-alarm"),
    };
    html! { <b class={classes!(class)}>{sign}{count}</b> }
}

fn strength(left: i16, lost: i16) -> Html {
    let (left, lost) = (left.clamp(0, MOST_PIPS), lost.clamp(0, MOST_PIPS));
    let pips = (0..left + lost)
        .map(|pip| html! { <i class={classes!((pip >= left).then_some("lost"))} /> });
    html! { <span class={classes!("strength", (lost == 0).then_some("full"))}>{for pips}</span> }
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
