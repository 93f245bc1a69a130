//! What advice needs to know of the table, as questions that a player at a real one can answer.
//!
//! The light umpire asks none of them. It supposes an answer, and its directions allow for others.

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::can_fire_at;
use crate::games::krip_to_pril::rules::goals::NEAR_MOVES;
use crate::games::krip_to_pril::rules::stands::{shelters, stands_in};
use crate::games::krip_to_pril::rules::units::{acting_side, free_units, units_of, which_units};

pub fn under_fire(view: &View, units: &[FigureId]) -> Step<Vec<FigureId>> {
    let enemy_side = acting_side(view).opponent();
    let enemies = free_units(view, enemy_side);
    let is_under_fire = |unit| enemies.iter().any(|&enemy| can_fire_at(view, enemy, unit));
    let title = || format!("Which could {} fire at?", army(enemy_side));
    let ask = || which_units(view, "under-fire", (units, &enemies), &is_under_fire, &title);
    view.granting(units.to_vec(), ask)
}

pub fn near_the_enemy(view: &View, units: &[FigureId]) -> Step<Vec<FigureId>> {
    let (enemies, reach) = (units_of(view, acting_side(view).opponent()), view.numbers.full_move());
    let is_near = |unit| enemies.iter().any(|&enemy| view.gap(unit, enemy) <= reach);
    let title = || format!("Which are within {} of an enemy?", view.label(reach));
    which_units(view, "near-enemy", (units, &enemies), &is_near, &title)
}

pub fn within_pursuit(view: &View, units: &[FigureId], quarry: FigureId) -> Step<Vec<FigureId>> {
    let reach = view.numbers.full_move() * NEAR_MOVES;
    let is_near = |unit| view.gap(unit, quarry) <= reach;
    let title = || format!("Which are within {} of {}?", view.label(reach), view.name(quarry));
    view.granting(Vec::new(), || which_units(view, "pursuit", (units, &[quarry]), &is_near, &title))
}

pub fn is_threatened(view: &View, town: TerrainId) -> Step<bool> {
    let (germans, reach) = (units_of(view, GERMANS), view.numbers.full_move() * NEAR_MOVES);
    let mut centres = germans.iter().filter_map(|&unit| view[unit].place.point());
    let is_so = || centres.any(|centre| view.ground().outline(town).distance(centre) <= reach);
    let title =
        || format!("Is any German unit within {} of {}?", view.label(reach), view.name(town));
    let ask = || view.whether(&format!("threatened:{}", town.0), &germans, is_so, title);
    view.granting(view.state.reports.entered.contains(&town), ask)
}

pub fn near_cover(view: &View, units: &[FigureId]) -> Step<Vec<FigureId>> {
    let full_move = view.numbers.full_move();
    let is_near = |unit: FigureId| {
        let Some(centre) = view[unit].place.point() else { return false };
        shelters(view).any(|piece| view.ground().outline(piece).distance(centre) < full_move)
    };
    let title = || format!("Which are within {} of a town or wood?", view.label(full_move));
    which_units(view, "near-cover", (units, &[]), &is_near, &title)
}

pub fn is_in_town(view: &View, unit: FigureId, town: TerrainId) -> Step<bool> {
    let title = || format!("Is {} in {}?", view.name(unit), view.name(town));
    let is_so = || stands_in(view, unit, town);
    view.granting(false, || view.whether(&format!("in-town:{}", town.0), &[unit], is_so, title))
}

pub fn nearest_to_town(view: &View, town: TerrainId, units: &[FigureId]) -> Step<Option<FigureId>> {
    if units.len() < 2 {
        return Ok(units.first().copied());
    }
    let middle = view.table()[town].footprint.centre;
    let distance =
        |&at: &usize| view[units[at]].place.point().map(|centre| centre.distance(middle));
    let nearest = || (0..units.len()).min_by_key(distance).unwrap_or_default();
    let title = || format!("Which is nearest the middle of {}?", view.name(town));
    let topic = format!("nearest-to-town:{}", town.0);
    let ask = || view.which_one(&topic, units, nearest, || (title(), view.each_name(units)));
    // Units are listed as they were set up, from west to east.
    let as_set_up = if acting_side(view) == GERMANS { 0 } else { units.len() - 1 };
    Ok(units.get(view.granting(as_set_up, ask)?).copied())
}
