//! Prisoners, and the men whom they tie down.

use super::ending::SAFE_ENOUGH;
use crate::games::house_clearing::bot::drill::{if_legal, nearest_unheld};
use crate::games::house_clearing::bot::{guards, has_time_in_hand};
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::guards_to_pair_up;
use crate::games::house_clearing::rules::friendly_actions::{are_all_guards, awaiting_orders};
use crate::games::house_clearing::rules::who_is_where::{at_large, not_entered};

pub fn fetch_a_stray(view: &View) -> Step<Option<Order>> {
    Ok(guards::fetch_a_stray(view)?.map(|order| order.because("a prisoner left alone makes off")))
}

pub fn pair_up(view: &View) -> Step<Option<Order>> {
    Ok(guards::pair_up(view)?.map(|order| order.because("one guard can hold both men’s prisoners")))
}

/// Guards can neither search nor fire. But they draw cards as they walk, and an enemy may give up
/// to them, or attack and lose.
pub fn carry_on_as_guards(view: &View) -> Step<Option<Order>> {
    if !are_all_guards(view) || guards_to_pair_up(view).is_some() {
        return Ok(None);
    }
    let waiting = awaiting_orders(view);
    let Some(&leader) = waiting.first() else { return Ok(None) };
    let march = |building: Option<TerrainId>, reason| match building {
        Some(it) => if_legal(view, Action::GoTo.by(&waiting, Target::Terrain(it)), reason),
        None => Ok(None),
    };
    let enemy = at_large(view).into_iter().min_by_key(|&enemy| view.has(enemy, HIDING));
    let is_in_doubt = view.state.pile_odds.chance_of_no_soldier().percent() < SAFE_ENOUGH;
    let not_entered = not_entered(view);
    match enemy.map(|enemy| (view.building_of(enemy), view.has(enemy, HIDING))) {
        Some((lair, true)) if lair == view.building_of(leader) => {
            march(nearest_unheld(view, leader)?, "guards cannot search, but he may show himself")
        }
        Some((lair, _)) => march(lair, "guards cannot fire, but he may give up"),
        None if !not_entered.is_empty() => {
            march(view.nearest(leader, &not_entered)?, "guards can still enter buildings")
        }
        None if is_in_doubt && has_time_in_hand(view) => {
            march(nearest_unheld(view, leader)?, "guards cannot search, but walking draws cards")
        }
        None => {
            let order = Action::CallClear.by(&[], Target::None);
            Ok(Some(order.because("only guards are left, and they cannot search")))
        }
    }
}
