//! Who goes where: each team takes the nearest building that is short of men.

use std::cmp::Reverse;

use crate::games::house_clearing::bot::drill::if_legal;
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::wanted_as_guards;
use crate::games::house_clearing::rules::field::counter_attack::threatened;
use crate::games::house_clearing::rules::field::covering::man_covering;
use crate::games::house_clearing::rules::field::men::is;
use crate::games::house_clearing::rules::field::missions::objectives;
use crate::games::house_clearing::rules::field::shares::{
    may_be_held, share_of, soldiers_expected_in,
};
use crate::games::house_clearing::rules::field::teams::teams;
use crate::games::house_clearing::rules::friendly_actions::{
    are_all_guards, is_pinned, is_unengaged,
};
use crate::games::house_clearing::rules::section_3_searching::{
    can_be_searched, has_searches_left,
};
use crate::games::house_clearing::rules::victory_or_defeat::last_turn;
use crate::games::house_clearing::rules::who_is_where::{
    at_large, distance_to, enemies_in, friends_in, holds_friends, holds_the_officer, squad, weapon,
};

// What makes a building seem nearer or further than it is.
const HAS_MEN_ENOUGH: Length = Length::cm(30);
const EACH_MAN_TOO_MANY: Length = Length::cm(8);
const IS_EMPTY_AND_TAKEN: Length = Length::cm(200);
const IS_COVERED: Length = Length::cm(-10);
const IS_IN_SMOKE: Length = Length::cm(-15);
const HOLDS_THE_OFFICER: Length = Length::cm(-100);

/// Beyond the first, for each enemy whom a building may hold.
const MEN_AN_ENEMY: f64 = 0.6;
/// A building that is likely to hold fewer enemies is stormed, or twice as many from next door.
const SAFE_TO_STORM: f64 = 1.0;
/// With fewer turns left, everything is.
const LATE: usize = 7;
/// A team so large keeps one man back from a search that is likely to find someone.
const LARGE_TEAM: usize = 3;
const SAFE_TO_CALL_CLEAR: u32 = 95;

pub fn has_work(view: &View, building: TerrainId) -> bool {
    let is_unfinished = has_searches_left(view, building)
        || !enemies_in(view, building).is_empty()
        || threatened(view).contains(&building)
        || view.has(building, PATROL) && !view.has(building, ENTERED);
    is_unfinished && objectives(view).contains(&building)
}

/// The enemies who are known to be in a building, and those whom its cards may hold.
pub fn threat_in(view: &View, building: TerrainId) -> f64 {
    enemies_in(view, building).len() as f64 + soldiers_expected_in(view, building)
}

/// The men who are in a building or on their way to it.
pub fn crew_of(view: &View, building: TerrainId) -> Vec<FigureId> {
    let coming = view.state.tasks.iter().filter(|order| order.task == Task::GoTo(building));
    let inside = only(&friends_in(view, building), |man| {
        is_unengaged(view, man) && !matches!(view.state.task(man), Some(Task::GoTo(_)))
    });
    inside.into_iter().chain(coming.map(|order| order.man)).collect()
}

fn men_wanted(view: &View, building: TerrainId) -> usize {
    1 + (MEN_AN_ENEMY * threat_in(view, building)) as usize
}

/// The teams that have nothing to do where they are, less any men whom prisoners will need.
pub fn free_teams(view: &View) -> Step<Vec<Vec<FigureId>>> {
    let mut free = Vec::new();
    for mut team in teams(view) {
        match view.building_of(team[0]).filter(|&here| has_work(view, here)) {
            Some(here) if is_waiting_for_a_wave(view, here) => {
                team.arrange_by_key(|&man| weapon(view, man).factor);
                team.truncate(crew_of(view, here).len().saturating_sub(men_wanted(view, here)));
            }
            Some(_) => continue,
            None => {}
        }
        let guards = if are_all_guards(view) { Vec::new() } else { wanted_as_guards(view, &team)? };
        team.retain(|man| !guards.contains(man));
        free.extend((!team.is_empty()).then_some(team));
    }
    Ok(free)
}

fn is_waiting_for_a_wave(view: &View, building: TerrainId) -> bool {
    threatened(view).contains(&building) && enemies_in(view, building).is_empty()
}

/// Where a man should go next. A building that has men enough counts as further off.
pub fn next_job(view: &View, man: FigureId) -> Option<TerrainId> {
    let cost = |&building: &TerrainId| {
        let spare = (crew_of(view, building).len() + 1).saturating_sub(men_wanted(view, building));
        let biases = [
            (spare > 0, HAS_MEN_ENOUGH + EACH_MAN_TOO_MANY * spare as i32),
            (spare > 0 && threat_in(view, building) == 0.0, IS_EMPTY_AND_TAKEN),
            (man_covering(view, building).is_some(), IS_COVERED),
            (view.count(building, SMOKE) > 0, IS_IN_SMOKE),
            (holds_the_officer(view, building), HOLDS_THE_OFFICER),
        ];
        let felt = biases.into_iter().filter(|&(applies, _)| applies);
        felt.fold(distance_to(view, man, building), |gap, (_, bias)| gap + bias)
    };
    let jobs =
        only(&view.buildings(), |it| has_work(view, it) && view.building_of(man) != Some(it));
    jobs.into_iter().min_by_key(cost)
}

