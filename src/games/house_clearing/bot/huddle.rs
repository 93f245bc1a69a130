//! `huddle`: the whole squad goes to the nearest house, searches it, and shoots at what it sees.

use super::{fire_at, is_a_lone_captor, legal};
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::missions::{is_cleared, objectives};
use crate::games::house_clearing::rules::friendly_actions::{has_action_left, is_unengaged};
use crate::games::house_clearing::rules::section_3_searching::has_searches_left;
use crate::games::house_clearing::rules::who_is_where::{
    at_large, enemies_in, is_wanted_alive, squad,
};

pub fn suggest(view: &View) -> Step<Order> {
    let team = only(&squad(view), |man| is_unengaged(view, man));
    for enemy in at_large(view) {
        let order = match is_wanted_alive(view, enemy) {
            true => legal(view, Action::Assault.by(&team, Target::Figure(enemy)))?.map(|it| it.0),
            false => fire_at(view, enemy)?,
        };
        if let Some(order) = order {
            return Ok(order);
        }
    }
    let order = match team.first() {
        Some(&leader) if !is_a_lone_captor(view, &team)? => next_house(view, leader, &team)?,
        _ => None,
    };
    Ok(order.unwrap_or(Action::EndTurn.by(&[], Target::None)))
}

fn next_house(view: &View, leader: FigureId, team: &[FigureId]) -> Step<Option<Order>> {
    let unfinished = only(&objectives(view), |it| {
        let is_done = view.state.field.is_some() && is_cleared(view, it);
        !is_done && !view.has(it, ENTERED)
            || has_searches_left(view, it)
            || !enemies_in(view, it).is_empty()
    });
    let held =
        team.iter().filter_map(|&man| view.building_of(man)).find(|it| unfinished.contains(it));
    let Some(building) =
        held.map_or_else(|| view.nearest(leader, &unfinished), |it| Ok(Some(it)))?
    else {
        return Ok(None);
    };
    let action = match team.iter().all(|&man| view.building_of(man) == Some(building)) {
        false => Action::GoTo,
        true if team.iter().all(|&man| has_action_left(view, man)) => Action::SearchUntilContact,
        true => return Ok(None),
    };
    Ok(legal(view, action.by(team, Target::Terrain(building)))?.map(|(order, _)| order))
}
