//! Game play: men move one at a time, and each move may call for Section 1, 2 or 4.

use super::Rule;
use super::enemy_surrender::{bring, prisoners_of};
use super::friendly_actions::can_act;
use super::movement::{Leg, full_allowance, leg_towards};
use super::section_1_approaching::{
    approach_building, explain_approach, explain_approaches, nearby_enemies_react,
    roll_approach_and_windows,
};
use super::section_2_entering::enter;
use super::section_4_leaving::leave;
use crate::games::house_clearing::prelude::*;

/// Moves men one at a time, and stops at the first contact.
pub fn move_men(play: &mut Play, men: &[FigureId], goal: Goal) -> Step<()> {
    let view = play.view();
    let does = match (goal, men.len()) {
        (Goal::Building(building), 1) => format!("makes for {}", view.name(building)),
        (Goal::Building(building), _) => format!("make for {}", view.name(building)),
        (_, 1) => "moves".into(),
        (_, _) => "move".into(),
    };
    let mut entry = Entry::new(SQUAD, format!("{} {does}", view.names(men))).rule(Rule::Movement);
    if let [man] = *men
        && let Some(leg) = leg_towards(&view, man, goal)?
    {
        entry.working =
            if leg.speed == Speed::Normal { "Normal pace" } else { "Cautious pace" }.into();
    }
    play.referee.note(entry);

    play.referee.set_party(men);
    for &man in men {
        if !play.state.step.made_contact {
            move_man(play, man, goal)?;
        }
    }
    play.referee.set_party(&[]);
    Ok(())
}

fn move_man(play: &mut Play, man: FigureId, goal: Goal) -> Step<()> {
    play.referee.mark(man, ACTED);
    let Some(intended) = leg_towards(&play.view(), man, goal)? else {
        play.state.tasks.retain(|(who, _)| *who != man);
        play.announce(man, "finds no way forward, and stays put", Rule::Movement);
        return roll_approach_and_windows(play, man);
    };
    play.state.turn.set_speed(man, intended.speed);

    nearby_enemies_react(play, man)?;
    // Being fired on may have halved his move, or stopped it.
    let leg = match (play.state.step.made_contact, can_act(&play.view(), man)) {
        (false, _) => Some(intended),
        (true, true) => leg_towards(&play.view(), man, goal)?,
        (true, false) => None,
    };
    match leg {
        Some(leg) => {
            instruct_move(play, man, goal, &leg);
            walk(play, man, &leg)
        }
        None => roll_approach_and_windows(play, man),
    }
}

/// The same words for each man of a group, so that the player is told once.
fn instruct_move(play: &mut Play, man: FigureId, goal: Goal, leg: &Leg) {
    let (view, Goal::Building(building)) = (play.view(), goal) else { return };
    let (place, distance) = (view.name(building), view.label(full_allowance(&view, man).open));
    play.referee.instruct(match leg.enters {
        Some(_) => format!("Move each man up to the wall of {place}."),
        None => format!("Move each man {distance} towards {place}, keeping him outside."),
    });
}

fn walk(play: &mut Play, man: FigureId, leg: &Leg) -> Step<()> {
    let left = play.view().building_of(man);
    play.state.turn.set_speed(man, leg.speed);
    put(play, man, leg.stride.end, leg.stride.path());
    if let Some(building) = left {
        leave(play, man, building)?;
    }
    if let Some(building) = leg.enters {
        // At the wall he is in the open for a moment, and whoever is inside has the first word.
        explain_approach(play, man, building);
        approach_building(play, man, building)?;
        nearby_enemies_react(play, man)?;
        if can_act(&play.view(), man) {
            put(play, man, Place::In(building), Vec::new());
            play.referee
                .instruct(format!("Put the men inside {}, one at a time.", play.name(building)));
            enter(play, man, building)?;
        }
    }
    explain_approaches(play, man)?;
    roll_approach_and_windows(play, man)
}

/// A guard's prisoners go where he does.
pub fn put(play: &mut Play, man: FigureId, place: Place, path: Vec<Point>) {
    play.referee.shift(man, place, path);
    for prisoner in prisoners_of(&play.view(), man) {
        bring(play, prisoner, man);
    }
}
