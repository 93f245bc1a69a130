//! Enemy Soldier Exiting A Building: he runs for the nearest other that holds no friends.

use super::Rule;
use super::enemy_surrender::surrender;
use super::field::covering::{covering_fire, fire_covering, gun_on};
use super::firing::{Shot, fire};
use super::friendly_actions::can_act;
use super::friendly_soldier_busy::friend_confronted;
use super::movement::pace;
use super::who_is_where::{at_large, holds_friends, on_the_table, squad};
use crate::games::house_clearing::prelude::*;

const REFUGE: &str = "the nearest building without your men";

pub fn run_for_it(play: &mut Play, enemy: FigureId) -> Step<()> {
    let from = play.view().building_of(enemy);
    if !covering_fire(play, enemy)? {
        return Ok(());
    }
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

/// The buildings that he might run to.
pub fn refuges(view: &View, enemy: FigureId) -> Vec<TerrainId> {
    let from = view.state.runner(enemy).and_then(|runner| runner.from);
    only(&view.buildings(), |building| Some(building) != from && !holds_friends(view, building))
}

fn run(play: &mut Play, enemy: FigureId) -> Step<()> {
    let view = play.view();
    let (distance, is_halved) = match view.building_of(enemy) {
        // The first dash is already the half move for leaving a building.
        Some(_) => (play.numbers.enemy_exiting.first_dash * 2, true),
        None => (play.numbers.movement.normal, view.has(enemy, SUPPRESSED)),
    };
    let paces = [pace("Running", distance, is_halved)];
    let towards = |goal: &str| {
        let way = format!("{} towards {goal}", view.label(paces[0].allowance.open));
        Directions::moving(&[enemy], way)
    };

    let refuges = refuges(&view, enemy);
    if view.is_light() && !refuges.is_empty() {
        let directions = towards(REFUGE);
        let stride = Stride { pace: 0, end: Place::Unmeasured, route: None };
        dash(play, enemy, REFUGE, &stride, directions);
        return Ok(());
    }
    let Some(refuge) = view.nearest(enemy, &refuges)? else {
        return cornered(play, enemy);
    };
    if let Some(stride) = view.arrival(enemy, Goal::Building(refuge), &paces)? {
        run_into(play, enemy, refuge, &stride)?;
    } else if let Some(stride) = view.advance(enemy, refuge, &paces) {
        let (name, directions) = (view.name(refuge), towards(&view.name(refuge)));
        dash(play, enemy, &format!("{name}, {REFUGE}"), &stride, directions);
    } else {
        return cornered(play, enemy);
    }
    Ok(())
}

fn dash(play: &mut Play, enemy: FigureId, goal: &str, stride: &Stride, directions: Directions) {
    play.state.make_contact();
    play.state.turn.set_speed(enemy, Speed::Normal);
    play.referee.unmark(enemy, LOADING);
    play.referee.mark(enemy, RUNNING);
    play.referee.shift(enemy, stride.end, stride.path());
    play.referee.direct(directions);
    play.announce(enemy, &format!("runs for {goal}"), Rule::EnemyExiting);
}

/// A man who covers the building fires as he reaches its wall.
pub fn run_into(play: &mut Play, enemy: FigureId, refuge: TerrainId, stride: &Stride) -> Step<()> {
    if gun_on(&play.view(), refuge).is_none() {
        go_to_ground(play, enemy, refuge, stride.path());
        return Ok(());
    }
    let name = play.name(refuge);
    let directions = Directions::putting(&[enemy], format!("at the nearest wall of {name}"));
    dash(play, enemy, &name, stride, directions);
    if fire_covering(play, refuge, enemy)? {
        go_to_ground(play, enemy, refuge, Vec::new());
    }
    Ok(())
}

fn go_to_ground(play: &mut Play, enemy: FigureId, refuge: TerrainId, path: Vec<Point>) {
    let turn = play.view().turn();
    for runner in play.state.runners.iter_mut().filter(|runner| runner.enemy == enemy) {
        runner.arrived = Some(turn);
        runner.is_lying_low = true;
    }
    play.referee.unmark(enemy, LOADING);
    play.referee.unmark(enemy, RUNNING);
    play.referee.shift(enemy, Place::In(refuge), path);
    let spot = format!("in {}, out of sight", play.name(refuge));
    play.referee.direct(Directions::putting(&[enemy], spot));
    play.referee.mark(enemy, HIDING);
    play.announce(enemy, &format!("reaches {} and hides", play.name(refuge)), Rule::EnemyExiting);
}

fn cornered(play: &mut Play, enemy: FigureId) -> Step<()> {
    play.state.make_contact();
    let entry = play.entry(enemy, "has nowhere to go, and holds his ground", Rule::EnemyExiting);
    if play.referee.roll(Roll::on(&play.numbers.enemy_exiting.cornered, play.numbers.die, entry))?
        == Reaction::Surrenders
    {
        surrender(play, enemy, None);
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
