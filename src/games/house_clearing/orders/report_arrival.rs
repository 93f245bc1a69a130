//! For the light umpire: a runner has reached a building.

use super::action::{Action, building_aimed_at};
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_exiting::{refuges, run_into};
use crate::games::house_clearing::rules::who_is_where::at_large;

pub struct Arrival(FigureId, TerrainId);

fn runners(view: &View) -> Vec<FigureId> {
    only(&at_large(view), |enemy| view.has(enemy, RUNNING) && !view.has(enemy, FIGHTING))
}

pub fn offers(view: &View) -> Vec<Offer> {
    let offer = |enemy| {
        Action::ReportArrival.offer(OfferKind::Task, &[enemy], Aim::pieces(refuges(view, enemy)))
    };
    runners(view).into_iter().map(offer).collect()
}

pub fn check(view: &View, order: &Order) -> Step<Arrival> {
    let building = building_aimed_at(view, order)?;
    match order.actors[..] {
        [enemy] if !runners(view).contains(&enemy) => refuse(Refused::Nonsense),
        [enemy] if refuges(view, enemy).contains(&building) => Ok(Arrival(enemy, building)),
        _ => refuse(Refused::NoRefuge(view.name(building))),
    }
}

pub fn preview(view: &View, Arrival(enemy, building): Arrival) -> Preview {
    Preview::plain(format!("{} reaches {}", view.name(enemy), view.name(building)))
}

pub fn carry_out(play: &mut Play, Arrival(enemy, building): Arrival) -> Step<()> {
    run_into(play, enemy, building, &Stride { pace: 0, end: Place::Unmeasured, route: None })
}
