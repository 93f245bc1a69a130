//! The bot for either side. It learns of the table only by questions that a player can answer, so
//! it plays the same way on screen and at a real table.

use std::cmp::Reverse;

use super::orders::action::Action;
use super::orders::advice::{advised_moves, endangered, first_to_move, is_worn};
use super::orders::targets::{best_shot, why_keep_firing};
use super::prelude::*;
use super::rules::contact::within_charge;
use super::rules::firing::{in_cover, ready_firers, targets_of, within_half_range};
use super::rules::support::strike_targets;
use super::rules::units::{acting_side, is_tank, strength, type_of, unmoved_units};

/// A reaction order is worth its points for a shot of at least this chance.
const FAIR_CHANCE: i32 = 40;

/// The leads in combat points that make an assault better than a shot.
const LEAD_IN_THE_OPEN: i32 = 10;
const LEAD_OVER_COVER: i32 = 0;

pub fn suggest(view: &View) -> Step<Order> {
    match view.state.phase {
        Phase::GeneralMove | Phase::Vehicles => general_move(view),
        Phase::ReturnFire => return_fire(view),
        Phase::Support => support(view),
        _ => single_order(view),
    }
}

/// An assault costs no shot here, so any that is worth making comes first.
fn general_move(view: &View) -> Step<Order> {
    let units = unmoved_units(view);
    if !view.state.is_advised {
        for unit in ready_firers(view)?.into_iter().filter(|unit| units.contains(unit)) {
            if let Some(assault) = best_charge(view, unit)? {
                return Ok(assault);
            }
        }
    }
    if view.state.is_advised || advised_moves(view, &units)?.is_empty() {
        return Ok(done("they are well placed"));
    }
    Ok(Action::MoveAsAdvised.by(&units, Target::None))
}

fn return_fire(view: &View) -> Step<Order> {
    Ok(match ready_firers(view)? {
        firers if firers.is_empty() => done("nobody has a target"),
        firers => Action::FireAtWill.by(&firers, Target::None),
    })
}

fn support(view: &View) -> Step<Order> {
    let Some(target) = weakest(view, &strike_targets(view)?) else {
        return Ok(done("there is no target"));
    };
    let reason = why_keep_firing(view, target).unwrap_or("the weakest target");
    Ok(Action::Strike.by(&[], Target::Figure(target)).because(reason))
}

/// Phases (c) and (f). The dice may stop it at any time, so the best order comes first.
fn single_order(view: &View) -> Step<Order> {
    // Points that the next bound's gain would take over the limit may as well be spent.
    let reaction = &view.numbers.reaction_points;
    let is_free = !view.state.phase.is_reaction()
        || view.state.points[acting_side(view)].saturating_add(reaction.gain) > reaction.most;

    if let Some(&unit) = endangered(view)?.first() {
        return Ok(Action::MoveAsAdvised.by(&[unit], Target::None));
    }
    let mut firers = ready_firers(view)?;
    firers.arrange_by_key(|&unit| Reverse(type_of(view, unit).hit));
    for &unit in &firers {
        if let Some(assault) = best_charge(view, unit)? {
            return Ok(assault);
        }
        if let Some((shot, reason)) = best_shot(view, unit)?
            && (is_free || shot.chance.sum() >= FAIR_CHANCE)
        {
            return Ok(Action::Fire.by(&[unit], Target::Figure(shot.target)).because(reason));
        }
    }

    if !is_free {
        return Ok(done("they are saving them for a good shot"));
    }
    Ok(match first_to_move(view)? {
        Some(unit) => Action::MoveAsAdvised.by(&[unit], Target::None),
        None => done("nobody has a target or a better place to be"),
    })
}

/// A sound tank charges an enemy who is weaker, or an equal whom cover makes hard to hit.
fn best_charge(view: &View, unit: FigureId) -> Step<Option<Order>> {
    if !is_tank(view, unit) || is_worn(view, unit) {
        return Ok(None);
    }
    // These are asked for its shot in any case, and mostly spare the question of reach.
    let near = within_half_range(view, unit, &targets_of(view, unit)?)?;
    let covered = in_cover(view, view[unit].side.opponent())?;
    let is_worth_it = |target: &FigureId| {
        let lead = i32::from(type_of(view, unit).combat - type_of(view, *target).combat);
        let needed = if covered.contains(target) { LEAD_OVER_COVER } else { LEAD_IN_THE_OPEN };
        near.contains(target) && lead >= needed
    };
    if !near.iter().any(is_worth_it) {
        return Ok(None);
    }
    let targets = only(&within_charge(view, unit)?, |target| is_worth_it(&target));
    Ok(weakest(view, &targets).map(|target| {
        let is_covered = covered.contains(&target);
        let reason = if is_covered { "to drive it out of cover" } else { "it is the stronger" };
        Action::Assault.by(&[unit], Target::Figure(target)).because(reason)
    }))
}

fn weakest(view: &View, units: &[FigureId]) -> Option<FigureId> {
    units.iter().copied().min_by_key(|&unit| strength(view, unit))
}

fn done(reason: &'static str) -> Order {
    Action::Done.by(&[], Target::None).because(reason)
}
