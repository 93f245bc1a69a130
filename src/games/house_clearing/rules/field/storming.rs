//! Storming: the men search a building in the turn that they go in.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::is_unengaged;
use crate::games::house_clearing::rules::section_3_searching::{check_searchable, search};
use crate::games::house_clearing::rules::who_is_where::enemies_in;

/// After some men have moved. Those who got in search, unless they have an enemy to face.
pub fn search_as_they_storm(play: &mut Play, men: &[FigureId]) -> Step<()> {
    let view = play.view();
    let team = only(men, |man| {
        view.building_of(man).is_some() && is_unengaged(&view, man) && went_in(&view, man)
    });
    let building = team.first().and_then(|&man| view.building_of(man));
    let is_due =
        |&it: &TerrainId| view.state.step.is_storming && check_searchable(&view, it).is_ok();
    if let Some(building) = building.filter(is_due).filter(|&it| !is_defended(&view, it)) {
        // Their move does not make them too busy to help.
        team.iter().for_each(|&man| play.referee.unmark(man, ACTED));
        search(play, building, &team)?;
    }
    play.state.step.is_storming = false;
    Ok(())
}

/// Whether men who storm it have an enemy to face.
pub fn is_defended(view: &View, building: TerrainId) -> bool {
    enemies_in(view, building).into_iter().any(|enemy| !view.has(enemy, HIDING))
}

fn went_in(view: &View, man: FigureId) -> bool {
    view.state.turn.entries.iter().any(|&(who, _)| who == man)
}
