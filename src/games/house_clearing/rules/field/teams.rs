//! Men who are together make a team. Each team has its own orders, and its own contacts.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::awaiting_orders;
use crate::games::house_clearing::rules::who_is_where::{at_large, prisoners, share_a_building};

/// In the open, men so close to the first of them are with him.
const TOGETHER: Length = Length::cm(10);

/// The men who await orders, team by team.
pub fn teams(view: &View) -> Vec<Vec<FigureId>> {
    let are_together = |a: FigureId, b: FigureId| {
        let are_outdoors = view[a].place.point().and(view[b].place.point()).is_some();
        view[a].place == view[b].place || are_outdoors && view.gap(a, b) <= TOGETHER
    };
    let mut teams: Vec<Vec<FigureId>> = Vec::new();
    for man in awaiting_orders(view) {
        match teams.iter_mut().find(|team| are_together(team[0], man)) {
            Some(team) => team.push(man),
            None => teams.push(vec![man]),
        }
    }
    teams
}

/// After contact, those concerned lose their standing orders, with any who have the same.
pub fn halt_those_in_contact(play: &mut Play) {
    let view = play.view();
    if view.state.field.is_none() || !view.state.step.made_contact {
        return;
    }
    let halted = only(&view.state.tasks, |order| is_in_contact(&view, order));
    let are_alike = |a: &StandingOrder, b: &StandingOrder| {
        a.task == b.task && (a.task != Task::Search || share_a_building(&view, a.man, b.man))
    };
    let tasks = only(&view.state.tasks, |order| !halted.iter().any(|it| are_alike(it, &order)));
    play.state.tasks = tasks;
}

fn is_in_contact(view: &View, StandingOrder { man, task, .. }: StandingOrder) -> bool {
    let concerns_him = |enemy: FigureId| {
        let is_close = || view.gap(man, enemy) <= view.numbers.firing.long_beyond;
        share_a_building(view, man, enemy)
            || view.building_of(enemy).map(Task::GoTo) == Some(task)
            || !view.has(enemy, HIDING) && is_close() && view.in_sight(man, enemy)
    };
    let is_new = |prisoner| view.state.custody.iter().all(|it| it.prisoner != prisoner);
    view.state.turn.engaged.contains(&man)
        || view.state.turn.under_fire.contains(&man)
        || at_large(view).into_iter().chain(only(&prisoners(view), is_new)).any(concerns_him)
}
