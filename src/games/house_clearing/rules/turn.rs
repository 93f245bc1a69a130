use super::enemy_exiting::runners_run;
use super::enemy_surrender::post_guards;
use super::finishing_the_walk::share_out_the_walk;
use super::firing::recover;
use super::forces::raise_forces;
use super::friendly_actions::awaiting_orders;
use super::hand_to_hand_combat::continue_fights;
use super::reports::follow_the_report;
use super::section_1_windows::idle_windows_react;
use super::section_2_entering::test_enemies;
use super::standing_orders::follow_standing_orders;
use super::victory_or_defeat::{cause_to_end, end_game};
use super::who_is_where::{at_large, holds_friends, squad};
use crate::games::house_clearing::prelude::*;

pub fn next(view: &View) -> Next {
    match view.state.phase {
        Phase::Over(_) => Next::Over,
        _ if view.state.is_finishing_the_walk || view.state.report.is_some() => Next::Automatic,
        Phase::Squad if !awaiting_orders(view).is_empty() => Next::Decision(SQUAD),
        _ => Next::Automatic,
    }
}

pub fn advance(play: &mut Play) -> Step<()> {
    play.state.begin_step();
    match play.state.phase.clone() {
        Phase::SetUp(choices) => raise_forces(play, &choices).map(|()| begin_turn(play)),
        Phase::Over(_) => Ok(()),
        _ if squad(&play.view()).is_empty() => {
            end_game(play, Cause::SquadLost);
            Ok(())
        }
        Phase::Enemy => enemy_phase(play),
        Phase::Squad if play.state.report.is_some() => carry_on_the_report(play),
        Phase::Squad => finish_turn(play),
    }
}

pub fn carry_on_the_report(play: &mut Play) -> Step<()> {
    if follow_the_report(play)? { finish_turn(play) } else { Ok(()) }
}

fn begin_turn(play: &mut Play) {
    let view = play.view();
    let occupied = only(&view.buildings(), |building| holds_friends(&view, building));
    play.state.turn = ThisTurn { occupied, ..ThisTurn::default() };
    play.state.phase = Phase::Enemy;
    play.referee.begin_turn();
}

fn enemy_phase(play: &mut Play) -> Step<()> {
    runners_run(play)?;
    continue_fights(play)?;
    test_enemies(play, at_large(&play.view()), None)?;
    play.state.phase = Phase::Squad;
    Ok(())
}

/// Standing orders are carried out last, so that the player can change them first.
/// If they make contact, the men who have not acted get fresh orders before the turn ends.
pub fn finish_turn(play: &mut Play) -> Step<()> {
    if play.state.is_finishing_the_walk {
        share_out_the_walk(play)?;
    }
    follow_standing_orders(play)?;
    if play.state.step.made_contact && !awaiting_orders(&play.view()).is_empty() {
        return Ok(());
    }
    end_turn(play)
}

fn end_turn(play: &mut Play) -> Step<()> {
    idle_windows_react(play)?;
    if squad(&play.view()).is_empty() {
        end_game(play, Cause::SquadLost);
        return Ok(());
    }
    post_guards(play)?;

    let view = play.view();
    for figure in view.in_action(SQUAD).chain(view.in_action(ENEMY)).collect::<Vec<_>>() {
        recover(play, figure);
        play.referee.unmark(figure, ACTED);
        play.referee.unmark(figure, LOADING);
    }
    match cause_to_end(&play.view()) {
        Some(cause) => end_game(play, cause),
        None => begin_turn(play),
    }
    Ok(())
}
