//! Pull out: on a tour, the player gives a village up to save his men.

use super::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::victory_or_defeat::end_game;

pub fn offer(view: &View, men: &[FigureId]) -> Option<Offer> {
    Action::PullOut.is_in_use(view).then(|| Action::PullOut.plain(OfferKind::EndGame, men))
}

pub fn preview() -> Preview {
    let warning = "The village is lost and the men go hungry, but nobody else is hurt.";
    Preview {
        confirmation: Some(warning.into()),
        ..Preview::plain(Action::PullOut.name()).detail("Give this village up, and march on")
    }
}

pub fn carry_out(play: &mut Play) {
    end_game(play, Cause::PulledOut);
}
