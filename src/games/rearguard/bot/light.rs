//! The bot with the light umpire. It knows nothing of the table, so it reports nothing: it has Evalon
//! charge the weakest pursuer, holds what troops it can, and leaves once the cards are out.

use super::simple_orders::end_turn_order;
use crate::games::rearguard::orders::action::Action;
use crate::games::rearguard::orders::{self, charge};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::halts_rallies_and_pips::unpaid_elements;
use crate::games::rearguard::rules::new_units::turns_of_cards_left;
use crate::games::rearguard::rules::who_is_where::{army_where, in_play, is_worth_rallying};

pub fn suggest_lightly(view: &View) -> Order {
    let mut likely = Vec::new();
    if turns_of_cards_left(view) == 0 {
        likely.push(Action::Cross.by(&[EVALON], Target::None).because("since no more will come"));
    }
    if !view.state.is_locked(EVALON) {
        let charges = charge::offer(view, Action::ChargeAlone, &[EVALON]);
        likely.extend(charges.orders().into_iter().map(|it| it.because("the weakest pursuer")));
    }
    if !in_play(view, PURSUIT).is_empty() {
        let to = |action: Action| {
            move |it| action.by(&[EVALON], Target::Figure(it)).because("to hold off the pursuit")
        };
        let fugitives = army_where(view, |element| is_worth_rallying(view, element));
        likely.extend(unpaid_elements(view).into_iter().map(to(Action::Halt)));
        likely.extend(fugitives.into_iter().map(to(Action::Rally)));
    }
    let legal = likely.into_iter().find(|order| orders::check(view, order).is_ok());
    legal.unwrap_or_else(end_turn_order)
}
