//! The veteran. His doctrine weighs a shortlist of orders with no dice, and the engine plays the
//! best few of them out to the end of the turn.

mod doctrine;
mod hunt;
mod peril;
mod prospects;
mod reasons;
mod screening;
mod shortlist;
mod sketch;
mod value;
mod weights;

pub use self::value::{chance_of_winning, value};

use self::doctrine::{Appraisal, Choice, is_a_great_crowd};
use self::reasons::reason_for;
use super::simple_orders::{deploy_by_the_edge, end_turn_order, way_out};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::crowd_of;

/// The slowest fugitive of the last card is over the bridge well before this turn.
const WAITS_UNTIL: u16 = 55;

/// The doctrine's odds are exact, and a few playouts are not. So they decide only among this many
/// orders, each within so many AP of the best, or else one that could be given before it.
const MOST_CANDIDATES: usize = 3;
const CLOSE_CALL: f64 = 0.15;

/// A playout costs about the same for each element in it.
const ELEMENTS_PLAYED_OUT: usize = 200;

pub fn candidates(view: &View) -> Vec<Candidate> {
    if let Some(order) = order_without_thought(view) {
        return vec![order.into()];
    }
    let appraisal = Appraisal::of(view);
    let Some(best) = appraisal.choices.first().filter(|_| appraisal.leaving.is_none()) else {
        return vec![first_order(appraisal).into()];
    };
    // Where there are PIPs for both, it may matter which comes first.
    let could_precede = |choice: &Choice| {
        choice.command.party != best.command.party
            && choice.command.cost + best.command.cost <= view.state.pips
    };
    let is_a_rival =
        |choice: &&Choice| choice.gain > best.gain - CLOSE_CALL || could_precede(choice);
    let explained = |choice: &Choice| {
        choice.order.clone().because(reason_for(view, &appraisal.outlook, choice)).into()
    };
    let count = if is_a_great_crowd(view) { 1 } else { MOST_CANDIDATES };
    appraisal.choices.iter().filter(is_a_rival).take(count).map(explained).collect()
}

/// The doctrine's own order.
pub fn follow(view: &View) -> Order {
    order_without_thought(view).unwrap_or_else(|| first_order(Appraisal::of(view)))
}

pub fn budget(view: &View) -> Budget {
    let playouts = (ELEMENTS_PLAYED_OUT / crowd_of(view).elements.len().max(1)).clamp(4, 16);
    Budget { playouts: playouts as u32, turns: 1, caution: 2.0, ..Budget::default() }
}

fn first_order(Appraisal { leaving, choices, .. }: Appraisal) -> Order {
    let leaving = leaving.map(|order| order.because("since staying promises no more"));
    let best = leaving.or(choices.into_iter().next().map(|choice| choice.order));
    best.unwrap_or_else(|| end_turn_order().because("since no order promises a gain"))
}

fn order_without_thought(view: &View) -> Option<Order> {
    if view.state.phase == Phase::Deployment {
        Some(deploy_by_the_edge(view).because("to meet the pursuers as they come on"))
    } else if view.state.pips < view.numbers.pips.order.min(view.numbers.pips.rally) {
        Some(end_turn_order().because("since too few PIPs are left"))
    } else {
        let last = || way_out(view).unwrap_or_else(end_turn_order);
        (view.turn() >= WAITS_UNTIL).then(|| last().because("since he has waited long enough"))
    }
}
