use super::enemy_exiting::runners_run;
use super::enemy_surrender::post_guards;
use super::field::counter_attack::waves_come_on;
use super::field::covering::stand_down;
use super::field::intelligence::{prisoners_talk, sweep_up_the_blanks};
use super::field::setting_out::{Operation, set_out};
use super::field::shares::signs_show;
use super::field::smoke::smoke_thins;
use super::field::teams::halt_those_in_contact;
use super::field::{ambush, men, missions};
use super::finishing_the_walk::share_out_the_walk;
use super::firing::recover;
use super::forces::{make_the_pile, prepare_the_village, raise_the_squad, soldiers_in};
use super::friendly_actions::awaiting_orders;
use super::hand_to_hand_combat::continue_fights;
use super::reports::follow_the_report;
use super::section_1_windows::idle_windows_react;
use super::section_2_entering::test_enemies;
use super::standing_orders::follow_standing_orders;
use super::tour::debrief::debrief;
use super::tour::marching::begin_the_tour;
use super::victory_or_defeat::{cause_to_end, end_game};
use super::who_is_where::{at_large, holds_friends, squad};
use crate::engine::campaign::standing;
use crate::games::house_clearing::options::SetUp;
use crate::games::house_clearing::prelude::*;

pub fn next(view: &View) -> Next {
    match view.state.phase {
        Phase::Over(_) => Next::Over,
        Phase::Briefing(_) | Phase::Lull(_) => Next::Decision(SQUAD),
        _ if missions::cause_to_end(view).is_some() => Next::Automatic,
        _ if view.state.is_finishing_the_walk || view.state.report.is_some() => Next::Automatic,
        Phase::Squad if !awaiting_orders(view).is_empty() => Next::Decision(SQUAD),
        _ => Next::Automatic,
    }
}

pub fn advance(play: &mut Play) -> Step<()> {
    play.state.begin_step();
    match (play.state.phase.clone(), missions::cause_to_end(&play.view())) {
        (Phase::SetUp(choices), _) => return set_up(play, &choices),
        (Phase::Over(_) | Phase::Briefing(_) | Phase::Lull(_), _) => {}
        (Phase::Debrief(ending), _) => debrief(play, ending)?,
        _ if squad(&play.view()).is_empty() => end_game(play, Cause::SquadLost),
        (_, Some(cause)) => end_game(play, cause),
        (Phase::Enemy, _) => enemy_phase(play)?,
        (Phase::Squad, _) if play.state.report.is_some() => carry_on_the_report(play)?,
        (Phase::Squad, _) => finish_turn(play)?,
    }
    Ok(())
}

fn set_up(play: &mut Play, choices: &SetUp) -> Step<()> {
    let (garrison, buildings) = (Garrison::of(choices), play.view().buildings().len());
    let soldiers = soldiers_in(buildings, garrison);
    let Some(mission) = choices.mission else {
        prepare_the_village(play, soldiers);
        raise_the_squad(play, choices, Place::OffTable(choices.entry));
        return make_the_pile(play, soldiers, garrison).map(|()| begin_turn(play));
    };
    raise_the_squad(play, choices, Place::Away);
    men::deal_traits(play);
    if choices.villages.is_some() {
        begin_the_tour(play, choices);
        return Ok(());
    }
    let men: Vec<FigureId> = play.view().in_action(SQUAD).collect();
    let entry = choices.entry;
    set_out(play, &men, Operation { mission, entry, garrison, is_held_in_strength: false })?;
    begin_turn(play);
    Ok(())
}

pub fn carry_on_the_report(play: &mut Play) -> Step<()> {
    if follow_the_report(play)? {
        return finish_turn(play);
    }
    take_stock(play)
}

pub fn begin_turn(play: &mut Play) {
    let view = play.view();
    let occupied = only(&view.buildings(), |building| holds_friends(&view, building));
    play.state.turn = ThisTurn { occupied, ..ThisTurn::default() };
    play.state.phase = Phase::Enemy;
    play.referee.begin_turn();
}

fn enemy_phase(play: &mut Play) -> Step<()> {
    signs_show(play);
    runners_run(play)?;
    waves_come_on(play)?;
    continue_fights(play)?;
    test_enemies(play, at_large(&play.view()), None)?;
    play.state.phase = Phase::Squad;
    take_stock(play)
}

/// What the field rules do whenever anything has happened.
pub fn take_stock(play: &mut Play) -> Step<()> {
    if play.state.field.is_some() && play.state.is_in_action() {
        sweep_up_the_blanks(play);
        halt_those_in_contact(play)?;
        stand_down(play);
        missions::guard_the_last_prisoners(play)?;
    }
    Ok(())
}

/// Standing orders are carried out last, so that the player can change them first.
/// If they make contact, the men who have not acted get fresh orders before the turn ends.
pub fn finish_turn(play: &mut Play) -> Step<()> {
    if play.state.is_finishing_the_walk {
        share_out_the_walk(play)?;
    }
    follow_standing_orders(play)?;
    take_stock(play)?;
    let is_decided = missions::cause_to_end(&play.view()).is_some();
    if is_decided || play.state.step.made_contact && !awaiting_orders(&play.view()).is_empty() {
        return Ok(());
    }
    end_turn(play)
}

fn end_turn(play: &mut Play) -> Step<()> {
    idle_windows_react(play)?;
    ambush::spring_at_dusk(play)?;
    if squad(&play.view()).is_empty() {
        end_game(play, Cause::SquadLost);
        return Ok(());
    }
    post_guards(play)?;
    prisoners_talk(play);
    smoke_thins(play);
    take_stock(play)?;

    let view = play.view();
    for figure in [squad(&view), standing(&view, ENEMY)].concat() {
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
