//! Call it clear: the player ends the game, and the pile is opened.

use super::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::victory_or_defeat::{end_game, loose_ends};

pub fn offer(men: &[FigureId]) -> Offer {
    Action::CallClear.plain(OfferKind::EndGame, men)
}

pub fn preview(view: &View) -> Preview {
    let (loose_ends, chance) = (loose_ends(view), view.state.pile_odds.chance_of_no_soldier());
    let prospects = match loose_ends.first() {
        Some(loose_end) => format!("You would lose: {loose_end}"),
        None => format!("The chance that no enemy is left in the pile is {chance}"),
    };
    Preview {
        confirmation: Some(format!("This ends the game and opens the pile. {prospects}.")),
        // A certain win has a shorter order of its own.
        is_timely: loose_ends.is_empty() && !chance.is_nil() && !chance.is_certain(),
        ..Preview::new("Call the village clear", Action::CallClear.name()).detail(prospects)
    }
}

pub fn carry_out(play: &mut Play) {
    end_game(play, Cause::CalledClear);
}
