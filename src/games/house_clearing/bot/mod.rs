//! The default bot of the printed game. It keeps the squad together, since a full team searches best, and shoots at what
//! shows itself. It puts off the last search, and walks the village until the pile seems empty.

mod drill;
pub mod field;
mod guards;
pub mod huddle;
mod light;
pub mod veteran;

use std::cmp::Ordering;

use super::orders::action::Action;
use super::orders::fire::Volley;
use super::orders::{self, Plan, patrol};
use super::prelude::*;
use super::rules::enemy_surrender::wanted_as_guards;
use super::rules::finishing_the_walk::is_known_empty;
use super::rules::firing::{Shot, fire_factors, shot_roll};
use super::rules::friendly_actions::{are_all_guards, has_action_left, is_unengaged};
use super::rules::hand_to_hand_combat::fight_odds;
use super::rules::section_1_windows::at_windows;
use super::rules::section_3_searching::{
    chance_of_emptying_the_pile, has_searches_left, last_search,
};
use super::rules::standing_orders::next_door;
use super::rules::victory_or_defeat::{last_turn, loose_ends};
use super::rules::who_is_where::{at_large, enemies_in, squad};

/// The least chance, in percent, that is worth acting on.
const WORTH_A_SHOT: u32 = 20;
const WORTH_A_FIGHT: u32 = 85;
const WORTH_CALLING: u32 = 98;
const WORTH_THE_LAST_SEARCH: u32 = 85;

/// Enough turns to walk back and make the last search.
const TURNS_IN_HAND: usize = 6;

pub fn suggest(view: &View) -> Step<Order> {
    if view.is_light() {
        return Ok(light::suggest(view));
    }
    if let Some(order) = guards::fetch_a_stray(view)? {
        return Ok(order);
    }
    if is_known_empty(view) {
        return Ok(Action::FinishTheWalk.by(&[], Target::None));
    }
    if loose_ends(view).is_empty() && pile_seems_empty(view) {
        return Ok(Action::CallClear.by(&[], Target::None));
    }
    for enemy in at_large(view) {
        if let Some(order) = attack(view, enemy)? {
            return Ok(order);
        }
    }
    let order = match guards::pair_up(view)? {
        None if are_all_guards(view) => guards::last_resort(view)?,
        None => clear_a_building(view)?,
        order => order,
    };
    Ok(order.unwrap_or(Action::EndTurn.by(&[], Target::None)))
}

fn pile_seems_empty(view: &View) -> bool {
    view.state.pile_odds.chance_of_no_soldier().percent() >= WORTH_CALLING
}

fn legal(view: &View, order: Order) -> Step<Option<(Order, Plan)>> {
    Ok(unless_refused(orders::check(view, &order))?.ok().map(|plan| (order, plan)))
}

fn attack(view: &View, enemy: FigureId) -> Step<Option<Order>> {
    let ready = only(&squad(view), |man| has_action_left(view, man));
    let target = Target::Figure(enemy);

    if let Some((order, Plan::Assault(fight))) = legal(view, Action::Assault.by(&ready, target))?
        && fight_odds(view, fight).of(Ordering::Greater).percent() >= WORTH_A_FIGHT
    {
        return Ok(Some(order));
    }
    fire_at(view, enemy)
}

/// With everyone whose shot is worth taking.
fn fire_at(view: &View, enemy: FigureId) -> Step<Option<Order>> {
    let ready = only(&squad(view), |man| has_action_left(view, man));
    let target = Target::Figure(enemy);
    let Some((_, Plan::Fire(Volley { men, .. }))) = legal(view, Action::Fire.by(&ready, target))?
    else {
        return Ok(None);
    };
    let mut firers = Vec::new();
    for man in men {
        let shot =
            shot_roll(view.numbers, fire_factors(view, Shot::new(man, enemy))?, Entry::default());
        if shot.odds().that(|&hit| hit != Hit::Miss).percent() >= WORTH_A_SHOT {
            firers.push(man);
        }
    }
    Ok((!firers.is_empty()).then(|| Action::Fire.by(&firers, target)))
}

fn clear_a_building(view: &View) -> Step<Option<Order>> {
    let team = only(&squad(view), |man| is_unengaged(view, man));
    let keeps_walking = should_keep_walking(view, &team, WORTH_THE_LAST_SEARCH);
    let objective = match team.first() {
        Some(&leader) if keeps_walking => next_door(view, leader)?,
        _ => next_job(view, &team)?,
    };
    let Some(building) = objective else {
        return Ok(None);
    };
    if is_a_lone_captor(view, &team)? {
        return Ok(None);
    }
    let is_gathered = team.iter().all(|&man| view.building_of(man) == Some(building));
    let all_ready = team.iter().all(|&man| has_action_left(view, man));
    let is_a_patrol = keeps_walking && patrol::offer(view, &team).is_some();
    let action = match (is_gathered, all_ready) {
        (true, true) => Action::SearchUntilContact,
        // A building has few searches: better to wait a turn for the whole team.
        (true, false) => return Ok(None),
        (false, _) if is_a_patrol => Action::Patrol,
        // A quick man is a harder target, and fire from a window cannot be returned anyway.
        (false, _) if !at_windows(view).is_empty() => Action::MoveNormally,
        (false, _) => Action::GoTo,
    };
    Ok(legal(view, action.by(&team, Target::Terrain(building)))?.map(|(order, _)| order))
}

/// A group leaves its guard behind, but a lone man would walk away from his prisoner.
fn is_a_lone_captor(view: &View, team: &[FigureId]) -> Step<bool> {
    Ok(team.len() == 1 && wanted_as_guards(view, team)?.contains(&team[0]))
}

/// Where most of the team already is, if there is work there, or else the nearest work.
fn next_job(view: &View, team: &[FigureId]) -> Step<Option<TerrainId>> {
    let mut unfinished = view.buildings();
    unfinished.retain(|&building| {
        !view.has(building, ENTERED)
            || !enemies_in(view, building).is_empty()
            || has_searches_left(view, building) && !pile_seems_empty(view)
    });
    let men_in = |building: TerrainId| {
        team.iter().filter(|&&man| view.building_of(man) == Some(building)).count()
    };
    let held = unfinished.iter().copied().filter(|&id| men_in(id) > 0).max_by_key(|&id| men_in(id));
    match (held, team.first()) {
        (None, Some(&leader)) => view.nearest(leader, &unfinished),
        _ => Ok(held),
    }
}

/// Whether the last search is less than so many percent safe, with time to draw more cards on foot.
fn should_keep_walking(view: &View, team: &[FigureId], safe_enough: u32) -> bool {
    let is_a_gamble =
        |building| chance_of_emptying_the_pile(view, building, team).percent() < safe_enough;
    has_time_in_hand(view)
        && loose_ends(view).is_empty()
        && last_search(view).is_some_and(is_a_gamble)
}

fn has_time_in_hand(view: &View) -> bool {
    usize::from(view.turn()) + TURNS_IN_HAND < last_turn(view)
}
