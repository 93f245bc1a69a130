//! Men who are together make a team. Each team has its own orders, and its own contacts.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::is_guarded;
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
pub fn halt_those_in_contact(play: &mut Play) -> Step<()> {
    let view = play.view();
    if view.state.field.is_none() || !view.state.step.made_contact {
        return Ok(());
    }
    let mut tasks = view.state.tasks.clone();
    for &order in &view.state.tasks {
        let is_alike = |other: &StandingOrder| {
            other.task == order.task
                && (order.task != Task::Search || share_a_building(&view, order.man, other.man))
        };
        if tasks.contains(&order) && is_in_contact(&view, order)? {
            tasks.retain(|other| !is_alike(other));
        }
    }
    play.state.tasks = tasks;
    Ok(())
}

fn is_in_contact(view: &View, StandingOrder { man, task, .. }: StandingOrder) -> Step<bool> {
    let enemies = [at_large(view), only(&prisoners(view), |it| !is_guarded(view, it))].concat();
    let is_where_he_is_or_goes = |&enemy: &FigureId| {
        share_a_building(view, man, enemy) || view.building_of(enemy).map(Task::GoTo) == Some(task)
    };
    let ThisTurn { engaged, under_fire, .. } = &view.state.turn;
    if engaged.contains(&man)
        || under_fire.contains(&man)
        || enemies.iter().any(is_where_he_is_or_goes)
    {
        return Ok(true);
    }
    let showing = only(&enemies, |enemy| !view.has(enemy, HIDING));
    for enemy in view.within(view.numbers.firing.long_beyond, man, &showing)? {
        if view.sees(man, enemy)? {
            return Ok(true);
        }
    }
    Ok(false)
}
