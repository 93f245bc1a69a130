//! The orders that doctrine favours in each phase, best first.

use super::field::{Field, Unit};
use super::idea::{Idea, best_first};
use super::moves::Survey;
use super::plan::Plan;
use super::shots::{best_shots, best_strikes};
use crate::games::krip_to_pril::bot::charges::best_charge;
use crate::games::krip_to_pril::orders::action::Action;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::reaction_points::has_points_to_spare;
use crate::games::krip_to_pril::rules::units::ready_units;

/// At least one. It looks for no more than so many `spots` for any unit.
pub fn ideas(field: &Field, spots: usize) -> Step<Vec<Idea>> {
    let (view, units) = (field.view, yet_to_act(field));
    let (mut ideas, why_stop) = match view.state.phase {
        phase if phase.is_general() => {
            let has_moved = !view.state.origins.is_empty();
            let why_stop =
                if has_moved { "nobody else needs to move" } else { "they are well placed" };
            (next_move(field, &units, spots), why_stop)
        }
        Phase::ReturnFire => (best_shots(field, &units), "nobody has a target"),
        Phase::Support => (best_strikes(field)?, "there is no target"),
        _ => (single_orders(field, &units), "nobody has a target or a better place to be"),
    };
    if ideas.is_empty() {
        ideas.push(Idea { order: Action::done(why_stop), gain: 0.0 });
    }
    Ok(ideas)
}

/// A unit that has charged is left to fight it out.
fn yet_to_act<'f>(field: &'f Field) -> Vec<&'f Unit<'f>> {
    let (state, ready) = (field.view.state, ready_units(field.view));
    let has_charged = |unit| state.contacts.iter().any(|contact| contact.0 == unit);
    let can_act =
        |unit| ready.contains(&unit) && state.origin(unit).is_none() && !has_charged(unit);
    field.friends.iter().filter(|unit| can_act(unit.id)).collect()
}

/// Units move one by one, so that each can allow for the last. Those in front go first, to make room.
fn next_move(field: &Field, units: &[&Unit], spots: usize) -> Vec<Idea> {
    let (plan, mut units) = (Plan::of(field), units.to_vec());
    let to_go = |unit: &Unit| Some(plan.goal_of(unit.id)?.centre(field.view).distance(unit.at));
    units.arrange_by_key(|unit| to_go(unit));
    let mut moves = units.iter().map(|unit| Survey::new(field, &plan, unit).best_moves(spots));
    moves.find(|moves| !moves.is_empty()).unwrap_or_default()
}

/// Phases (c) and (f), where a move must be worth more than a shot, and both more than their price.
fn single_orders(field: &Field, units: &[&Unit]) -> Vec<Idea> {
    let (view, plan) = (field.view, Plan::of(field));
    let mut ideas = best_shots(field, units);
    ideas.extend(units.iter().flat_map(|unit| Survey::new(field, &plan, unit).best_moves(1)));
    if view.state.phase.is_reaction() && !has_points_to_spare(view) {
        let order = Action::done("to save them for a better chance");
        ideas.push(Idea { order, gain: field.doctrine.thrift });
    }
    best_first(ideas)
}

/// He would charge when the regular would.
pub fn charge(field: &Field) -> Step<Option<Order>> {
    if !field.view.state.phase.allows_moving() {
        return Ok(None);
    }
    best_charge(field.view, &yet_to_act(field).iter().map(|unit| unit.id).collect::<Vec<_>>())
}
