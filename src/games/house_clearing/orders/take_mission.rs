//! At a briefing: one of its two missions.

use super::action::Action;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::missions::task;
use crate::games::house_clearing::rules::tour::marching::take_the_mission;
use crate::games::house_clearing::rules::turn::begin_turn;

pub const ACTIONS: [Action; 2] = [Action::FirstMission, Action::SecondMission];

pub fn offers() -> Vec<Offer> {
    ACTIONS.map(|action| action.plain(OfferKind::Minor, &[])).into()
}

pub fn check(view: &View, action: Action) -> Step<Sortie> {
    match (&view.state.phase, action) {
        (&Phase::Briefing([first, _]), Action::FirstMission) => Ok(first),
        (&Phase::Briefing([_, second]), Action::SecondMission) => Ok(second),
        _ => refuse(Refused::NotNow),
    }
}

pub fn preview(sortie: Sortie) -> Preview {
    Preview::plain(capitalised(&task(sortie.mission, sortie.place.name())))
}

pub fn carry_out(play: &mut Play, sortie: Sortie) -> Step<()> {
    let Some(tour) = play.state.tour.clone() else { return refuse(Refused::NotNow) };
    take_the_mission(play, tour, sortie).map(|()| begin_turn(play))
}
