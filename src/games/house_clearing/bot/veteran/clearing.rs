//! The quiet work: from house to house, and searching each.

use crate::games::house_clearing::bot::drill::{end_turn, if_legal, ready, send, team};
use crate::games::house_clearing::bot::{is_a_lone_captor, next_job};
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::drawing_cards::chance_of_drawing_a_soldier;
use crate::games::house_clearing::rules::section_3_searching::{
    chance_of_emptying_the_pile, last_search,
};
use crate::games::house_clearing::rules::standing_orders::standing_searchers;
use crate::games::house_clearing::rules::victory_or_defeat::deadline;
use crate::games::house_clearing::rules::who_is_where::{at_large, enemies_in, hidden_in};

/// One man is kept back from a search for each twelfth of the pile that is soldiers.
const COVER: f64 = 12.0;
/// Against the clock there is little time to draw on foot the cards that this forgoes.
const COVER_IN_HASTE: f64 = 6.0;
/// An enemy who is known to hide there is the first card drawn.
const COVER_FOR_A_KNOWN_MAN: usize = 4;

/// Men who have searched cannot move until next turn, and the others do not go on without them.
pub fn regroup(view: &View) -> Step<Option<Order>> {
    let team = team(view);
    let Some(here) = team.first().and_then(|&leader| view.building_of(leader)) else {
        return Ok(None);
    };
    if team.iter().any(|&man| view.building_of(man) != Some(here)) {
        return Ok(None);
    }
    let reason = match () {
        _ if !standing_searchers(view, here).is_empty() => {
            "the search goes on, and the rest stand ready"
        }
        _ if ready(view).len() < team.len() => "the rest wait, so that the team acts together",
        _ => return Ok(None),
    };
    Ok(Some(end_turn(reason)))
}

/// The building that the whole team is in, ready to search, if there is work there.
fn place_to_search(view: &View, team: &[FigureId]) -> Step<Option<TerrainId>> {
    let is_gathered = |&building: &TerrainId| {
        team.iter().all(|&man| view.building_of(man) == Some(building) && !view.has(man, ACTED))
    };
    Ok(next_job(view, team)?.filter(is_gathered))
}

/// A searcher is busy when an enemy turns up. A man who stands by makes him likelier to run or give
/// up, and can fire at once. That is worth a weaker search while the pile is rich in soldiers.
pub fn search_under_cover(view: &View) -> Step<Option<Order>> {
    let team = team(view);
    let Some(building) = place_to_search(view, &team)? else { return Ok(None) };
    let cover = if deadline(view).is_some() { COVER_IN_HASTE } else { COVER };
    let is_the_last = last_search(view).is_some();
    let wanted = match hidden_in(view, building).is_empty() {
        true if is_the_last => 0,
        true => (cover * chance_of_drawing_a_soldier(view).probability()) as usize,
        false => COVER_FOR_A_KNOWN_MAN,
    };
    let standing_by = wanted.min(team.len().saturating_sub(1));
    let reason = match standing_by {
        0 if is_the_last => {
            let chance = chance_of_emptying_the_pile(view, building, &team);
            format!("{chance} that it leaves no enemy in the pile")
        }
        0 if team.len() == 1 => "a search may draw several cards at once".into(),
        0 => "most cards are blanks, so draw all you can".into(),
        men => format!("keeping {} back, ready to fire", in_words(men, "man", "men")),
    };
    search(view, &team[..team.len() - standing_by], building, reason)
}

/// Never the last search, whose odds are known better than playouts could tell them.
pub fn search_together(view: &View) -> Step<Option<Order>> {
    let team = team(view);
    match place_to_search(view, &team)?.filter(|_| team.len() > 1 && last_search(view).is_none()) {
        Some(building) => search(view, &team, building, "each extra man adds to the search".into()),
        None => Ok(None),
    }
}

fn search(
    view: &View,
    men: &[FigureId],
    building: TerrainId,
    reason: String,
) -> Step<Option<Order>> {
    if is_a_lone_captor(view, &team(view))? {
        return Ok(None);
    }
    let is_the_last = last_search(view) == Some(building);
    let action = if is_the_last { Action::Search } else { Action::SearchUntilContact };
    if_legal(view, action.by(men, Target::Terrain(building)), reason)
}

pub fn move_on(view: &View) -> Step<Option<Order>> {
    let team = team(view);
    let Some(building) = next_job(view, &team)? else { return Ok(None) };
    let reason = match () {
        _ if team.iter().any(|&man| view.building_of(man) == Some(building)) => {
            "gather the team before it searches"
        }
        _ if !enemies_in(view, building).is_empty() => "an enemy is known to be there",
        _ if !view.has(building, ENTERED) => "not yet entered; a quick man is harder to hit",
        _ => "it has searches left",
    };
    send(view, &team, building, reason)
}

pub fn go_after_a_runner(view: &View) -> Step<Option<Order>> {
    let runner = at_large(view).into_iter().find(|&enemy| view.state.is_lying_low(enemy));
    let lair = runner.and_then(|enemy| view.building_of(enemy));
    lair.map_or(Ok(None), |lair| send(view, &team(view), lair, "an enemy has gone to ground there"))
}