pub fn move_on(view: &View) -> Step<Option<Order>> {
    for mut team in free_teams(view)? {
        let Some(building) = next_job(view, team[0]) else { continue };
        let wanted = men_wanted(view, building).saturating_sub(crew_of(view, building).len());
        team.arrange_by_key(|&man| {
            (is_pinned(view, man), !is(view, man, Trait::Scout), Reverse(weapon(view, man).factor))
        });
        team.truncate(wanted.max(1));
        if let Some(order) = send(view, &team, building)? {
            return Ok(Some(order));
        }
    }
    Ok(None)
}

/// With care where the doctrine would storm, and the other way about.
pub fn move_on_the_other_way(view: &View) -> Step<Option<Order>> {
    let Some(order) = move_on(view)? else { return Ok(None) };
    let (action, reason) = match order.is(Action::Storm) {
        _ if !matches!(order.target, Target::Terrain(it) if may_be_held(view, it)) => {
            return Ok(None);
        }
        true => (Action::GoTo, "there is time to be careful"),
        false => (Action::Storm, "the time saved is worth the risk"),
    };
    if_legal(view, action.by(&order.actors, order.target), reason)
}

/// A whole team, however few men the building seems to need.
pub fn move_on_together(view: &View) -> Step<Option<Order>> {
    let Some(team) = free_teams(view)?.into_iter().next() else { return Ok(None) };
    next_job(view, team[0]).map_or(Ok(None), |building| send(view, &team, building))
}

fn send(view: &View, team: &[FigureId], building: TerrainId) -> Step<Option<Order>> {
    let (threat, to) = (threat_in(view, building), Target::Terrain(building));
    let turns_left = last_turn(view).saturating_sub(view.turn().into());
    let is_next_door = view.building_of(team[0]).is_some()
        && view.gap(team[0], building) <= view.numbers.movement.normal;
    let limit = SAFE_TO_STORM * if is_next_door { 2.0 } else { 1.0 };
    let reason = match () {
        _ if threat == 0.0 => None,
        _ if holds_friends(view, building) => {
            (!enemies_in(view, building).is_empty()).then_some("your men there need help")
        }
        _ if view.count(building, SMOKE) > 0 => Some("the smoke will not last"),
        _ if turns_left < LATE => Some("there is no time to be careful"),
        _ if threat < limit => Some("the time saved is worth the risk"),
        _ => None,
    };
    if let Some(reason) = reason
        && let Some(order) = if_legal(view, Action::Storm.by(team, to), reason)?
    {
        return Ok(Some(order));
    }
    let reason = match () {
        _ if !enemies_in(view, building).is_empty() => "an enemy is known to be there",
        _ if threatened(view).contains(&building) => "the next wave is making for it",
        _ if share_of(view, building) == 0 => "it has only to be entered",
        _ => "it may well be held, so go in with care",
    };
    if_legal(view, Action::GoTo.by(team, to), reason)
}

pub fn search(view: &View) -> Step<Option<Order>> {
    for mut team in teams(view) {
        let here = view.building_of(team[0]);
        let Some(building) = here.filter(|&it| has_work(view, it) && can_be_searched(view, it))
        else {
            continue;
        };
        team.arrange_by_key(|&man| {
            (!is(view, man, Trait::Ferret), Reverse(weapon(view, man).factor))
        });
        let keeps_one_back = team.len() >= LARGE_TEAM && threat_in(view, building) >= 1.0;
        team.truncate(team.len() - usize::from(keeps_one_back));
        let is_under_way = friends_in(view, building)
            .into_iter()
            .any(|it| view.state.task(it) == Some(Task::Search));
        let reason = if keeps_one_back {
            "keeping one man back, ready to fire"
        } else {
            "every card must be turned up"
        };
        let order = Action::SearchUntilContact.by(&team, Target::Terrain(building));
        if let Some(order) = if_legal(view, order, reason)?.filter(|_| !is_under_way) {
            return Ok(Some(order));
        }
    }
    Ok(None)
}

/// Once no search can turn up what is left, or what is left is probably nothing.
pub fn call_it_clear(view: &View) -> Step<Option<Order>> {
    let objectives = objectives(view);
    if !at_large(view).is_empty()
        || objectives.iter().any(|&it| has_work(view, it) && !view.has(it, ENTERED))
    {
        return Ok(None);
    }
    let reason = match () {
        _ if objectives.iter().all(|&it| !has_work(view, it)) => {
            "no search is left for the last cards"
        }
        _ if view.state.pile_odds.chance_of_no_soldier().percent() >= SAFE_TO_CALL_CLEAR => {
            "the last cards are almost surely blanks"
        }
        _ => return Ok(None),
    };
    if_legal(view, Action::CallClear.by(&[], Target::None), reason)
}

/// A guard can take his prisoners into a building that has only to be entered.
pub fn march_a_guard(view: &View) -> Step<Option<Order>> {
    let guards =
        only(&squad(view), |man| view.has(man, GUARDING) && view.state.task(man).is_none());
    let empty = only(&view.buildings(), |it| {
        has_work(view, it) && threat_in(view, it) == 0.0 && crew_of(view, it).is_empty()
    });
    for guard in guards {
        let near =
            only(&empty, |building| view.gap(guard, building) <= view.numbers.movement.normal);
        if let Some(building) = view.nearest(guard, &near)?
            && let Some(order) = if_legal(
                view,
                Action::GoTo.by(&[guard], Target::Terrain(building)),
                "a guard can enter it as well as anyone",
            )?
        {
            return Ok(Some(order));
        }
    }
    Ok(None)
}
