//! The bot for either side. It learns of the table only by questions that a player can answer, so
//! it plays the same way on screen and at a real table. The light umpire asks none, so there it
//! follows a drill for all but its general moves.
//!
//! This is the regular. The [`recruit`] and the [`veteran`] play only on screen.

mod charges;
pub mod recruit;
pub mod veteran;

use std::cmp::Reverse;

use self::charges::best_charge;
use super::orders::action::Action;
use super::orders::advice::{advised_moves, endangered, first_to_move};
use super::orders::targets::{best_shot, why_keep_firing};
use super::prelude::*;
use super::rules::firing::ready_firers;
use super::rules::reaction_points::has_points_to_spare;
use super::rules::support::strike_targets;
use super::rules::units::{acting_side, ready_units, strength, type_of, unmoved_units};

/// A reaction order is worth its points for a shot of at least this chance.
const FAIR_CHANCE: i32 = 40;

pub fn suggest(view: &View) -> Step<Order> {
    match view.state.phase {
        Phase::GeneralMove | Phase::Vehicles => general_move(view),
        _ if view.is_light() => Ok(Action::FollowDrill.by(&[], Target::None)),
        Phase::ReturnFire => return_fire(view),
        Phase::Support => support(view),
        _ => single_order(view),
    }
}

/// Any charges come first, and then everyone else moves together.
fn general_move(view: &View) -> Step<Order> {
    let mut units = unmoved_units(view);
    if !view.state.is_advised {
        if let Some(charge) = view.granting(None, || best_charge(view, &units))? {
            return Ok(charge);
        }
        units.extend(only(&endangered(view)?, |tank| view.state.is_in_contact(tank)));
        if !advised_moves(view, &units)?.is_empty() {
            return Ok(Action::MoveAsAdvised.by(&units, Target::None));
        }
    }
    Ok(Action::done("they are well placed"))
}

fn return_fire(view: &View) -> Step<Order> {
    Ok(match ready_firers(view)? {
        firers if firers.is_empty() => Action::done("nobody has a target"),
        firers => Action::FireAtWill.by(&firers, Target::None),
    })
}

fn support(view: &View) -> Step<Order> {
    let Some(target) = weakest(view, &strike_targets(view)?) else {
        return Ok(Action::done("there is no target"));
    };
    let reason = why_keep_firing(view, target).unwrap_or("the weakest target");
    Ok(Action::Strike.by(&[], Target::Figure(target)).because(reason))
}

/// Phases (c) and (f). The dice may stop it at any time, so the best order comes first.
fn single_order(view: &View) -> Step<Order> {
    // Points that the next bound's gain would take over the limit may as well be spent.
    let is_free = !view.state.phase.is_reaction() || has_points_to_spare(view);

    // Time is on the British side, so they would sooner save a unit than take a shot.
    if acting_side(view) == BRITISH
        && let Some(&unit) = endangered(view)?.first()
    {
        return Ok(Action::MoveAsAdvised.by(&[unit], Target::None));
    }
    if let Some(charge) = best_charge(view, &ready_units(view))? {
        return Ok(charge);
    }
    let mut firers = ready_firers(view)?;
    firers.arrange_by_key(|&unit| Reverse(type_of(view, unit).hit));
    for &unit in &firers {
        if let Some((shot, reason)) = best_shot(view, unit)?
            && (is_free || shot.chance.sum() >= FAIR_CHANCE)
        {
            return Ok(Action::Fire.by(&[unit], Target::Figure(shot.target)).because(reason));
        }
    }

    if !is_free {
        return Ok(Action::done("they are saving them for a good shot"));
    }
    Ok(match first_to_move(view)? {
        Some(unit) => Action::MoveAsAdvised.by(&[unit], Target::None),
        None => Action::done("nobody has a target or a better place to be"),
    })
}

fn weakest(view: &View, units: &[FigureId]) -> Option<FigureId> {
    units.iter().copied().min_by_key(|&unit| strength(view, unit))
}
