//! Our ruling: the bigger squad nearly always wins, so the smaller one is topped up.

use crate::games::kokoda::prelude::*;

/// How the dice left a side.
#[derive(Clone, Copy, Debug)]
pub struct Turnout {
    /// The men drawn, less the sick.
    pub squad: usize,
    /// The men still in the deck.
    pub undrawn: usize,
}

/// How many men the top-up adds to our squad.
pub fn men_added(view: &View, ours: Turnout, theirs: Turnout) -> usize {
    let (at_least, within) =
        (usize::from(view.numbers.top_up.at_least), view.numbers.top_up.within);
    let wanted = match () {
        _ if view.state.terms.as_printed => 0,
        _ if ours.squad <= theirs.squad => at_least.max(theirs.squad.saturating_sub(within.into())),
        // The bigger squad only keeps level, lest the worse draw should come out ahead.
        _ => at_least.min(theirs.squad + theirs.undrawn),
    };
    wanted.saturating_sub(ours.squad).min(ours.undrawn)
}
