//! Combat Effectiveness: a week out of the line gives a man back a card's worth.

use super::Rule;
use super::combat_effectiveness::{rating_of, set_rating, turn_spots};
use super::log::set_result;
use super::squad_selection::draw_squads;
use crate::games::kokoda::prelude::*;

pub fn is_rested_out(view: &View, man: FigureId) -> bool {
    view.get(man, WEEKS_OUT) >= view.numbers.rest.weeks.into()
}

/// Whether a week out of the line would do him any good.
pub fn would_recover(view: &View, man: FigureId) -> bool {
    !is_rested_out(view, man) && rating_of(view, man) < view.get(man, FIRST_RATING)
}

/// Our ruling: whoever is not fielded recovers, but not beyond his first rating.
pub fn recover(play: &mut Play, man: FigureId) {
    let view = &play.view();
    if is_rested_out(view, man) {
        return;
    }
    let (rating, best) = (rating_of(view, man), view.get(man, FIRST_RATING));
    play.referee.add(man, WEEKS_OUT, 1);
    if rating < best {
        let spots = turn_spots(play, man, "recovers", Rule::Recovery, 1);
        let recovered = rating.saturating_add(spots).min(best);
        set_rating(play, man, recovered);
        set_result(play, format!("from {rating} to {recovered}"));
    }
}

/// One side has settled who rests. When both have, the squads are drawn.
pub fn finish_resting(play: &mut Play, side: Side, reason: &str) -> Step<()> {
    let view = &play.view();
    let resting = only(&ROSTER.on_strength(view, side), |man| view.has(man, RESTING));
    if !resting.is_empty() {
        let title = format!("{} rest {}", side_name(side), view.names(&resting));
        play.referee.note(Entry::new(side, title).result(reason).rule(Rule::Recovery));
    }
    if side == play.state.terms.host {
        play.state.phase = Phase::Resting(side.opponent());
        return Ok(());
    }
    draw_squads(play)
}
