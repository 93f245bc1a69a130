//! Go to: into a building, for as many quiet turns as it takes.

use super::action::{Action, building_aimed_at};
use super::routes::{check_movers, with_routes};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::friendly_actions::{check_able, check_can_move};
use crate::games::house_clearing::rules::movement::full_allowance;
use crate::games::house_clearing::rules::section_3_searching::has_searches_left;
use crate::games::house_clearing::rules::standing_orders::{assign, march, marchers};
use crate::games::house_clearing::rules::who_is_where::enemies_in;

pub struct March {
    men: Vec<FigureId>,
    building: TerrainId,
}

pub fn offer(view: &View, men: &[FigureId]) -> Offer {
    Action::GoTo.offer(OfferKind::Move, men, Aim::pieces(view.buildings()))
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
    let journey = view.journey(outsider, Goal::Building(building), full_allowance(view, outsider));
    if !view.is_real_table() && journey.is_none() {
        return refuse(Refused::NoWay(view.name(outsider)));
    }
    Ok(March { men, building })
}

pub fn preview(view: &View, chosen: &[FigureId], March { men, building }: March) -> Step<Preview> {
    let (who, place) = (view.names(&men), view.name(building));
    let heading = Preview {
        is_timely: has_searches_left(view, building) || !enemies_in(view, building).is_empty(),
        ..Preview::new(format!("{who}: go to {place}"), format!("Go to {place}"))
    };
    with_routes(view, heading, chosen, &men, Goal::Building(building))
}

pub fn carry_out(play: &mut Play, March { men, building }: March) -> Step<()> {
    assign(play, &men, Some(Task::GoTo(building)));
    march(play, &men, building)
}
