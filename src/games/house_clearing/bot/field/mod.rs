//! The bot under the field rules. Its doctrine is the default bot. The veteran tries that order
//! against some others, as he does in the printed game.

mod fighting;
mod plans;
mod support;

mod value;

pub use self::value::value;
use super::drill::{Drill, first_that_applies, with_alternatives};
use super::veteran::prisoners::fetch_a_stray;
use crate::games::house_clearing::orders::action::Action;
use crate::games::house_clearing::prelude::*;

use crate::games::house_clearing::rules::who_is_where::{at_large, squad};

/// The most urgent first.
const DOCTRINE: &[Drill] = &[
    fetch_a_stray,
    plans::call_it_clear,
    support::smoke,
    fighting::call_out,
    fighting::rush,
    fighting::fire,
    plans::march_a_guard,
    support::cover,
    support::watch,
    plans::search,
    plans::move_on,
];

/// What is sometimes better than the doctrine, with an enemy about.
const ALTERNATIVES: &[Drill] = &[
    fighting::call_out_at_any_odds,
    fighting::fire_at_any_odds,
    fighting::rush_at_fair_odds,
    plans::search,
    plans::move_on,
    plans::move_on_the_other_way,
    plans::move_on_together,
    support::cover,
    support::watch,
];

/// A bigger squad makes each dearer, and gets fewer.
const PLAYOUTS: u32 = 80;
const USUAL_SQUAD: u32 = 6;

/// Between the villages of a tour.
pub fn on_the_road(view: &View) -> Option<Order> {
    match view.state.phase {
        Phase::Lull(_) => {
            Some(Action::FallIn.by(&[], Target::None).because("this village is over"))
        }
        _ => choose_a_mission(view),
    }
}

/// The easier mission, unless its merits would leave too much to do.
fn choose_a_mission(view: &View) -> Option<Order> {
    let (Phase::Briefing([easier, _]), Some(tour)) = (&view.state.phase, &view.state.tour) else {
        return None;
    };
    let to_earn = tour.merits_needed(view.numbers).saturating_sub(tour.merits());
    let villages_left = u16::from(tour.villages).saturating_sub(tour.road.len() as u16);
    let (action, reason) = match to_earn <= u16::from(easier.merits(view.numbers)) * villages_left {
        true => (Action::FirstMission, "the easier missions will bring merits enough"),
        false => (Action::SecondMission, "only the harder missions bring merits enough"),
    };
    Some(action.by(&[], Target::None).because(reason))
}

pub fn by_doctrine(view: &View) -> Step<Order> {
    first_that_applies(view, DOCTRINE)
}

pub fn candidates(view: &View) -> Step<Vec<Candidate>> {
    let alternatives = if at_large(view).is_empty() { &[] } else { ALTERNATIVES };
    with_alternatives(view, by_doctrine(view)?, alternatives)
}

/// A briefing is not thought about.
pub fn budget(view: &View) -> Budget {
    let men = (squad(view).len() as u32).max(USUAL_SQUAD);
    let playouts = if view.state.is_in_action() { PLAYOUTS * USUAL_SQUAD / men } else { 0 };
    Budget { playouts, turns: 3, caution: 1.5, ..Budget::default() }
}
