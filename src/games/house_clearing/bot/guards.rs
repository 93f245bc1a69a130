//! What the bot does with guards: it marches them together, so that fewer are needed.

use super::legal;
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::{
    guards_to_pair_up, has_room, stray_prisoner,
};
use crate::games::house_clearing::rules::friendly_actions::{are_all_guards, awaiting_orders};
use crate::games::house_clearing::rules::who_is_where::{at_large, not_entered};

/// Sends a guard to join one who has room for his prisoners. A guard cannot shoot back, so he
/// waits until no enemy is about, unless there is nobody else.
pub fn pair_up(view: &View) -> Step<Option<Order>> {
    let Some(pair) = guards_to_pair_up(view) else { return Ok(None) };
    let is_safe = at_large(view).is_empty() || are_all_guards(view);
    if !is_safe || pair.iter().any(|&guard| view.state.task(guard).is_some()) {
        return Ok(None);
    }
    let meeting_place = match pair.iter().find_map(|&guard| view.building_of(guard)) {
        None => view.nearest(pair[0], &view.buildings())?,
        indoors => indoors,
    };
    meeting_place.map_or(Ok(None), |building| march(view, &pair, building))
}

/// Sends a man to a prisoner in the open, if any can get there this turn.
pub fn fetch_a_stray(view: &View) -> Step<Option<Order>> {
    let Some(at) = stray_prisoner(view)?.and_then(|stray| view[stray].place.point()) else {
        return Ok(None);
    };
    for man in awaiting_orders(view) {
        if let Some((order, _)) = legal(view, Action::Move.by(&[man], Target::Ground(at)))? {
            return Ok(Some(order));
        }
    }
    Ok(None)
}

/// With nobody to spare, guards can still enter the other buildings, or face an enemy indoors
/// and hope that he gives up. They cannot search for one who hides.
pub fn last_resort(view: &View) -> Step<Option<Order>> {
    let waiting = awaiting_orders(view);
    let (Some(&leader), None) = (waiting.first(), guards_to_pair_up(view)) else { return Ok(None) };
    let enemies = at_large(view);
    let in_view = only(&enemies, |enemy| !view.has(enemy, HIDING));
    let lair = in_view.into_iter().find_map(|enemy| view.building_of(enemy));
    if let Some(lair) = lair.filter(|_| waiting.iter().any(|&guard| has_room(view, guard))) {
        return march(view, &waiting, lair);
    }
    let order = match view.nearest(leader, &not_entered(view))? {
        Some(building) if enemies.is_empty() => march(view, &waiting, building)?,
        _ => None,
    };
    Ok(order.or(Some(Action::CallClear.by(&[], Target::None))))
}

fn march(view: &View, guards: &[FigureId], building: TerrainId) -> Step<Option<Order>> {
    Ok(legal(view, Action::GoTo.by(guards, Target::Terrain(building)))?.map(|(order, _)| order))
}
