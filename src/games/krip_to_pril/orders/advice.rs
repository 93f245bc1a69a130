//! Where each unit is advised to go, by the bot or for the player. One that is well placed stays.
//!
//! It learns of the table only by questions that a player at a real table can answer.

use super::lookout::{
    is_in_town, is_threatened, near_cover, nearest_to_town, under_fire, within_pursuit,
};
use super::targets::enemies_by_strength;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::{firers, in_cover};
use crate::games::krip_to_pril::rules::goals::MoveGoal;
use crate::games::krip_to_pril::rules::movement::Intent;
use crate::games::krip_to_pril::rules::table::towns;
use crate::games::krip_to_pril::rules::units::{
    acting_side, free_units, full_levels, is_tank, levels_of, ready_units,
};

/// With fewer bounds than this to come, the Germans spare nobody.
const LAST_PUSH: u16 = 3;

type Advice = Vec<(FigureId, Intent)>;

fn advise(unit: FigureId, goal: MoveGoal, reason: &'static str) -> (FigureId, Intent) {
    (unit, Intent { goal, reason: Some(reason), quarry: None })
}

/// For some of the units that are ready. It asks no more about the table than they need.
pub fn advised_moves(view: &View, units: &[FigureId]) -> Step<Advice> {
    let retiring = only(&endangered(view)?, |unit| units.contains(&unit));
    let retire = |&unit: &FigureId| advise(unit, MoveGoal::Safety, "too worn to stay in the fight");
    let mut advice: Advice = retiring.iter().map(retire).collect();
    let mut units = only(units, |it| !retiring.contains(&it) && !view.state.is_in_contact(it));
    if units.is_empty() {
        return Ok(advice);
    }
    for (keeper, town) in garrisons(view)? {
        if units.contains(&keeper) && !is_in_town(view, keeper, town)? {
            advice.push(advise(keeper, MoveGoal::Town(town), "somebody must hold it"));
        }
        units.retain(|&unit| unit != keeper);
    }
    units.retain(|&unit| !is_spared(view, unit));
    if !units.is_empty() {
        let plan = if acting_side(view) == GERMANS { attack } else { defend };
        advice.extend(plan(view, &units)?);
    }
    Ok(advice)
}

/// The Germans run down a worn enemy who is near, and otherwise drive on from town to town.
fn attack(view: &View, units: &[FigureId]) -> Step<Advice> {
    let mut advice = pursuit(view, units)?;
    let rest = only(units, |unit| advice.iter().all(|&(pursuer, _)| pursuer != unit));
    if let Some(town) = towns(view.table()).into_iter().find(|it| !view.state.taken.contains(it)) {
        let quarry = quarries(view).first().copied().filter(|_| view.is_light());
        let intent =
            Intent { goal: MoveGoal::Town(town), reason: Some("the next town to take"), quarry };
        advice.extend(rest.into_iter().map(|unit| (unit, intent)));
    }
    Ok(advice)
}

/// The worn enemies, weakest first.
pub fn quarries(view: &View) -> Vec<FigureId> {
    only(&enemies_by_strength(view), |enemy| is_worn(view, enemy))
}

/// After the weakest worn enemy that any of these units is near.
fn pursuit(view: &View, units: &[FigureId]) -> Step<Advice> {
    for quarry in quarries(view) {
        let pursuers = within_pursuit(view, units, quarry)?;
        if !pursuers.is_empty() {
            let follow = |unit| advise(unit, MoveGoal::Quarry(quarry), "to finish it off");
            return Ok(pursuers.into_iter().map(follow).collect());
        }
    }
    Ok(Vec::new())
}

