//! Pick up a stretcher case.

use super::action::Action;
use super::plan::{Effect, Plan};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::stretcher_cases::{check_lift, lying_out, pick_up};

pub fn offer_to_lift(view: &View, men: &[FigureId]) -> Offer {
    Action::Lift.offer(OfferKind::Task, men, Aim::figures(&lying_out(view)))
}

pub fn check(view: &View, men: &[FigureId], target: Target) -> Step<Plan> {
    let (bearer, casualty) = check_lift(view, men, target)?;
    Ok(Plan::new(view.numbers.costs.lift, vec![bearer], Effect::Lift(casualty)))
}

pub fn preview(view: &View, casualty: FigureId) -> Preview {
    Preview::plain(format!("Pick up {}", view.name(casualty))).detail(format!(
        "A bearer moves {} and cannot fight",
        view.label(view.numbers.movement.carrying)
    ))
}

pub fn carry_out(play: &mut Play, bearer: FigureId, casualty: FigureId) {
    pick_up(play, bearer, casualty);
}
