//! Covering a building: a free, aimed shot at whoever shows at its windows or runs from it.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::missions::is_wanted_alive;
use crate::games::house_clearing::rules::field::shares::share_of;
use crate::games::house_clearing::rules::firing::{Shot, fire};
use crate::games::house_clearing::rules::friendly_actions::{can_act, is_unengaged};
use crate::games::house_clearing::rules::who_is_where::{enemies_in, squad};

pub fn covered_by(view: &View, man: FigureId) -> Option<TerrainId> {
    match view.get(man, COVERS) {
        Subject::Terrain(building) if view.has(man, COVERING) => {
            view.table().get(building).filter(|it| it.is_building()).map(|_| building)
        }
        _ => None,
    }
}

pub fn men_covering(view: &View, building: TerrainId) -> Vec<FigureId> {
    only(&squad(view), |man| covered_by(view, man) == Some(building) && is_unengaged(view, man))
}

/// Those of them who have a shot left this turn.
pub fn guns_on(view: &View, building: TerrainId) -> Vec<FigureId> {
    let taken = |man| view.state.turn.covering_shots.iter().filter(|&&it| it == man).count();
    only(&men_covering(view, building), |man| taken(man) < view.numbers.field.cover_shots.into())
}

/// For an enemy who is about to fire out of his building or to leave it. Says whether he still can.
pub fn covering_fire(play: &mut Play, enemy: FigureId) -> Step<bool> {
    let view = play.view();
    let building = view.building_of(enemy).filter(|_| view.state.field.is_some());
    let Some(building) = building.filter(|_| !is_wanted_alive(&view, enemy)) else {
        return Ok(true);
    };
    for man in guns_on(&view, building) {
        if can_act(&play.view(), enemy) {
            play.state.turn.covering_shots.push(man);
            fire(play, Shot::new(man, enemy).aimed())?;
        }
    }
    Ok(can_act(&play.view(), enemy))
}

pub fn is_worth_covering(view: &View, building: TerrainId) -> bool {
    share_of(view, building) > 0 || !enemies_in(view, building).is_empty()
}

/// A man whose building is clear wants new orders.
pub fn stand_down(play: &mut Play) {
    for man in squad(&play.view()) {
        let view = play.view();
        if !covered_by(&view, man).is_some_and(|building| is_worth_covering(&view, building)) {
            play.referee.unmark(man, COVERING);
        }
    }
}
