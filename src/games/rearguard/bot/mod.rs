//! The army's bots. The default one tries a few likely orders, looks one turn of flight and
//! pursuit ahead of each, and gives the one that gains most for its PIPs.

mod idle;
mod light;
mod likely_orders;
mod real_table;
mod simple_orders;
pub mod veteran;
mod worth;

pub use self::simple_orders::{deploy_by_the_edge, end_turn_order};

use self::idle::wait_by_the_bridge;
use self::light::suggest_lightly;
use self::likely_orders::likely_orders;
use self::real_table::suggest_at_a_real_table;
use self::simple_orders::way_out;
use self::worth::{patience, worth_of};
use super::orders;
use super::orders::action::Action;
use super::prelude::*;
use super::rules::halts_rallies_and_pips::wavering_elements;
use super::rules::moving_and_contact::{Crowd, crowd_of};
use super::rules::outlook::look_ahead;
use super::rules::troops::profile_of;

/// An order must promise this many AP to be worth giving.
const LEAST_GAIN: f64 = 0.03;

pub fn suggest(view: &View) -> Step<Order> {
    if view.state.phase == Phase::Deployment {
        return Ok(deploy_by_the_edge(view));
    }
    if view.is_light() {
        return Ok(suggest_lightly(view));
    }
    if view.is_real_table() {
        return suggest_at_a_real_table(view);
    }
    if patience(view) == 0.0 {
        return Ok(way_out(view).unwrap_or_else(end_turn_order));
    }
    let checked = |order| Some((orders::check(view, &order).ok()?.command()?, order));
    let commands: Vec<_> = likely_orders(view).into_iter().filter_map(checked).collect();
    let leave = Action::Cross.by(&[EVALON], Target::None);
    let can_leave = orders::check(view, &leave).is_ok();
    if commands.is_empty() && !can_leave {
        return Ok(end_turn_order());
    }

    let worth =
        |(crowd, running): (Crowd, Vec<_>)| worth_of(view, &look_ahead(view, crowd, &running));
    let as_things_stand = worth((crowd_of(view).clone(), wavering_elements(view)?));
    let gains = commands.into_iter().map(|(command, order)| {
        (worth(command.position_after(view)) - as_things_stand, command.cost, order)
    });
    let for_each_pip = |(gain, cost, _): &(f64, u8, Order)| gain / f64::from(*cost).max(1.0).sqrt();
    let best = gains
        .filter(|(gain, ..)| *gain > LEAST_GAIN)
        .max_by(|a, b| for_each_pip(a).total_cmp(&for_each_pip(b)));
    let by_staying = as_things_stand + best.as_ref().map_or(0.0, |(gain, ..)| *gain);
    if can_leave && by_staying <= f64::from(profile_of(view, EVALON).ap) + LEAST_GAIN {
        return Ok(leave.because("since no more can be saved"));
    }
    Ok(best.map_or_else(end_turn_order, |(.., order)| order))
}

/// The idle bot's score shows what the army saves with no help from Evalon.
pub fn stand_idle(view: &View) -> Step<Order> {
    if view.is_real_table() { suggest(view) } else { Ok(wait_by_the_bridge(view)) }
}
