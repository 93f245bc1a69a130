//! Go to: into a building, for as many quiet turns as it takes. Storm is the same at a run.

use super::action::{Action, building_aimed_at};
use super::routes::{check_movers, with_routes};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::could_pair_up;
use crate::games::house_clearing::rules::field::missions::{is_cleared, objectives};
use crate::games::house_clearing::rules::field::shares::may_be_held;
use crate::games::house_clearing::rules::field::storming::is_defended;
use crate::games::house_clearing::rules::finishing_the_walk::is_known_empty;
use crate::games::house_clearing::rules::friendly_actions::{check_able, check_can_move};
use crate::games::house_clearing::rules::movement::{Course, full_allowance};
use crate::games::house_clearing::rules::section_3_searching::{has_searches_left, last_search};
use crate::games::house_clearing::rules::standing_orders::{assign, march, marchers};
use crate::games::house_clearing::rules::who_is_where::{enemies_in, friends_in};

pub struct March {
    pub men: Vec<FigureId>,
    building: TerrainId,
    pace: ChosenPace,
}

pub fn offers(view: &View, men: &[FigureId]) -> Vec<Offer> {
    let offer = |action: Action| {
        let suits = |building| action != Action::Storm || may_be_held(view, building);
        action.offer(OfferKind::Move, men, Aim::pieces(only(&view.buildings(), suits)))
    };
    let name = if view.state.field.is_some() { "Enter" } else { Action::GoTo.name() };
    let storm = Action::Storm.is_in_use(view).then(|| offer(Action::Storm));
    [Offer { name, ..offer(Action::GoTo) }].into_iter().chain(storm).collect()
}

/// Men who have already acted may be included: they set off next turn.
pub fn check(view: &View, order: &Order) -> Step<March> {
    let building = building_aimed_at(view, order)?;
    let men = check_movers(view, order)?;
    those_who(&men, Refused::Nobody, &|man| check_can_move(view, man))?;
    let men = those_who(&men, Refused::Nobody, &|man| check_able(view, man))?;
    let Some(&outsider) = men.iter().find(|&&man| view.building_of(man) != Some(building)) else {
        return refuse(Refused::AlreadyThere(view.name(men[0]), view.name(building)));
    };
    // An order that changes nothing could be given for ever.
    let is_old_news = men.iter().all(|&man| view.state.task(man) == Some(Task::GoTo(building)));
    if is_old_news && marchers(view, &men, building).is_empty() {
        return refuse(Refused::Acted(view.name(outsider)));
    }
    // There is no call for care where there can be nobody.
    let is_empty = Action::Storm.is_in_use(view) && !may_be_held(view, building);
    let pace = if is_empty { ChosenPace::Storm } else { Action::of(order)?.pace() };
    let allowance = full_allowance(view, outsider, pace);
    let journey = view.journey(outsider, Goal::Building(building), allowance);
    if !view.is_real_table() && journey.is_none() {
        return refuse(Refused::NoWay(view.name(outsider)));
    }
    Ok(March { men, building, pace })
}

pub fn preview(view: &View, order: &Order, march: March) -> Step<Preview> {
    let (chosen, is_the_usual_way) = (&order.actors, order.is(Action::GoTo));
    let March { men, building, pace } = march;
    let verb = match pace {
        ChosenPace::Storm if !may_be_held(view, building) => "run into",
        ChosenPace::Storm => "storm",
        _ if view.state.field.is_some() => "enter",
        ChosenPace::Cautious => "go cautiously to",
        ChosenPace::ToSuit | ChosenPace::Normal => "go to",
    };
    let order = format!("{verb} {}", view.name(building));
    let heading = Preview {
        is_timely: is_the_usual_way && is_worth_going(view, &men, building),
        ..Preview::new(format!("{}: {order}", view.names(&men)), capitalised(&order))
    };
    let course = Course { goal: Goal::Building(building), pace };
    let preview = with_routes(view, heading, chosen, &men, course)?;
    Ok(match view.state.field {
        None => preview,
        Some(_) => {
            let manner = manner_of_entry(view, building, pace, preview.journey.is_none());
            preview.detail(match men[..] {
                [point_man, _, ..] => format!("{} on point: {manner}", view.name(point_man)),
                _ => capitalised(manner),
            })
        }
    })
}

fn manner_of_entry(
    view: &View,
    building: TerrainId,
    pace: ChosenPace,
    is_this_turn: bool,
) -> &'static str {
    let is_searched = is_this_turn && view.state.turn.searched.contains(&building);
    match pace {
        _ if !may_be_held(view, building) => "it is empty",
        ChosenPace::Storm if is_defended(view, building) => "a quick entry, to face the enemy",
        ChosenPace::Storm if is_searched => "a quick entry, to search next turn",
        ChosenPace::Storm => "a quick entry, searching at once",
        _ => "a careful entry, to search next turn",
    }
}

/// Guards can only enter, or join another. With one search left, any walk may yet draw a card.
fn is_worth_going(view: &View, men: &[FigureId], building: TerrainId) -> bool {
    if men.iter().all(|&man| view.has(man, GUARDING)) {
        let is_joined = |other| men.iter().any(|&man| could_pair_up(view, man, other));
        return !view.has(building, ENTERED)
            || friends_in(view, building).into_iter().any(is_joined);
    }
    if view.state.field.is_some() {
        return objectives(view).contains(&building) && !is_cleared(view, building);
    }
    let has_work = has_searches_left(view, building) || !enemies_in(view, building).is_empty();
    (has_work || last_search(view).is_some()) && !is_known_empty(view)
}

pub fn carry_out(play: &mut Play, March { men, building, pace }: March) -> Step<()> {
    assign(play, &men, Some(Task::GoTo(building)), pace);
    march(play, &men, building, pace)
}
