//! The numbers that are kept on a figure. They stay one size at any zoom.

use sandtable::internal::board::{Board, Counter, FigureId};
use yew::prelude::*;

/// Nothing, for a figure that has none.
pub fn readout(board: &Board, id: FigureId) -> Option<Html> {
    let count = |counter| board.count(id, counter);
    let number = |counter, class: &'static str, sign: &str| {
        (count(counter) != 0).then(|| html! { <b {class}>{sign}{count(counter)}</b> })
    };
    let (levels, lost) =
        (count(Counter::Levels).clamp(0, 12), count(Counter::LevelsLost).clamp(0, 12));
    let pips = (0..levels + lost)
        .map(|pip| html! { <i class={classes!((pip >= levels).then_some("lost"))} /> });
    let rating = match count(Counter::Rating) {
        ..=5 => "spent",
        6..=10 => "tired",
        _ => "fresh",
    };
    Counter::SHOWN.iter().any(|&(counter, _)| count(counter) != 0).then(|| {
        html! {
            <span class="readout" aria-hidden="true">
                {number(Counter::Rating, rating, "")}
                if levels > 0 {
                    <span class={classes!("levels", (lost == 0).then_some("full"))}>{for pips}</span>
                }
                {number(Counter::LossPoints, "tired", "")}
                {number(Counter::CasualtyMarkers, "spent", "✚")}
                {number(Counter::Suppressions, "tired", "S")}
            </span>
        }
    })
}
