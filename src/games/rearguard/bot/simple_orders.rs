//! The orders that every bot gives.

use glam::{DVec2, dvec2};

use crate::games::rearguard::orders::action::Action;
use crate::games::rearguard::orders::{self, Plan};
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::moving_and_contact::crowd_of;

pub fn end_turn_order() -> Order {
    Action::EndTurn.by(&[], Target::None)
}

pub fn go(action: Action, element: FigureId, to: DVec2) -> Order {
    action.by(&[element], Target::Ground(to.into()))
}

/// Places Evalon, or begins if he is as near the post as he can be.
pub fn deploy_at(view: &View, post: DVec2) -> Order {
    let order = go(Action::Deploy, EVALON, post);
    match orders::check(view, &order) {
        Ok(Plan::Deploy(Some(step))) if step.track.length() > 1.0 => order,
        _ => Action::Begin.by(&[], Target::None),
    }
}

/// Where he can charge most pursuers as they come on.
pub fn deploy_by_the_edge(view: &View) -> Order {
    deploy_at(view, dvec2(crowd_of(view).field.size.x / 2.0, 2.0 * FRONT))
}

/// Evalon's order to cross the bridge, or else to make for it.
pub fn way_out(view: &View) -> Option<Order> {
    let exit = crowd_of(view).rules.bridge.exit();
    let choices = [Action::Cross.by(&[EVALON], Target::None), go(Action::MoveAlone, EVALON, exit)];
    let legal = choices.into_iter().find(|order| orders::check(view, order).is_ok())?;
    Some(legal.because("since he can do no more"))
}

/// On the bank beside the bridge: out of the stream, and one move from safety.
pub fn bridgehead(view: &View) -> DVec2 {
    let crowd = crowd_of(view);
    let bridge = &crowd.rules.bridge;
    let side = crowd.get(EVALON).map_or(1.0, |evalon| {
        (evalon.stand.centre - bridge.near_end).dot(bridge.onward.perp()).signum()
    });
    bridge.near_end + dvec2(-2.0, side * (FRONT + 4.0)).rotate(bridge.onward)
}
