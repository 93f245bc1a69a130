//! The Allies' chance of winning from a position.
//!
//! The weights are log odds, fitted by logistic regression to some 100,000 positions from 9,600
//! games in all six scenarios, between the default bot and variations on the veteran's tactics.

use super::prospects::{Prospects, progress};
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::victory::winner_on_time;

const STAYING_POWER: f64 = 1.63;
const NUMBERS: f64 = 1.28;
const GUNS: f64 = 0.136;
const LEADERS: f64 = 0.59;
const FIRE_NOW: f64 = 0.39;
const FIRE_NEXT_TURN: f64 = 0.15;
const POINTS: f64 = 0.081;
const GROUPED: f64 = 0.11;

/// For the side that would win on time, in the last turn. Bots so seldom run out of time, or break
/// through, that these two are estimates and not fitted.
const LAST_TURN: f64 = 3.0;
const BREAKING_THROUGH: f64 = 3.0;

pub fn value(view: &View) -> f64 {
    if let Phase::Over(ending) = view.state.phase {
        return f64::from(ending.winner == ALLIES);
    }
    let [allies, germans] = Side::BOTH.map(|side| strength(&Prospects::of(view, side)));
    let (handicap, objective) = terms_of(view.state.terms.scenario);
    logistic(allies - germans + handicap + objective * progress(view) + clock(view))
}

fn strength(side: &Prospects) -> f64 {
    STAYING_POWER * side.staying_power
        + NUMBERS * side.numbers
        + GUNS * side.guns
        + LEADERS * side.leaders
        + FIRE_NOW * side.fire_now
        + FIRE_NEXT_TURN * side.fire_next_turn
        + POINTS * side.points
        + GROUPED * side.grouped
}

/// What a scenario gives the Allies from the start, and for their progress with its aim.
fn terms_of(scenario: Scenario) -> (f64, f64) {
    match scenario {
        Scenario::Meeting => (-0.01, 0.0),
        Scenario::Attack => (-1.08, 0.0),
        Scenario::Centre => (-0.10, 1.45),
        Scenario::Breakthrough => (-1.24, BREAKING_THROUGH),
        Scenario::Wounded => (-1.03, 1.94),
        Scenario::Officer => (0.84, 1.78),
    }
}

fn clock(view: &View) -> f64 {
    let (state, victory) = (view.state, &view.numbers.victory);
    let end_of_the_lull = state.last_eventful_turn.saturating_add(victory.lull.into());
    let last_turn = state.terms.last_turn.unwrap_or(victory.nightfall).min(end_of_the_lull);
    let turns_left = f64::from(last_turn.saturating_sub(view.turn())) + 1.0;
    let weight = LAST_TURN / (turns_left * turns_left);
    if winner_on_time(view) == ALLIES { weight } else { -weight }
}
