//! The numbers that are kept on a figure. They stay one size at any zoom.

use sandtable::internal::board::{Alarm, Board, CounterSpec, FigureId, Readout};
use yew::prelude::*;

const MOST_PIPS: i16 = 12;

/// Those that are not zero.
pub fn counts_shown(board: &Board, id: FigureId) -> impl Iterator<Item = (&CounterSpec, i16)> {
    let shown = board.pieces().counters.iter().filter(|spec| spec.is_shown_on_a_figure());
    shown.map(move |spec| (spec, board.count(id, spec.counter))).filter(|&(_, count)| count != 0)
}

/// Nothing, for a figure that has none.
pub fn readout(board: &Board, id: FigureId) -> Option<Html> {
    let parts: Vec<Html> = counts_shown(board, id)
        .filter_map(|(spec, count)| match spec.readout? {
            Readout::Number { sign, alarm } => Some(number(sign, count, alarm(count))),
            Readout::Pips { lost } => Some(pips(count, board.count(id, lost))),
            Readout::Plaque { .. } | Readout::AlongTheEdge => None,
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

fn pips(left: i16, lost: i16) -> Html {
    let (left, lost) = (left.clamp(0, MOST_PIPS), lost.clamp(0, MOST_PIPS));
    let pips = (0..left + lost)
        .map(|pip| html! { <i class={classes!((pip >= left).then_some("lost"))} /> });
    html! { <span class={classes!("strength", (lost == 0).then_some("full"))}>{for pips}</span> }
}
