//! Winning and losing. The article suggests the objectives, and the rest is our ruling.

use super::Rule;
use super::hideouts::come_out;
use super::out_of_action::{FATES, removal_of};
use super::scenarios::{safely_away, wanted_officer};
use super::stretcher_cases::stretcher_cases;
use super::who_is_where::{is_leader, kit_of, men_of};
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;

/// Ends the game, if either side has won.
pub fn end_if_won(play: &mut Play) {
    if let Some(ending) = ending_reached(&play.view()) {
        end_game(play, ending);
    }
}

/// At the end of a turn.
pub fn end_if_time_is_up(play: &mut Play) {
    let (view, state) = (play.view(), &*play.state);
    let cause = match view.turn() {
        turn if state.terms.last_turn.is_some_and(|last| turn >= last) => Cause::Time,
        turn if turn.abs_diff(state.last_eventful_turn) >= play.numbers.victory.lull.into() => {
            Cause::Lull
        }
        turn if turn >= play.numbers.victory.nightfall => Cause::Time,
        _ => return,
    };
    let winner = winner_on_time(&view);
    end_game(play, Ending { winner, cause });
}

/// Who would win if time ran out now.
pub fn winner_on_time(view: &View) -> Side {
    let holder = view.state.centre.map(|(side, _)| side);
    view.state.terms.scenario.defender().or(holder).unwrap_or(less_hurt_side(view))
}

fn end_game(play: &mut Play, ending: Ending) {
    if play.state.is_over() {
        return;
    }
    (play.state.phase, play.state.spray) = (Phase::Over(ending), None);
    let hidden: Vec<FigureId> =
        play.view().figures().filter(|f| f.concealed).map(|f| f.id).collect();
    hidden.into_iter().for_each(|man| come_out(play, man));
    let entry =
        Entry::new(ending.winner, ending.headline()).result(reason_for(&play.view(), ending));
    play.referee.note(entry.rule(Rule::Scenarios).weight(Weight::TurningPoint));
}

fn ending_reached(view: &View) -> Option<Ending> {
    if let Some(winner) = winner_by_objective(view) {
        return Some(Ending { winner, cause: Cause::Objective });
    }
    let is_beaten =
        |side| men_lost(view, side) >= breaking_point(view, side) || men_of(view, side).is_empty();
    let winner = match (is_beaten(ALLIES), is_beaten(GERMANS)) {
        (false, false) => return None,
        (true, false) => GERMANS,
        (false, true) => ALLIES,
        (true, true) => less_hurt_side(view),
    };
    Some(Ending { winner, cause: Cause::Beaten })
}

fn winner_by_objective(view: &View) -> Option<Side> {
    let (scenarios, away) = (&view.numbers.scenarios, safely_away(view));
    match view.state.terms.scenario {
        Scenario::Meeting | Scenario::Attack => None,
        Scenario::Centre => {
            view.state.centre.filter(|held| held.1 >= scenarios.turns_to_hold).map(|held| held.0)
        }
        Scenario::Breakthrough => {
            let squad = allied_squad(view);
            let has_a_leader = |men: &[FigureId]| men.iter().any(|&man| is_leader(view, man));
            let suffices = |men: &[FigureId]| {
                men.len() >= needed_through(view) && has_a_leader(men) == has_a_leader(&squad)
            };
            match (suffices(&away), suffices(&only(&squad, |man| !view[man].removed))) {
                (true, _) => Some(ALLIES),
                (false, is_possible) => (!is_possible).then_some(GERMANS),
            }
        }
        Scenario::Wounded => {
            let casualties = stretcher_cases(view);
            let is_too_dear = cost_of_rescue(view) > scenarios.losses_allowed.into();
            if is_too_dear || casualties.iter().any(|&man| view[man].removed) {
                return Some(GERMANS);
            }
            casualties.iter().all(|man| away.contains(man)).then_some(ALLIES)
        }
        Scenario::Officer => match removal_of(view, wanted_officer(view)?)? {
            Removal::Fled => Some(GERMANS),
            Removal::Dead | Removal::Taken => Some(ALLIES),
        },
    }
}

/// Whatever has become of them.
fn allied_squad(view: &View) -> Vec<FigureId> {
    let ids = view.figures().filter(|figure| figure.side == ALLIES).map(|figure| figure.id);
    ids.filter(|&man| kit_of(view, man).role != Role::Casualty).collect()
}

/// Dead, taken, fled or routing.
pub fn men_lost(view: &View, side: Side) -> usize {
    view.losses_of(side, &FATES).lost
}

/// The losses that beat a side.
pub fn breaking_point(view: &View, side: Side) -> usize {
    view.numbers.victory.breaking_point.of(view.state.strength[side].into())
}

pub fn needed_through(view: &View) -> usize {
    usize::from(view.state.strength[ALLIES]).div_ceil(2)
}

/// What a rescue has cost: the dead and the captured.
pub fn cost_of_rescue(view: &View) -> usize {
    let is_lost = |man| matches!(removal_of(view, man), Some(Removal::Dead | Removal::Taken));
    only(&allied_squad(view), is_lost).len()
}

/// A side's losses, on a scale that allows for the other's strength.
fn share_lost(view: &View, side: Side) -> usize {
    men_lost(view, side) * usize::from(view.state.strength[side.opponent()])
}

/// The side that has lost the smaller share of its men. If they are level, the Germans.
fn less_hurt_side(view: &View) -> Side {
    if share_lost(view, ALLIES) < share_lost(view, GERMANS) { ALLIES } else { GERMANS }
}

/// Why a game has ended, with no full stop.
pub fn reason_for(view: &View, Ending { winner, cause }: Ending) -> String {
    let scenario = view.state.terms.scenario;
    let on_points = match (scenario.defender(), view.state.centre) {
        (Some(_), _) => "The Allies have not done what they came for".into(),
        (None, Some(_)) => format!("{} were the last to hold the centre", side_name(winner)),
        _ if share_lost(view, ALLIES) == share_lost(view, GERMANS) => {
            "Losses are level, which favours the Germans".into()
        }
        _ => format!("{} have lost the smaller share of their men", side_name(winner)),
    };
    let living = only(&allied_squad(view), |man| !view[man].removed).len();
    let by_objective = match (scenario, winner == ALLIES) {
        (Scenario::Breakthrough, true) => "Half the squad is through, with a leader",
        (Scenario::Breakthrough, false) if living < needed_through(view) => {
            "Too few men are left to break through"
        }
        (Scenario::Breakthrough, false) => "No leader is left to take the squad through",
        (Scenario::Wounded, true) => "Both casualties have been brought in",
        (Scenario::Wounded, false) => "The rescue has cost too many men",
        (Scenario::Officer, true) => "The German officer is dead or taken",
        (Scenario::Officer, false) => "The German officer has got away",
        _ => "They have held the centre long enough",
    };
    match cause {
        Cause::Beaten => {
            let loser = winner.opponent();
            let (lost, of) = (men_lost(view, loser), view.state.strength[loser]);
            let loser = side_name(loser);
            format!("{loser} are beaten, with {lost} of {of} men dead, taken, fled or routing")
        }
        Cause::Objective => by_objective.into(),
        Cause::Time => format!("Time is up. {on_points}"),
        Cause::Lull => format!("The fight has petered out. {on_points}"),
    }
}
