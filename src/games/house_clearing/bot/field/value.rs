//! The chance of accomplishing the mission in hand.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::missions::{is_cleared, objectives};
use crate::games::house_clearing::rules::field::shares::soldiers_expected_in;
use crate::games::house_clearing::rules::friendly_actions::is_pinned;
use crate::games::house_clearing::rules::victory_or_defeat::{Grade, last_turn};
use crate::games::house_clearing::rules::who_is_where::{at_large, distance_to, prisoners, squad};

// Log odds, fitted to 9,600 games played by the doctrine, over every mission and 4 to 8 buildings.
const BASE: f64 = -1.94;
/// For the square root of the number of men who are not needed as guards.
const FREE_MEN: f64 = 2.81;
/// For the square root of the number of enemies still to be dealt with.
const ENEMIES: f64 = -2.82;
/// For the square root of those still in the pile, where they matter less.
const UNDRAWN_BESIDE_AN_OFFICER: f64 = 0.46;
const UNDRAWN_IN_WAVES: f64 = 0.24;
/// For the moves to the furthest objective, over the turns left.
const DISTANCE: f64 = -2.25;
/// For the logarithm of the turns left.
const TIME: f64 = 1.1;
const EACH_CANISTER: f64 = 0.19;

pub fn value(view: &View) -> f64 {
    match (&view.state.phase, &view.state.tour) {
        (Phase::Briefing(_), Some(tour)) => {
            tour.road.last().map_or(0.5, |it| f64::from(it.merits > 0))
        }
        (Phase::Over(ending) | Phase::Lull(ending) | Phase::Debrief(ending), _) => {
            f64::from(Grade::of(view, ending).winner() == SQUAD)
        }
        _ => logistic(log_odds(view)),
    }
}

fn log_odds(view: &View) -> f64 {
    let (men, left) = (squad(view), only(&objectives(view), |it| !is_cleared(view, it)));
    let a_guard = f64::from(view.numbers.enemy_surrender.prisoners_a_guard.max(1));
    let free_men = (men.len() as f64 - (prisoners(view).len() as f64 / a_guard).ceil()).max(0.0);
    let counts_for = |enemy| if is_pinned(view, enemy) { 0.5 } else { 1.0 };
    let known: f64 = at_large(view).into_iter().map(counts_for).sum();
    let (undrawn, relief) = match (view.state.mission(), view.state.pile_odds.soldiers_expected()) {
        (Some(Mission::Patrol), _) => {
            (left.iter().map(|&it| soldiers_expected_in(view, it)).sum(), 0.0)
        }
        (Some(Mission::Officer), all) => (all, UNDRAWN_BESIDE_AN_OFFICER),
        (Some(Mission::Hold), all) => (all, UNDRAWN_IN_WAVES),
        (_, all) => (all, 0.0),
    };
    let moves_to = |&building: &TerrainId| {
        let nearest =
            men.iter().map(|&man| distance_to(view, man, building)).min().unwrap_or_default();
        nearest.min(view.table().width).in_mm() / view.numbers.movement.normal.in_mm()
    };
    let furthest = left.iter().map(moves_to).fold(0.0, f64::max);
    let turns = last_turn(view).saturating_sub(view.turn().into()) as f64 + 1.0;
    BASE + FREE_MEN * free_men.sqrt()
        + ENEMIES * (known + undrawn).sqrt()
        + relief * undrawn.sqrt()
        + DISTANCE * furthest / turns
        + TIME * libm::log(turns.min(15.0))
        + EACH_CANISTER * view.state.field.map_or(0.0, |field| field.smoke.min(3).into())
}
