//! End turn: men with standing orders follow them, and the rest stay as they are.

use super::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::awaiting_orders;
use crate::games::house_clearing::rules::turn::finish_turn;

pub fn offer(men: &[FigureId]) -> Offer {
    Action::EndTurn.plain(OfferKind::EndTurn, men)
}

pub fn preview(view: &View) -> Preview {
    Preview::new("End the turn", Action::EndTurn.name())
        .detail(format!("{} still to act", awaiting_orders(view).len()))
}

pub fn carry_out(play: &mut Play) -> Step<()> {
    finish_turn(play)
}
