//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::enemy_surrender::{set_custody, surrender};
use crate::games::house_clearing::rules::firing::pin;
use crate::games::house_clearing::rules::friendly_actions::is_pinned;
use crate::games::house_clearing::rules::moving_men::put;
use crate::games::house_clearing::rules::out_of_action::{break_off, knock_out};
use crate::games::house_clearing::rules::section_2_entering::go_inside;
use crate::games::house_clearing::rules::victory_or_defeat::end_game;
use crate::games::house_clearing::rules::who_is_where::{prisoners, squad};

/// The states that the player may set or clear on a figure.
pub fn states(view: &View, figure: FigureId) -> Vec<Marker> {
    let mut states = vec![SUPPRESSED, NEUTRALIZED];
    match view.figure(figure).map(|figure| figure.side) {
        Some(SQUAD) => states.push(ACTED),
        Some(ENEMY) if view.has(figure, PRISONER) => return vec![PRISONER],
        Some(ENEMY) if view.building_of(figure).is_none() => states.push(PRISONER),
        Some(ENEMY) => states.extend([PRISONER, HIDING, LOADING]),
        None => states.clear(),
    }
    states
}

pub fn overrule(play: &mut Play, Ruling { figure, change }: Ruling) -> Step<()> {
    play.state.begin_step();
    play.state.make_contact();
    match change {
        Change::Move(place) => relocate(play, figure, place),
        Change::KnockOut => knock_out(play, figure),
        Change::BringBack => {
            play.referee.record(Fact::Restored(figure));
            play.referee.set(figure, LOST_TO, None);
            play.referee.set(figure, KILLED_IN, None);
            play.referee.set(figure, BACK_FOR, 0);
            let view = play.view();
            let place = view.room_at(figure, view[figure].place).unwrap_or(view[figure].place);
            relocate(play, figure, place);
        }
        Change::Set(PRISONER) => {
            break_off(play, figure);
            play.referee.unmark(figure, HIDING);
            play.referee.unmark(figure, AT_WINDOW);
            surrender(play, figure, None);
        }
        Change::Clear(PRISONER) => {
            play.referee.unmark(figure, PRISONER);
            play.referee.set(figure, LOST_TO, None);
            relocate(play, figure, play.view()[figure].place);
        }
        Change::Set(state @ (SUPPRESSED | NEUTRALIZED)) => {
            play.referee.unmark(figure, NEUTRALIZED);
            pin(play, figure, state);
        }
        Change::Set(state) => play.referee.mark(figure, state),
        Change::Clear(state) => clear(play, figure, state),
    }
    release_idle_guards(play);
    if play.state.is_in_action() && squad(&play.view()).is_empty() {
        end_game(play, Cause::SquadLost);
    }
    Ok(())
}

fn clear(play: &mut Play, figure: FigureId, state: Marker) {
    play.referee.unmark(figure, state);
    if !is_pinned(&play.view(), figure) {
        play.referee.set_count(figure, RECOVERY, 0);
    }
    if state == HIDING {
        play.state.stop_running(figure);
    }
}

/// No roll is made for arriving. An enemy put in the open is a runner, as he can be nothing else.
fn relocate(play: &mut Play, figure: FigureId, place: Place) {
    break_off(play, figure);
    play.state.custody.retain(|custody| custody.prisoner != figure);
    play.state.stop_running(figure);
    for marker in [RUNNING, AT_WINDOW, HIDING, LOADING, COVERING] {
        play.referee.unmark(figure, marker);
    }
    put(play, figure, place);

    let view = play.view();
    match (view[figure].side, place.building()) {
        (SQUAD, Some(building)) => go_inside(play, building),
        (ENEMY, None) if !view.has(figure, PRISONER) && place != Place::Away => {
            play.state.runners.push(Runner::from_the_open(figure));
            play.referee.mark(figure, RUNNING);
        }
        _ => {}
    }
}

fn release_idle_guards(play: &mut Play) {
    let prisoners = prisoners(&play.view());
    let mut custody = play.state.custody.clone();
    custody.retain(|held| prisoners.contains(&held.prisoner));
    set_custody(play, custody);
}
