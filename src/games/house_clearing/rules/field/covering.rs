//! Covering a building: a free, aimed shot at whoever shows at its windows or runs past.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::shares::may_be_held;
use crate::games::house_clearing::rules::firing::{Shot, fire};
use crate::games::house_clearing::rules::friendly_actions::{can_act, is_unengaged};

use crate::games::house_clearing::rules::who_is_where::{at_large, is_wanted_alive, squad};

pub fn covered_by(view: &View, man: FigureId) -> Option<TerrainId> {
    match view.get(man, COVERS) {
        Subject::Terrain(building) if view.has(man, COVERING) && is_unengaged(view, man) => {
            view.table().get(building).filter(|it| it.is_building()).map(|_| building)
        }
        _ => None,
    }
}

pub fn man_covering(view: &View, building: TerrainId) -> Option<FigureId> {
    squad(view).into_iter().find(|&man| covered_by(view, man) == Some(building))
}

/// That man, if he has a shot left this turn.
pub fn gun_on(view: &View, building: TerrainId) -> Option<FigureId> {
    man_covering(view, building).filter(|&man| {
        let taken = view.state.turn.covering_shots.iter().filter(|&&it| it == man).count();
        taken < view.numbers.field.cover_shots.into()
    })
}

/// For an enemy who is about to fire out of his building or to leave it. Says whether he still can.
pub fn covering_fire(play: &mut Play, enemy: FigureId) -> Step<bool> {
    let building = play.view().building_of(enemy);
    building.map_or(Ok(true), |building| fire_covering(play, building, enemy))
}

/// The man who covers a building fires at an enemy. Says whether the enemy can still act.
pub fn fire_covering(play: &mut Play, building: TerrainId, enemy: FigureId) -> Step<bool> {
    let view = play.view();
    let gun = view.state.field.and_then(|_| gun_on(&view, building));
    if let Some(man) = gun.filter(|_| can_act(&view, enemy) && !is_wanted_alive(&view, enemy)) {
        play.state.turn.covering_shots.push(man);
        fire(play, Shot::new(man, enemy).aimed())?;
        return Ok(can_act(&play.view(), enemy));
    }
    Ok(true)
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

/// Even an empty one is, while a runner may be making for it.
pub fn is_worth_covering(view: &View, building: TerrainId) -> bool {
    may_be_held(view, building) || at_large(view).into_iter().any(|it| view.has(it, RUNNING))
}
