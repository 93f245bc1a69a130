//! Ours: "go to", "patrol" and "keep searching" run on over quiet turns, and stop at contact.

use super::field::teams::halt_those_in_contact;
use super::friendly_actions::{can_act, has_action_left};
use super::movement::Course;
use super::moving_men::move_men;
use super::section_3_searching::{can_be_searched, check_searchable, last_search, search};
use crate::games::house_clearing::prelude::*;

/// A new order replaces a man's standing one.
pub fn assign(play: &mut Play, men: &[FigureId], task: Option<Task>, pace: ChosenPace) {
    let orders = men
        .iter()
        .filter_map(|&man| Some(StandingOrder { man, task: task?, pace, patrols_until: 0 }));
    play.state.tasks.retain(|order| !men.contains(&order.man));
    play.state.tasks.extend(orders);
    men.iter().for_each(|&man| play.referee.unmark(man, COVERING));
}

pub fn follow_standing_orders(play: &mut Play) -> Step<()> {
    for building in play.view().buildings() {
        for pace in ChosenPace::ALL {
            let orders = play.state.tasks.iter();
            let alike = orders.filter(|it| it.task == Task::GoTo(building) && it.pace == pace);
            let men: Vec<FigureId> = alike.map(|order| order.man).collect();
            on_their_own(play, &|play| march(play, &men, building, pace))?;
        }
        on_their_own(play, &|play| search_on(play, building))?;
    }
    drop_finished_tasks(play)
}

/// Under the field rules, one team's contact does not stop another.
fn on_their_own(play: &mut Play, act: &dyn Fn(&mut Play) -> Step<()>) -> Step<()> {
    let elsewhere = play.state.field.is_some() && std::mem::take(&mut play.state.step.made_contact);
    act(play)?;
    halt_those_in_contact(play)?;
    play.state.step.made_contact |= elsewhere;
    Ok(())
}

/// One turn of an order to go to a building.
pub fn march(play: &mut Play, men: &[FigureId], building: TerrainId, pace: ChosenPace) -> Step<()> {
    let (men, goal) = (marchers(&play.view(), men, building), Goal::Building(building));
    if men.is_empty() { Ok(()) } else { move_men(play, &men, Course { goal, pace }) }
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
    let may_search = check_searchable(&view, building).is_ok() && may_search_on(&view, building);
    if may_search && !team.is_empty() { search(play, building, &team) } else { Ok(()) }
}

/// The last search ends the game, so only the player orders it.
fn may_search_on(view: &View, building: TerrainId) -> bool {
    can_be_searched(view, building) && last_search(view) != Some(building)
}

/// The men in a building who have yet to act this turn on a standing order to search it.
pub fn standing_searchers(view: &View, building: TerrainId) -> Vec<FigureId> {
    only(&men_with(view, Task::Search), |man| {
        has_action_left(view, man) && view.building_of(man) == Some(building)
    })
}

fn men_with(view: &View, task: Task) -> Vec<FigureId> {
    view.state.tasks.iter().filter(|order| order.task == task).map(|order| order.man).collect()
}

/// A patrol is given its next building instead.
pub fn drop_finished_tasks(play: &mut Play) -> Step<()> {
    halt_those_in_contact(play)?;
    let (view, mut tasks) = (play.view(), Vec::new());
    for &order in &view.state.tasks {
        let task = match order.man {
            man if !is_finished(&view, man, order.task) => Some(order.task),
            man if view.turn() < order.patrols_until && can_act(&view, man) => {
                next_door(&view, man)?.map(Task::GoTo)
            }
            _ => None,
        };
        tasks.extend(task.map(|task| StandingOrder { task, ..order }));
    }
    play.state.tasks = tasks;
    Ok(())
}

/// The nearest building but the one that he is in.
pub fn next_door(view: &View, man: FigureId) -> Step<Option<TerrainId>> {
    view.nearest(man, &only(&view.buildings(), |id| Some(id) != view.building_of(man)))
}

/// Those who arrive first wait, so that a group gets its next order together.
fn is_finished(view: &View, man: FigureId, task: Task) -> bool {
    match task {
        Task::Search => !view.building_of(man).is_some_and(|here| may_search_on(view, here)),
        Task::GoTo(building) => (men_with(view, task).into_iter())
            .all(|man| view.building_of(man) == Some(building) || !can_act(view, man)),
    }
}
