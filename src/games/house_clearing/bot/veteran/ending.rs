//! When to stop, and how to go on drawing cards until then.

use crate::games::house_clearing::bot::drill::{end_turn, if_legal, nearest_unheld, send, team};
use crate::games::house_clearing::bot::{is_a_lone_captor, pile_seems_empty, should_keep_walking};
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::orders::patrol;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::stray_prisoner;
use crate::games::house_clearing::rules::finishing_the_walk::is_known_empty;
use crate::games::house_clearing::rules::section_3_searching::last_search;
use crate::games::house_clearing::rules::standing_orders::next_door;
use crate::games::house_clearing::rules::victory_or_defeat::loose_ends;
use crate::games::house_clearing::rules::who_is_where::{at_large, friends_in};

/// How safe the last search must be, in percent. Walking on is always safer still, but dull.
pub const SAFE_ENOUGH: u32 = 95;

pub fn stop(view: &View) -> Step<Option<Order>> {
    if !pile_seems_empty(view) {
        return Ok(None);
    }
    let is_won_already = loose_ends(view).is_empty();
    if is_known_empty(view) && (is_won_already || stray_prisoner(view)?.is_none()) {
        let order = Action::FinishTheWalk.by(&[], Target::None);
        return if_legal(view, order, "no enemy is left in the pile");
    }
    let order = Action::CallClear.by(&[], Target::None);
    Ok(is_won_already.then(|| order.because("the pile almost surely holds only blanks")))
}

/// Once it is made, the game ends as soon as he is dealt with, whatever is left in the pile.
pub fn hunt_before_the_last_search(view: &View) -> Step<Option<Order>> {
    const REASON: &str = "save the last search while an enemy is at large";
    let Some(&enemy) = at_large(view).first().filter(|_| last_search(view).is_some()) else {
        return Ok(None);
    };
    match view.building_of(enemy) {
        Some(lair) => send(view, &team(view), lair, REASON),
        None => Ok(Some(end_turn(REASON))),
    }
}

pub fn keep_walking(view: &View) -> Step<Option<Order>> {
    const REASON: &str = "walking draws cards, and saves the last search";
    let team = team(view);
    let Some(&leader) = team.first() else { return Ok(None) };
    if !should_keep_walking(view, &team, SAFE_ENOUGH) || is_a_lone_captor(view, &team)? {
        return Ok(None);
    }
    if patrol::offer(view, &team).is_some() && is_beat_unguarded(view, leader)? {
        return if_legal(view, Action::Patrol.by(&team, Target::None), REASON);
    }
    nearest_unheld(view, leader)?.map_or(Ok(None), |building| send(view, &team, building, REASON))
}

/// A patrol goes from each building to the nearest, and one with a guard in it draws no cards.
fn is_beat_unguarded(view: &View, leader: FigureId) -> Step<bool> {
    let is_unguarded = |it| friends_in(view, it).iter().all(|&man| !view.has(man, GUARDING));
    let Some(first) = next_door(view, leader)? else { return Ok(false) };
    let second = next_door(&view.supposing(leader, Place::In(first)), leader)?;
    Ok(is_unguarded(first) && second.is_some_and(is_unguarded))
}
