//! A side's orders. Each family has a file, with its offers, checks, previews and effects.

pub mod action;
pub mod assault;
mod assault_odds;
mod checking;
mod danger;
pub mod deploy;
pub mod drill;
pub mod fire;
pub mod grenade;
mod intention;
pub mod lead;
pub mod lift;
mod light;
pub mod log;
pub mod move_to;
pub mod odds;
pub mod offers;
pub mod overruling;
pub mod plan;
pub mod spray;
pub mod support;
pub mod worth;

use self::action::Action;
pub use self::checking::check;
use self::log::{describe, log_order};
use self::plan::{Effect, Plan};
use super::prelude::*;
use super::rules::Rule;
use super::rules::close_assault::{after_meeting_the_charge, close_in};
use super::rules::deployment::finish_deploying;
use super::rules::fire_teams::settle_sightings;
use super::rules::hidden_defence::reveal;
use super::rules::own_combat::attack_by_own_rules;
use super::rules::turn_sequence::{give_phase, hold_points, pass_phase_on};
use super::rules::victory::end_if_won;

pub fn preview(view: &View, order: &Order, plan: Plan) -> Step<Preview> {
    let mut preview = match &plan.effect {
        Effect::Post(legs) => deploy::preview(view, legs, order.target),
        Effect::GivePhase(first) if *first != view.side() => {
            Preview::plain(Action::GoSecond.name()).detail("Let the enemy move, and answer him")
        }
        Effect::Declared(kind, enemy) => light::preview_declared(view, *kind, *enemy),
        Effect::Move(kind, legs) | Effect::Reach(kind, legs) => {
            move_to::preview(view, *kind, legs, order.target)
        }
        Effect::Advance(legs) => move_to::preview_advance(view, legs),
        Effect::Fire(volley, _) => fire::preview(view, volley),
        Effect::Divide(spray) => spray::preview(view, spray.as_ref()),
        Effect::Support(fire) => support::preview(view, fire),
        Effect::Aim => fire::preview_aim(view),
        Effect::Prime => grenade::preview_priming(view),
        Effect::Throw(blast) => grenade::preview(view, &plan.men, blast),
        Effect::Assault(charge) => assault::preview(view, charge),
        Effect::FormGroup => lead::preview_group(view, &plan.men),
        Effect::Appeal(appeal) => lead::preview_appeal(view, *appeal),
        Effect::Task(task) => lead::preview_task(view, *task),
        Effect::Lift(casualty) => lift::preview(view, *casualty),
        Effect::Pass => preview_pass(view, plan.cost),
        Effect::Ready
        | Effect::GivePhase(_)
        | Effect::Stand
        | Effect::Hold
        | Effect::Sighting
        | Effect::Drill => Preview::plain(Action::of(order)?.name()),
    };
    preview.title = describe(view, view.side(), &plan).0;
    if plan.cost > 0 && !matches!(plan.effect, Effect::Pass) {
        preview.cost = Some(format!("{} AP", plan.cost));
        preview.details.extend(who_acts_next(view, plan.cost));
    }
    Ok(preview)
}

fn preview_pass(view: &View, points: u8) -> Preview {
    let is_wasteful = points >= view.numbers.costs.fire * 2;
    Preview {
        confirmation: is_wasteful.then(|| format!("Give up {points} action points?")),
        ..Preview::plain(Action::Pass.name()).detail(format!("Gives up {points} AP"))
    }
}

/// Said only if it is not this side.
fn who_acts_next(view: &View, cost: u8) -> Option<String> {
    let (side, points) = (view.side(), view.state.points);
    match (points[side] - cost, points[side.opponent()]) {
        _ if view.state.phase != Phase::Act(side) => None,
        (0, 0) => Some("Then the turn ends".into()),
        (ours, theirs) => (ours <= theirs)
            .then(|| format!("{} act next, with {theirs} AP", side_name(side.opponent()))),
    }
}

