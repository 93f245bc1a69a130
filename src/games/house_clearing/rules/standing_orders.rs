//! Ours: "go to" and "keep searching" run on over quiet turns, and stop at contact.

use super::friendly_actions::{can_act, has_action_left};
use super::moving_men::move_men;
use super::section_3_searching::{can_be_searched, check_searchable, search};
use crate::games::house_clearing::prelude::*;

/// A new order replaces a man's standing one.
pub fn assign(play: &mut Play, men: &[FigureId], task: Option<Task>) {
    play.state.tasks.retain(|(man, _)| !men.contains(man));
    play.state.tasks.extend(men.iter().filter_map(|&man| Some((man, task?))));
}

pub fn follow_standing_orders(play: &mut Play) -> Step<()> {
    for building in play.view().buildings() {
        march(play, &men_with(&play.view(), Task::GoTo(building)), building)?;
        search_on(play, building)?;
    }
    drop_finished_tasks(play);
    Ok(())
}

/// One turn of an order to go to a building.
pub fn march(play: &mut Play, men: &[FigureId], building: TerrainId) -> Step<()> {
    let men = marchers(&play.view(), men, building);
    if men.is_empty() { Ok(()) } else { move_men(play, &men, Goal::Building(building)) }
}

/// Those of some men bound for a building who have a move to make this turn.
pub fn marchers(view: &View, men: &[FigureId], building: TerrainId) -> Vec<FigureId> {
    let has_a_move = |man: FigureId| can_act(view, man) && !view.has(man, ACTED);
    let outside = men.iter().copied().filter(|&man| view.building_of(man) != Some(building));
    outside.filter(|&man| has_a_move(man)).collect()
}

fn search_on(play: &mut Play, building: TerrainId) -> Step<()> {
    let view = play.view();
    let team = standing_searchers(&view, building);
    let may_search = check_searchable(&view, building).is_ok();
    if may_search && !team.is_empty() { search(play, building, &team) } else { Ok(()) }
}

/// The men in a building who have yet to act this turn on a standing order to search it.
pub fn standing_searchers(view: &View, building: TerrainId) -> Vec<FigureId> {
    only(&men_with(view, Task::Search), |man| {
        has_action_left(view, man) && view.building_of(man) == Some(building)
    })
}

fn men_with(view: &View, task: Task) -> Vec<FigureId> {
    view.state.tasks.iter().filter(|(_, his)| *his == task).map(|(man, _)| *man).collect()
}

pub fn drop_finished_tasks(play: &mut Play) {
    let view = play.view();
    let mut tasks = play.state.tasks.clone();
    tasks.retain(|&(man, task)| !is_finished(&view, man, task));
    play.state.tasks = tasks;
}

/// Those who arrive first wait, so that a group gets its next order together.
fn is_finished(view: &View, man: FigureId, task: Task) -> bool {
    match task {
        Task::Search => !view.building_of(man).is_some_and(|here| can_be_searched(view, here)),
        Task::GoTo(building) => (men_with(view, task).into_iter())
            .all(|man| view.building_of(man) == Some(building) || !can_act(view, man)),
    }
}
