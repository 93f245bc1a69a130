//! The eight phases of a bound, and what opens, prolongs and closes each.

use super::casualty_markers::dice_markers;
use super::close_assault::resolve_assaults;
use super::firing::ready_firers;
use super::forces::deploy;
use super::morale::check_morale;
use super::reaction_points::can_pay;
use super::support::{draw_support, drop_idle_calls, shuffle_deck};
use super::units::{acting_side, all_units, ready_units};
use super::victory::{end_battle, end_if_beaten, take_towns};
use crate::games::krip_to_pril::prelude::*;

pub fn next(view: &View) -> Next {
    match view.state.stage {
        Stage::Deciding => Next::Decision(acting_side(view)),
        Stage::Over(_) => Next::Over,
        Stage::SettingUp(_) | Stage::Opening | Stage::Closing => Next::Automatic,
    }
}

pub fn advance(play: &mut Play) -> Step<()> {
    match play.state.stage {
        Stage::SettingUp(sizes) => {
            deploy(play, sizes);
            shuffle_deck(play);
            begin_bound(play);
        }
        Stage::Opening => open_phase(play)?,
        Stage::Closing => close_phase(play)?,
        Stage::Deciding | Stage::Over(_) => {}
    }
    Ok(())
}

fn begin_bound(play: &mut Play) {
    if play.view().turn() > 0 {
        let reaction = &play.numbers.reaction_points;
        play.state.points.0 = play.state.points.0.map(|held| reaction.replenished(held));
    }
    (play.state.phase, play.state.stage) = (Phase::GeneralMove, Stage::Opening);
    play.referee.begin_turn();
}

fn open_phase(play: &mut Play) -> Step<()> {
    match play.state.phase {
        Phase::Support => draw_support(play),
        Phase::CloseAssault => resolve_assaults(play)?,
        Phase::Markers => dice_markers(play)?,
        _ => {}
    }
    carry_on(play)
}

/// Waits for the next order if there is one to give, and otherwise closes the phase.
pub fn carry_on(play: &mut Play) -> Step<()> {
    if end_if_beaten(play) {
        return Ok(());
    }
    drop_idle_calls(play)?;
    let goes_on = has_orders_to_give(&play.view())?;
    play.state.stage = if goes_on { Stage::Deciding } else { Stage::Closing };
    Ok(())
}

fn has_orders_to_give(view: &View) -> Step<bool> {
    Ok(match view.state.phase {
        Phase::CloseAssault | Phase::Markers => false,
        Phase::Support => !view.state.calls.is_empty(),
        Phase::ReturnFire => !ready_firers(view)?.is_empty(),
        phase if phase.is_reaction() && !can_pay(view) => false,
        _ => !ready_units(view).is_empty(),
    })
}

fn close_phase(play: &mut Play) -> Step<()> {
    for unit in all_units(&play.view()) {
        play.referee.unmark(unit, ACTED);
    }
    play.state.origins.clear();
    play.state.calls.clear();
    play.state.reports.firers = None;
    (play.state.orders, play.state.is_advised) = (0, false);
    if end_if_beaten(play) {
        return Ok(());
    }
    check_morale(play)?;
    match play.state.phase.following() {
        Some(phase) => (play.state.phase, play.state.stage) = (phase, Stage::Opening),
        None => end_bound(play)?,
    }
    Ok(())
}

fn end_bound(play: &mut Play) -> Step<()> {
    if take_towns(play)? {
        end_battle(play, Ending::TownsTaken);
    } else if play.view().turn() >= play.numbers.victory.bounds.into() {
        end_battle(play, Ending::HeldOut);
    } else {
        begin_bound(play);
    }
    Ok(())
}
