//! Missions: what each asks, and when it is won or lost.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::{is_guarded, posting, set_custody};
use crate::games::house_clearing::rules::who_is_where::{
    at_large, enemies_in, fallen, is_wanted_alive, prisoners,
};

pub fn marked(view: &View, marker: Marker) -> Vec<TerrainId> {
    only(&view.buildings(), |building| view.has(building, marker))
}

/// With no card and no enemy left in it. Only a patrol's must be entered as well.
pub fn is_cleared(view: &View, building: TerrainId) -> bool {
    view.count(building, CARDS) <= 0
        && enemies_in(view, building).is_empty()
        && (view.has(building, ENTERED) || !view.has(building, PATROL))
}

/// The buildings that a mission needs cleared. An officer may be in any that has cards.
pub fn objectives(view: &View) -> Vec<TerrainId> {
    match view.state.mission() {
        Some(Mission::Patrol) => [marked(view, BESIEGERS), marked(view, PATROL)].concat(),
        _ => view.buildings(),
    }
}

/// Whether the men have been into every objective that is not clear.
pub fn are_all_reached(view: &View) -> bool {
    objectives(view).into_iter().all(|it| view.has(it, ENTERED) || is_cleared(view, it))
}

/// All but the guarding of prisoners.
fn is_done(view: &View) -> bool {
    let are_cleared = || objectives(view).into_iter().all(|it| is_cleared(view, it));
    match view.state.mission() {
        None => false,
        Some(Mission::Officer) => prisoners(view).into_iter().any(|it| is_wanted_alive(view, it)),
        Some(Mission::Patrol) => are_cleared(),
        Some(Mission::Clear | Mission::ByDusk) => at_large(view).is_empty() && are_cleared(),
        Some(Mission::Hold) => at_large(view).is_empty() && view.pile_size(PILE) == 0,
    }
}

/// The prisoners whose want of a guard is all that keeps a mission from being won.
pub fn last_unguarded(view: &View) -> Vec<FigureId> {
    let counts = |it| view.state.mission() != Some(Mission::Officer) || is_wanted_alive(view, it);
    only(&prisoners(view), |it| !is_guarded(view, it) && counts(it) && is_done(view))
}

/// If that wins the mission, guards are posted without waiting for the end of the turn.
pub fn guard_the_last_prisoners(play: &mut Play) -> Step<()> {
    let last = last_unguarded(&play.view());
    if !last.is_empty() {
        let posting = posting(&play.view(), &[])?;
        if last.into_iter().all(|prisoner| posting.iter().any(|it| it.prisoner == prisoner)) {
            set_custody(play, posting);
        }
    }
    Ok(())
}

/// A mission ends as soon as it is decided.
pub fn cause_to_end(view: &View) -> Option<Cause> {
    match view.state.mission()? {
        _ if !view.state.is_in_action() => None,
        _ if is_done(view) && last_unguarded(view).is_empty() => Some(Cause::Accomplished),
        Mission::Officer if fallen(view, ENEMY).into_iter().any(|it| is_wanted_alive(view, it)) => {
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
        Mission::Clear => "Turn up every card, and leave no enemy at large",
        Mission::ByDusk => {
            "Turn up every card and leave no enemy at large, with no grace after dusk"
        }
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
