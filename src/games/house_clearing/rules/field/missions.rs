//! Missions: what each asks, and when it is won or lost.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::shares::share_of;
use crate::games::house_clearing::rules::who_is_where::{at_large, enemies_in, fallen, prisoners};

pub fn is_wanted_alive(view: &View, figure: FigureId) -> bool {
    view.state.mission() == Some(Mission::Officer)
        && view[figure].side == ENEMY
        && view.state.arms_of(figure).0 == PISTOL
}

pub fn marked(view: &View, marker: Marker) -> Vec<TerrainId> {
    only(&view.buildings(), |building| view.has(building, marker))
}

/// Entered, with no card and no enemy left in it.
pub fn is_cleared(view: &View, building: TerrainId) -> bool {
    view.has(building, ENTERED)
        && share_of(view, building) == 0
        && enemies_in(view, building).is_empty()
}

/// The buildings that a mission needs cleared. An officer may be in any that has cards.
pub fn objectives(view: &View) -> Vec<TerrainId> {
    match view.state.mission() {
        Some(Mission::Patrol) => [marked(view, BESIEGERS), marked(view, PATROL)].concat(),
        _ => view.buildings(),
    }
}

pub fn is_accomplished(view: &View) -> bool {
    let are_cleared = || objectives(view).into_iter().all(|it| is_cleared(view, it));
    match view.state.mission() {
        None => false,
        Some(Mission::Officer) => prisoners(view).into_iter().any(|it| is_wanted_alive(view, it)),
        Some(Mission::Patrol) => are_cleared(),
        Some(Mission::Clear | Mission::ByDusk) => at_large(view).is_empty() && are_cleared(),
        Some(Mission::Hold) => at_large(view).is_empty() && view.pile_size(PILE) == 0,
    }
}

/// A mission ends as soon as it is decided.
pub fn cause_to_end(view: &View) -> Option<Cause> {
    let has_an_officer =
        |enemies: Vec<FigureId>| enemies.into_iter().any(|it| is_wanted_alive(view, it));
    match view.state.mission()? {
        _ if !view.state.is_in_action() => None,
        _ if is_accomplished(view) => Some(Cause::Accomplished),
        Mission::Officer
            if has_an_officer(fallen(view, ENEMY)) && !has_an_officer(at_large(view)) =>
        {
            Some(Cause::OfficerKilled)
        }
        _ => None,
    }
}

/// "clear Ormeau by dusk".
pub fn task(mission: Mission, place: &str) -> String {
    match mission {
        Mission::Clear => format!("clear {place}"),
        Mission::ByDusk => format!("clear {place} by dusk"),
        Mission::Officer => format!("take an officer in {place}"),
        Mission::Patrol => format!("reach the patrol in {place}"),
        Mission::Hold => format!("hold {place}"),
    }
}

/// How it is won.
pub fn aim(mission: Mission) -> &'static str {
    match mission {
        Mission::Clear => "Enter every building, turn up every card, and leave no enemy at large",
        Mission::ByDusk => "Clear every building before dusk, with no turns of grace",
        Mission::Officer => "Find the officer among the cards, and take him prisoner",
        Mission::Patrol => "Clear the buildings that pin the patrol down, and get a man to it",
        Mission::Hold => "Meet each wave as it comes, and leave no enemy at large",
    }
}

/// What is said if it is won, and if it is lost.
pub fn outcomes(mission: Mission) -> [&'static str; 2] {
    match mission {
        Mission::Clear | Mission::ByDusk => ["the village is clear", "the village is not cleared"],
        Mission::Officer => ["the officer is taken alive", "no officer is brought in"],
        Mission::Patrol => ["the patrol is relieved", "the patrol is still cut off"],
        Mission::Hold => ["the attack is beaten off", "the enemy has a foothold"],
    }
}
