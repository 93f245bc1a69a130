//! Where each unit is advised to go, by the bot or for the player. One that is well placed stays.
//!
//! It learns of the table only by questions that a player at a real table can answer.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::{can_fire_at, firers, in_cover};
use crate::games::krip_to_pril::rules::goals::MoveGoal;
use crate::games::krip_to_pril::rules::movement::Intent;
use crate::games::krip_to_pril::rules::stands::{shelters, stands_in};
use crate::games::krip_to_pril::rules::table::towns;
use crate::games::krip_to_pril::rules::units::{
    acting_side, free_units, full_levels, is_tank, levels_of, ready_units, type_of, which_units,
};

/// For some of the units that are ready. It asks no more about the table than they need.
pub fn advised_moves(view: &View, units: &[FigureId]) -> Step<Vec<(FigureId, Intent)>> {
    let (side, endangered) = (acting_side(view), endangered(view)?);
    let (retiring, mut units): (Vec<_>, Vec<_>) =
        units.iter().partition(|unit| endangered.contains(unit));
    let retire = Intent { goal: MoveGoal::Safety, reason: Some("too worn to stay under fire") };
    let mut advice: Vec<_> = retiring.into_iter().map(|unit| (unit, retire)).collect();
    if units.is_empty() {
        return Ok(advice);
    }
    for (keeper, town) in garrisons(view, side)? {
        if units.contains(&keeper) && !is_in_town(view, keeper, town)? {
            let reason = Some("somebody must hold it");
            advice.push((keeper, Intent { goal: MoveGoal::Town(town), reason }));
        }
        units.retain(|&unit| unit != keeper);
    }
    units.retain(|&unit| !is_worn(view, unit));
    advice.extend(advise_the_line(view, side, &units)?);
    Ok(advice)
}

/// The Germans press on from town to town. The British infantry wait in cover, and their
/// tanks come out to fight.
fn advise_the_line(view: &View, side: Side, units: &[FigureId]) -> Step<Vec<(FigureId, Intent)>> {
    if units.is_empty() {
        return Ok(Vec::new());
    }
    let firers = firers(view, side)?;
    let cover_matters = side != GERMANS || !firers.is_empty();
    let covered = if cover_matters { in_cover(view, side)? } else { Vec::new() };
    let exposed = only(units, |unit| firers.contains(&unit) && !covered.contains(&unit));
    let near_cover = near_cover(view, &exposed)?;
    let objective = towns(view.table()).into_iter().find(|town| !view.state.taken.contains(town));

    let intent = |&unit: &FigureId| {
        let (is_engaged, is_covered) = (firers.contains(&unit), covered.contains(&unit));
        let (goal, reason) = match objective.filter(|_| side == GERMANS) {
            _ if is_engaged && is_covered => return None,
            _ if near_cover.contains(&unit) => (MoveGoal::Cover, "to fight from shelter"),
            Some(town) => (MoveGoal::Town(town), "the next town to take"),
            None if is_engaged => return None,
            None if is_tank(view, unit) => (MoveGoal::NearestEnemy, "to get within range"),
            None if is_covered => return None,
            None => (MoveGoal::Cover, "to await the attack there"),
        };
        Some((unit, Intent { goal, reason: Some(reason) }))
    };
    Ok(units.iter().filter_map(intent).collect())
}

/// The Germans keep a unit in each town that they have taken, and the British in the last that
/// they have not. It is infantry, while there are any.
fn garrisons(view: &View, side: Side) -> Step<Vec<(FigureId, TerrainId)>> {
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

/// A worn unit under fire, or else infantry, who lag because tanks move in both sides' bounds.
pub fn first_to_move(view: &View) -> Step<Option<FigureId>> {
    let mut advice = advised_moves(view, &ready_units(view))?;
    advice.arrange_by_key(|&(unit, intent)| {
        (intent.goal != MoveGoal::Safety, type_of(view, unit).arm)
    });
    Ok(advice.first().map(|&(unit, _)| unit))
}

/// It has lost half its levels or more.
pub fn is_worn(view: &View, unit: FigureId) -> bool {
    levels_of(view, unit) * 2 <= full_levels(view, unit)
}

/// The worn units that are still under fire.
pub fn endangered(view: &View) -> Step<Vec<FigureId>> {
    let enemy_side = acting_side(view).opponent();
    let enemies = free_units(view, enemy_side);
    let worn = only(&ready_units(view), |unit| is_worn(view, unit));
    let is_under_fire = |unit| enemies.iter().any(|&enemy| can_fire_at(view, enemy, unit));
    let title = || format!("Which could {} fire at?", army(enemy_side));
    which_units(view, "under-fire", (&worn, &enemies), &is_under_fire, &title)
}

fn near_cover(view: &View, units: &[FigureId]) -> Step<Vec<FigureId>> {
    let full_move = view.numbers.full_move();
    let is_near = |unit: FigureId| {
        let Some(centre) = view[unit].place.point() else { return false };
        shelters(view).any(|piece| view.ground().outline(piece).distance(centre) < full_move)
    };
    let title = || format!("Which are within {} of a town or wood?", view.label(full_move));
    which_units(view, "near-cover", (units, &[]), &is_near, &title)
}

fn is_in_town(view: &View, unit: FigureId, town: TerrainId) -> Step<bool> {
    let title = || format!("Is {} in {}?", view.name(unit), view.name(town));
    view.whether(&format!("in-town:{}", town.0), &[unit], || stands_in(view, unit, town), title)
}

fn nearest_to_town(view: &View, town: TerrainId, units: &[FigureId]) -> Step<Option<FigureId>> {
    if units.len() < 2 {
        return Ok(units.first().copied());
    }
    let middle = view.table()[town].footprint.centre;
    let distance =
        |&at: &usize| view[units[at]].place.point().map(|centre| centre.distance(middle));
    let nearest = || (0..units.len()).min_by_key(distance).unwrap_or_default();
    let title = || format!("Which is nearest the middle of {}?", view.name(town));
    let topic = format!("nearest-to-town:{}", town.0);
    let pick = view.which_one(&topic, units, nearest, || (title(), view.each_name(units)))?;
    Ok(units.get(pick).copied())
}
