//! Enemy Soldier Exiting A Building: he runs for the nearest other that holds no friends.

use super::Rule;
use super::enemy_surrender::surrender;
use super::firing::{Shot, fire};
use super::friendly_actions::can_act;
use super::friendly_soldier_busy::friend_confronted;
use super::movement::pace;
use super::who_is_where::{at_large, holds_friends, on_the_table, squad};
use crate::games::house_clearing::prelude::*;

pub fn run_for_it(play: &mut Play, enemy: FigureId) -> Step<()> {
    let from = play.view().building_of(enemy);
    play.state.stop_running(enemy);
    play.state.runners.push(Runner { enemy, from, arrived: None, is_lying_low: false });
    run(play, enemy)
}

/// At the start of a turn.
pub fn runners_run(play: &mut Play) -> Step<()> {
    for enemy in at_large(&play.view()) {
        let view = play.view();
        if squad(&view).is_empty() {
            break;
        }
        if !view.has(enemy, RUNNING) || view.has(enemy, FIGHTING) {
            continue;
        }
        if can_act(&view, enemy) {
            run(play, enemy)?;
        } else {
            play.state.make_contact();
            play.announce(enemy, "cannot run: he is neutralized", Rule::EnemyExiting);
        }
    }
    Ok(())
}

fn run(play: &mut Play, enemy: FigureId) -> Step<()> {
    let view = play.view();
    let from = play.state.runner(enemy).and_then(|runner| runner.from);
    let refuges = only(&view.buildings(), |building| {
        Some(building) != from && !holds_friends(&view, building)
    });
    let Some(refuge) = view.nearest(enemy, &refuges)? else {
        return cornered(play, enemy);
    };

    let (distance, is_halved) = match view.building_of(enemy) {
        // The first dash is already the half move for leaving a building.
        Some(_) => (play.numbers.enemy_exiting.first_dash * 2, true),
        None => (play.numbers.movement.normal, view.has(enemy, SUPPRESSED)),
    };
    let paces = [pace("Running", distance, is_halved)];
    if let Some(stride) = view.arrival(enemy, Goal::Building(refuge), &paces)? {
        let instruction =
            format!("Put {} in {}, out of sight.", view.name(enemy), view.name(refuge));
        go_to_ground(play, enemy, refuge, &stride);
        play.referee.instruct(instruction);
    } else if let Some(stride) = view.advance(enemy, refuge, &paces) {
        let distance = view.label(paces[0].allowance.open);
        let instruction =
            format!("Move {} {distance} towards {}.", view.name(enemy), view.name(refuge));
        dash(play, enemy, refuge, &stride);
        play.referee.instruct(instruction);
    } else {
        return cornered(play, enemy);
    }
    Ok(())
}

fn dash(play: &mut Play, enemy: FigureId, refuge: TerrainId, stride: &Stride) {
    play.state.make_contact();
    play.state.turn.set_speed(enemy, Speed::Normal);
    play.referee.unmark(enemy, LOADING);
    play.referee.mark(enemy, RUNNING);
    play.referee.shift(enemy, stride.end, stride.path());
    let does = format!("runs for {}, the nearest building without your men", play.name(refuge));
    play.announce(enemy, &does, Rule::EnemyExiting);
}

fn go_to_ground(play: &mut Play, enemy: FigureId, refuge: TerrainId, stride: &Stride) {
    let turn = play.view().turn();
    for runner in play.state.runners.iter_mut().filter(|runner| runner.enemy == enemy) {
        runner.arrived = Some(turn);
        runner.is_lying_low = true;
    }
    play.referee.unmark(enemy, LOADING);
    play.referee.unmark(enemy, RUNNING);
    play.referee.shift(enemy, Place::In(refuge), stride.path());
    play.referee.mark(enemy, HIDING);
    play.announce(enemy, &format!("reaches {} and hides", play.name(refuge)), Rule::EnemyExiting);
}

fn cornered(play: &mut Play, enemy: FigureId) -> Step<()> {
    play.state.make_contact();
    let entry = play.entry(enemy, "has nowhere to go, and holds his ground", Rule::EnemyExiting);
    if play.referee.roll(Roll::on(&play.numbers.enemy_exiting.cornered, play.numbers.die, entry))?
        == Reaction::Surrenders
    {
        surrender(play, enemy);
        return Ok(());
    }
    let view = play.view();
    let nearest =
        match view.building_of(enemy).and_then(|building| friend_confronted(&view, building, None))
        {
            Some(in_the_room) => Some(in_the_room),
            None => view.nearest(enemy, &on_the_table(&view))?,
        };
    nearest.map_or(Ok(()), |friend| fire(play, Shot::new(enemy, friend)))
}
