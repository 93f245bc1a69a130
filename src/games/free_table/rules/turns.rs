//! Turns, which only count, and the end of the game, which the player declares.

use super::activation;
use crate::games::free_table::prelude::*;

pub fn next(view: &View) -> Next {
    match (view.state.outcome, view.turn()) {
        (Some(_), _) => Next::Over,
        (None, 0) => Next::Automatic,
        (None, _) => Next::Decision(OWN),
    }
}

/// Cards beyond the fifty-second are jokers.
pub fn full_pack(jokers: u8) -> Vec<Card> {
    (1..=52 + jokers).map(Card).collect()
}

pub fn set_out(play: &mut Play) {
    play.referee.restock(PACK, full_pack(0));
    play.referee.begin_turn();
}

pub fn end_turn(play: &mut Play) {
    let everyone: Vec<FigureId> = play.view().figures().map(|figure| figure.id).collect();
    everyone.into_iter().for_each(|figure| play.referee.unmark(figure, ACTED));
    activation::shuffle(play);
    play.referee.begin_turn();
}
