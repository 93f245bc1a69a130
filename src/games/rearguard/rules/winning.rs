//! Winning: the ways in which the game ends, and the AP saved.

use super::Rule;
use super::leaving_play::take_off;
use super::troops::ap_of;
use super::who_is_where::{escaped_elements, is_in_play};
use crate::games::rearguard::prelude::*;

pub fn ap_saved(view: &View) -> u16 {
    ap_of(view, &escaped_elements(view))
}

pub fn ap_lost(view: &View, side: Side) -> u16 {
    ap_of(view, &Vec::from_iter(view.fallen(side)))
}

/// Takes some of the army off the table, and scores them.
pub fn escape(play: &mut Play, elements: &[FigureId]) {
    if elements.is_empty() {
        return;
    }
    let view = play.view();
    let (gain, verb) = (ap_of(&view, elements), agreeing(elements.len(), "gets", "get"));
    let entry = Entry::new(ARMY, format!("{} {verb} over the bridge", view.names(elements)));
    let entry = entry.result(format!("{gain} AP saved, making {}", ap_saved(&view) + gain));
    play.referee.note(entry.weight(Weight::Notable).rule(Rule::Winning));
    elements.iter().for_each(|&element| take_off(play, element));
}

/// Ends the game if he has just left or died.
pub fn end_if_evalon_is_gone(play: &mut Play) {
    let view = play.view();
    if !view.state.is_over() && !is_in_play(&view, EVALON) {
        end_game(play, if view[EVALON].removed { Cause::EvalonFell } else { Cause::EvalonLeft });
    }
}

pub fn end_game(play: &mut Play, cause: Cause) {
    let side = if cause == Cause::EvalonLeft { ARMY } else { PURSUIT };
    let entry = Entry::new(side, cause.in_words()).result(result_in_words(&play.view()));
    play.referee.note(entry.weight(Weight::TurningPoint).rule(Rule::Winning));
    *play.state = State { phase: Phase::Over(cause), ..State::default() };
}

/// Our ruling: the article only counts the AP saved.
pub fn has_won(view: &View) -> bool {
    ap_saved(view) >= view.numbers.winning_score()
}

pub fn result_in_words(view: &View) -> String {
    let result = if has_won(view) { "Victory" } else { "Defeat" };
    format!("{result}: {} of {} AP saved", ap_saved(view), view.numbers.best_score())
}