/// The British defend in depth. Each unit fights from the nearest cover until it has lost a level,
/// and then regroups on the last town. So does any that is idle while that town is threatened.
fn defend(view: &View, units: &[FigureId]) -> Step<Advice> {
    let Some(&town) = towns(view.table()).last() else { return Ok(Vec::new()) };
    let look = || Ok((firers(view, BRITISH)?, in_cover(view, BRITISH)?));
    let (firers, covered) = view.granting(Default::default(), look)?;
    let is_hurt = |unit| levels_of(view, unit) < full_levels(view, unit);
    let exposed = only(units, |it| firers.contains(&it) && !covered.contains(&it) && !is_hurt(it));
    let near_cover = near_cover(view, &exposed)?;

    let mut advice = Advice::new();
    for &unit in units {
        let (is_engaged, is_covered) = (firers.contains(&unit), covered.contains(&unit));
        let (goal, reason) = match (is_engaged, is_covered) {
            _ if is_hurt(unit) => (MoveGoal::LastLine(town), "to fight on from there"),
            (false, _) if is_threatened(view, town)? => {
                (MoveGoal::LastLine(town), "the enemy is nearly there")
            }
            (false, false) => (MoveGoal::Cover, "to await the attack there"),
            _ if near_cover.contains(&unit) => (MoveGoal::Cover, "to fight from shelter"),
            _ => continue,
        };
        if !(is_covered && is_in_town(view, unit, town)?) {
            advice.push(advise(unit, goal, reason));
        }
    }
    Ok(advice)
}

/// The Germans keep a unit in each town that they have taken, and the British in the last that
/// they have not. It is infantry, while there are any.
fn garrisons(view: &View) -> Step<Vec<(FigureId, TerrainId)>> {
    let side = acting_side(view);
    let is_ours = |town| view.state.taken.contains(&town) == (side == GERMANS);
    let mut towns = only(&towns(view.table()), is_ours);
    if side != GERMANS {
        towns = towns.pop().into_iter().collect();
    }
    let (mut tanks, mut infantry): (Vec<_>, Vec<_>) =
        free_units(view, side).into_iter().partition(|&unit| is_tank(view, unit));

    let mut garrisons = Vec::new();
    for town in towns {
        let candidates = if infantry.is_empty() { &mut tanks } else { &mut infantry };
        if let Some(keeper) = nearest_to_town(view, town, candidates)? {
            candidates.retain(|&unit| unit != keeper);
            garrisons.push((keeper, town));
        }
    }
    Ok(garrisons)
}

/// A worn unit in danger, or else a pursuer, or else tanks before infantry.
pub fn first_to_move(view: &View) -> Step<Option<FigureId>> {
    let mut advice = advised_moves(view, &ready_units(view))?;
    if view.is_light() {
        // It cannot tell who is at his post already, so such moves wait for the free phases.
        let keepers = garrisons(view)?;
        advice.retain(|&(unit, intent)| match intent.goal {
            MoveGoal::Cover | MoveGoal::LastLine(_) => false,
            MoveGoal::Town(town) => !keepers.contains(&(unit, town)),
            _ => true,
        });
    }
    // Among equals the first changes with the bound, so that none runs ahead of the rest.
    let first = usize::from(view.turn()).checked_rem(advice.len()).unwrap_or_default();
    advice.rotate_left(first);
    let rank = |&(unit, intent): &(FigureId, Intent)| match intent.goal {
        // The light umpire cannot tell that it is in danger.
        MoveGoal::Safety if view.is_light() => 4,
        MoveGoal::Safety => 0,
        MoveGoal::Quarry(_) => 1,
        _ if is_tank(view, unit) => 2,
        _ => 3,
    };
    Ok(advice.into_iter().min_by_key(rank).map(|(unit, _)| unit))
}

/// It has lost half its levels or more.
fn is_worn(view: &View, unit: FigureId) -> bool {
    levels_of(view, unit) * 2 <= full_levels(view, unit)
}

fn is_last_push(view: &View) -> bool {
    view.turn().saturating_add(LAST_PUSH) > view.numbers.victory.bounds.into()
}

/// Units lost decide the battle, so a worn one is kept out of it for as long as can be.
pub fn is_spared(view: &View, unit: FigureId) -> bool {
    is_worn(view, unit) && !(view[unit].side == GERMANS && is_last_push(view))
}

/// The worn units that are under fire, or that could still drive away from a charge.
pub fn endangered(view: &View) -> Step<Vec<FigureId>> {
    let has_charged = |unit| view.state.contacts.iter().any(|contact| contact.0 == unit);
    let worn = only(&ready_units(view), |unit| is_spared(view, unit) && !has_charged(unit));
    let (caught, free): (Vec<_>, Vec<_>) =
        worn.iter().partition(|&&unit| view.state.is_in_contact(unit));
    Ok([caught, under_fire(view, &free)?].concat())
}
