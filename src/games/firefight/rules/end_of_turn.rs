//! The steps that need no decision, and above all those that end a turn.

use super::close_combat::fight_round;
use super::forces::set_up;
use super::groups::break_up_groups;
use super::hidden_defence::reveal_men_found;
use super::out_of_action::tidy_melees;
use super::scenarios::score_objectives;
use super::suppression::test_nerve;
use super::turn_sequence::{begin_turn, roll_for_points};
use super::victory::{end_if_time_is_up, end_if_won};
use super::who_is_where::all_men;
use crate::games::firefight::prelude::*;

/// Does the next thing that needs no decision.
pub fn advance(play: &mut Play) -> Step<()> {
    match play.state.phase.clone() {
        Phase::SetUp(squads) => set_up(play, &squads),
        Phase::RollForPoints => roll_for_points(play)?,
        Phase::Nerve => {
            play.state.claims.clear();
            test_nerve(play, &all_men(&play.view()))?;
            play.state.phase = Phase::Melee;
            end_if_won(play);
        }
        Phase::Melee => fight_on(play)?,
        Phase::EndOfTurn => close_turn(play)?,
        _ => {}
    }
    play.state.end_step();
    Ok(())
}

/// One more round of every fight, and then the nerve of those still in one.
fn fight_on(play: &mut Play) -> Step<()> {
    tidy_melees(play);
    for at in 0..play.state.melees.len() {
        fight_round(play, at)?;
    }
    tidy_melees(play);
    let fighters: Vec<FigureId> = play.state.melees.iter().flat_map(Melee::men).collect();
    test_nerve(play, &fighters)?;
    if play.state.melees.is_empty() {
        play.state.phase = Phase::EndOfTurn;
    }
    end_if_won(play);
    Ok(())
}

fn close_turn(play: &mut Play) -> Step<()> {
    reveal_men_found(play)?;
    score_objectives(play)?;
    end_if_won(play);
    end_if_time_is_up(play);
    if play.state.is_over() {
        return Ok(());
    }
    let turn = play.view().turn();
    for man in all_men(&play.view()) {
        for marker in [AIMING, MOTIVATED, STUNNED] {
            play.referee.unmark(man, marker);
        }
        if play.view().get(man, SHOT_AT) < turn {
            play.referee.unmark(man, UNDER_FIRE);
            play.referee.set(man, VOLUME, 0);
        }
    }
    break_up_groups(play, &|group| !group.is_fire_team);
    begin_turn(play);
    Ok(())
}
