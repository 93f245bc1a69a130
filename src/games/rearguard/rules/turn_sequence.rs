//! Turn Sequence: cards, PIPs, orders, the flight, the pursuit, and then combat.

use super::Rule;
use super::close_combat::{find_the_fights, resolve_fight};
use super::deployment::set_up;
use super::fleeing_elements::move_the_fugitives;
use super::halts_rallies_and_pips::roll_for_pips;
use super::new_units::{turn_the_cards, turns_of_cards_left};
use super::pursuing_elements::move_the_pursuers;
use super::shooting::shoot;
use super::who_is_where::{in_play, rallied_elements};
use super::winning::{end_game, end_if_evalon_is_gone, escape};
use crate::games::rearguard::prelude::*;

pub fn next(view: &View) -> Next {
    match view.state.phase {
        Phase::Deployment | Phase::Orders | Phase::Reports => Next::Decision(ARMY),
        Phase::Over(_) => Next::Over,
        _ => Next::Automatic,
    }
}

pub fn advance(play: &mut Play) -> Step<()> {
    match play.state.phase {
        Phase::SetUp => set_up(play),
        Phase::Arrivals => {
            let newcomer = play.view().next_figure_id();
            turn_the_cards(play)?;
            play.state.is_waiting &=
                play.view().figure(newcomer).is_none() && is_quiet(&play.view());
            if play.state.is_waiting {
                play.state.phase = Phase::Flight;
            } else {
                roll_for_pips(play)?;
                play.state.phase = Phase::Orders;
            }
        }
        Phase::Flight => {
            move_the_fugitives(play)?;
            play.state.phase = Phase::Pursuit;
        }
        Phase::Pursuit => match move_the_pursuers(play)? {
            true => end_game(play, Cause::BridgeTaken),
            false => {
                find_the_fights(play)?;
                // Our ruling: the article has no step for shooting.
                shoot(play)?;
                let has_reports = will_take_reports(&play.view());
                play.state.phase = if has_reports { Phase::Reports } else { Phase::Combat };
            }
        },
        Phase::Combat => match play.state.fights.first() {
            Some(&fight) => resolve_fight(play, fight)?,
            None => end_turn(play),
        },
        Phase::Deployment | Phase::Orders | Phase::Reports | Phase::Over(_) => {}
    }
    end_if_evalon_is_gone(play);
    Ok(())
}

/// With no pursuer there can be no fight, and those who have crossed can be reported next turn.
pub fn will_take_reports(view: &View) -> bool {
    view.is_light() && !in_play(view, PURSUIT).is_empty()
}

pub fn begin_turn(play: &mut Play) {
    play.state.phase = Phase::Arrivals;
    play.state.moves = 0;
    play.state.chargers.clear();
    play.state.to_settle.clear();
    play.state.have_fought.clear();
    play.referee.begin_turn();
}

fn end_turn(play: &mut Play) {
    let view = play.view();
    let is_alone = in_play(&view, ARMY) == [EVALON] && in_play(&view, PURSUIT).is_empty();
    if is_alone && turns_of_cards_left(&view) == 0 {
        let entry = play.entry(EVALON, "has nobody left to save or to fight", Rule::Winning);
        play.referee.note(entry);
        escape(play, &[EVALON]);
    } else if view.turn() >= play.numbers.winning.nightfall {
        end_game(play, Cause::Nightfall);
    } else {
        begin_turn(play);
    }
}

/// Whether turns could pass with nothing to decide until the next arrival.
pub fn is_quiet(view: &View) -> bool {
    in_play(view, PURSUIT).is_empty()
        && rallied_elements(view).is_empty()
        && turns_of_cards_left(view) > 0
}
