//! The one test of an order, by the family that it belongs to.

use super::action::Action;
use super::plan::{Effect, Plan};
use super::{assault, deploy, fire, grenade, lead, lift, light, move_to, spray, support};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::own_points;
use crate::games::firefight::rules::groups::acting_unit;
use crate::games::firefight::rules::leaders::AppealKind;
use crate::games::firefight::rules::simple_orders::TaskKind;
use crate::games::firefight::rules::turn_sequence::check_hold;

pub fn check(view: &View, order: &Order) -> Step<Plan> {
    let (action, side) = (Action::of(order)?, view.side());
    if view.state.decider() != Some(side) {
        return refuse(Refused::NotYourPhase);
    }
    if !action.suits(view.state) || !action.suits_the_table(view) {
        return refuse(Refused::NotNow);
    }
    let (actors, target) = (&order.actors[..], order.target);
    let unit = || acting_unit(view, actors);
    match action {
        Action::Post => deploy::check(view, actors, target),
        Action::Ready => Ok(Plan::free(Effect::Ready)),
        Action::GoFirst => Ok(Plan::free(Effect::GivePhase(side))),
        Action::GoSecond => Ok(Plan::free(Effect::GivePhase(side.opponent()))),
        Action::Move
        | Action::MoveSafely
        | Action::Dive
        | Action::MoveToCover
        | Action::MoveInTheOpen => move_to::check(view, &unit()?, order),
        Action::Reach => move_to::plan_to_reach(view, &unit()?, order),
        Action::Sighting => light::plan_sighting(view),
        Action::Drill => Ok(Plan::free(Effect::Drill)),
        Action::Fire if view.is_light() => light::declare_fire(view, order),
        Action::Throw if view.is_light() => light::declare_throw(view, order),
        Action::Assault if view.is_light() => {
            let (men, enemy) = light::parties(view, action, order)?;
            assault::check(view, &men, Target::Figure(enemy))
        }
        Action::Advance => move_to::plan_advance(view, actors),
        Action::Fire => fire::check(view, &unit()?, target),
        Action::Spray => spray::check(view, &unit()?, target),
        Action::PlaceDie => spray::plan_die(view, target),
        Action::OpenFire => spray::plan_fire(view),
        Action::HoldFire => spray::plan_to_hold_fire(view),
        Action::Support => support::check(view, &unit()?, target),
        Action::Aim => fire::plan_aim(view, &unit()?),
        Action::Prime => grenade::plan_priming(view, &unit()?),
        Action::Throw => grenade::check(view, &unit()?, target),
        Action::Assault => assault::check(view, &unit()?, target),
        Action::Stand => Ok(Plan::free(Effect::Stand)),
        Action::FormGroup => lead::plan_group(view, actors),
        Action::Motivate => lead::plan_appeal(view, AppealKind::Motivate, actors, target),
        Action::Unsuppress => lead::plan_appeal(view, AppealKind::Unsuppress, actors, target),
        Action::Rally => lead::plan_appeal(view, AppealKind::Rally, actors, target),
        Action::Cover => lead::plan_task(view, TaskKind::Cover, &unit()?, target),
        Action::Clear => lead::plan_task(view, TaskKind::Clear, &unit()?, target),
        Action::Lift => lift::check(view, &unit()?, target),
        Action::Pass => Ok(Plan::new(own_points(view), Vec::new(), Effect::Pass)),
        Action::Hold => check_hold(view).map(|()| Plan::free(Effect::Hold)),
    }
}
