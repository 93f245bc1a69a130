//! Pick up a stretcher case.

use super::action::Action;
use super::plan::{Effect, Plan};
use crate::games::firefight::pieces::inches;
use crate::games::firefight::rules::stretcher_cases::{check_lift, lying_out};
use crate::games::firefight::state::View;
use crate::rulebook::prelude::*;

pub fn offer_to_lift(view: &View, men: &[FigureId]) -> Offer {
    Action::Lift.offer(OfferKind::Task, men, Aim::figures(&lying_out(view)))
}

pub fn plan_lift(view: &View, men: &[FigureId], target: Target) -> Step<Plan> {
    let (bearer, casualty) = check_lift(view, men, target)?;
    Ok(Plan::new(view.numbers.costs.lift, vec![bearer], Effect::Lift(casualty)))
}

pub fn preview(view: &View, casualty: FigureId) -> Preview {
    Preview::plain(format!("Pick up {}", view.name(casualty))).detail(format!(
        "A bearer moves {} and cannot fight",
        inches(view.numbers.movement.carrying)
    ))
}