pub fn carry_out(play: &mut Play, order: &Order, plan: Plan) -> Step<()> {
    let Some(side) = play.state.decider() else { return refuse(Refused::NothingToDecide) };
    if matches!(plan.effect, Effect::Drill) {
        return follow_the_drill(play, side, order.target);
    }
    let plan = light::with_its_factors(play, side, plan)?;
    obey(play, side, order, plan)
}

/// If the way that the player takes proves impossible, nothing is spent and the card comes again.
fn follow_the_drill(play: &mut Play, side: Side, watched: Target) -> Step<()> {
    let order = intention::order_from_the_card(&play.view_of(side), watched)?;
    let plan = check(&play.view_of(side), &order);
    match unless_refused(plan.and_then(|plan| light::with_its_factors(play, side, plan)))? {
        Ok(plan) => obey(play, side, &order, plan),
        Err(refusal) => {
            let entry = Entry::new(side, format!("{} must think again", side_name(side)));
            play.referee
                .note(entry.result(refusal.to_string()).rule(Rule::Fire).weight(Weight::Notable));
            Ok(())
        }
    }
}

fn obey(play: &mut Play, side: Side, order: &Order, plan: Plan) -> Step<()> {
    reveal(play, &plan.men_shown(&play.view()));
    log_order(play, side, &plan, &order.reason);
    if let Effect::Divide(spray) = plan.effect {
        // This is no step of play, so what has been measured for the shot still holds.
        play.state.spray = spray;
        return Ok(());
    }
    play.state.points[side] -= plan.cost;

    let was_acting = play.state.phase == Phase::Act(side);
    // An assault hands the phase on for itself, once the defender has had his say.
    let keeps_the_phase = plan.cost == 0 || matches!(plan.effect, Effect::Assault(_));
    play.state.has_acted[side] |=
        was_acting && !matches!(plan.effect, Effect::Hold | Effect::Sighting);
    let men = plan.men.clone();
    perform(play, side, order, plan)?;
    play.state.forget_claims(&men);
    if was_acting && !keeps_the_phase {
        pass_phase_on(play, side);
    }
    end_if_won(play);
    play.state.end_step();
    Ok(())
}

fn perform(play: &mut Play, side: Side, order: &Order, Plan { men, effect, .. }: Plan) -> Step<()> {
    match effect {
        Effect::Post(legs) => deploy::carry_out(play, &legs, order),
        Effect::Ready => finish_deploying(play, side)?,
        Effect::GivePhase(first) => give_phase(play, first),
        Effect::Move(kind, legs) => move_to::carry_out(play, kind, &legs, order)?,
        Effect::Reach(kind, legs) => move_to::reach(play, kind, &legs, order)?,
        Effect::Advance(legs) => move_to::advance(play, &legs)?,
        Effect::Declared(kind, enemy) => {
            attack_by_own_rules(play, kind, &men, enemy)?;
            after_meeting_the_charge(play)?;
        }
        Effect::Sighting => settle_sightings(play)?,
        Effect::Fire(volley, firers) => fire::carry_out(play, volley, &firers)?,
        Effect::Support(fire) => support::carry_out(play, &fire)?,
        Effect::Aim => fire::carry_out_aim(play, &men),
        Effect::Prime => grenade::carry_out_priming(play, &men),
        Effect::Throw(blast) => grenade::carry_out(play, &men, &blast)?,
        Effect::Assault(assault) => assault::carry_out(play, assault)?,
        Effect::Stand => close_in(play)?,
        Effect::FormGroup => lead::carry_out_group(play, &men),
        Effect::Appeal(appeal) => lead::carry_out_appeal(play, appeal)?,
        Effect::Task(task) => lead::carry_out_task(play, &men, task),
        Effect::Lift(casualty) => lift::carry_out(play, men[0], casualty),
        Effect::Divide(_) | Effect::Drill | Effect::Pass => {}
        Effect::Hold => hold_points(play, side),
    }
    Ok(())
}
