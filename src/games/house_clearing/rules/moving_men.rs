//! Game play: men move one at a time, and each move may call for Section 1, 2 or 4.

use super::Rule;
use super::enemy_surrender::prisoners_of;
use super::field::shares::may_be_held;
use super::field::storming::search_as_they_storm;
use super::friendly_actions::can_act;
use super::movement::{Course, Leg, leg_towards, paces, speeds};
use super::section_1_approaching::approach;
use super::section_1_windows::{close_windows_react, windows_react};
use super::section_2_entering::{enter, go_inside};
use super::section_4_leaving::leave;
use crate::games::house_clearing::prelude::*;

/// Moves men one at a time, and stops at the first contact.
pub fn move_men(play: &mut Play, men: &[FigureId], course: Course) -> Step<()> {
    let view = play.view();
    let does = match (course.goal, men.len()) {
        (Goal::Building(building), count)
            if course.pace == ChosenPace::Storm && may_be_held(&view, building) =>
        {
            format!("{} {}", agreeing(count, "runs to storm", "run to storm"), view.name(building))
        }
        (Goal::Building(building), 1) => format!("makes for {}", view.name(building)),
        (Goal::Building(building), _) => format!("make for {}", view.name(building)),
        (_, 1) => "moves".into(),
        (_, _) => "move".into(),
    };
    let mut entry = Entry::new(SQUAD, format!("{} {does}", view.names(men))).rule(Rule::Movement);
    let speed = match (men, course.pace.speeds()) {
        (&[man], _) => leg_towards(&view, man, course)?.map(|leg| leg.speed),
        (_, &[speed]) if men.iter().all(|&man| speeds(&view, man, course.pace) == [speed]) => {
            Some(speed)
        }
        _ => None,
    };
    if let Some(speed) = speed {
        entry.working = if speed == Speed::Normal { "Normal pace" } else { "Cautious pace" }.into();
    }
    play.referee.note(entry);

    play.referee.set_party(men);
    play.state.step.is_storming = course.pace == ChosenPace::Storm;
    for &man in men {
        if !play.state.step.made_contact {
            move_man(play, man, course)?;
        }
    }
    play.referee.set_party(&[]);
    search_as_they_storm(play, men)
}

fn move_man(play: &mut Play, man: FigureId, course: Course) -> Step<()> {
    play.referee.mark(man, ACTED);
    let Some(intended) = leg_towards(&play.view(), man, course)? else {
        play.state.drop_task(man);
        play.state.is_finishing_the_walk = false;
        play.announce(man, "finds no way forward, and stays put", Rule::Movement);
        return windows_react(play, man);
    };
    play.state.turn.set_speed(man, intended.speed);

    close_windows_react(play, man)?;
    // Being fired on may have halved his move, or stopped it.
    let leg = match (play.state.step.made_contact, can_act(&play.view(), man)) {
        (false, _) => Some(intended),
        (true, true) => leg_towards(&play.view(), man, course)?,
        (true, false) => None,
    };
    if let Some(leg) = leg {
        let way = directions(&play.view(), man, course, &leg);
        walk(play, man, &leg, way)?;
    }
    windows_react(play, man)
}

/// The same for each man of a group, so that they share a sentence.
fn directions(view: &View, man: FigureId, course: Course, leg: &Leg) -> Option<Directions> {
    let paces = view.is_real_table().then(|| paces(view, man, course.pace, false))?;
    if let Some(building) = leg.enters {
        let spot = format!("at the nearest wall of {}", view.name(building));
        return Some(Directions::putting(&[man], spot));
    }
    let distance = view.label(paces.get(leg.stride.pace)?.allowance.open);
    let out = view.building_of(man).map(|left| format!("out of {} and ", view.name(left)));
    let way = match course.goal {
        Goal::Building(goal) => format!("{distance} towards {}, staying outside", view.name(goal)),
        Goal::Spot(_) | Goal::OpenGround => format!("up to {distance} as you choose"),
    };
    Some(Directions::moving(&[man], out.unwrap_or_default() + &way))
}

/// One man's move, and each section that it calls for.
pub fn walk(play: &mut Play, man: FigureId, leg: &Leg, way: Option<Directions>) -> Step<()> {
    // In a village that is known to be empty, no roll could matter.
    let rolls = !play.state.is_finishing_the_walk;
    let left = play.view().building_of(man);
    play.state.turn.set_speed(man, leg.speed);
    play.referee.unmark(man, COVERING);
    play.referee.shift(man, leg.stride.end, leg.stride.path());
    way.into_iter().for_each(|way| play.referee.direct(way));
    bring_his_prisoners(play, man);
    if rolls {
        left.map_or(Ok(()), |building| leave(play, man, building))?;
        approach(play, man, leg.enters)?;
    }

    let Some(building) = leg.enters else { return Ok(()) };
    // At the wall he is in the open for a moment, and whoever is at a window has the first word.
    close_windows_react(play, man)?;
    if can_act(&play.view(), man) {
        put(play, man, Place::In(building));
        if play.state.field.is_some() && !play.view().has(building, ENTERED) {
            play.referee.add(man, FIRST_INTO, 1);
        }
        go_inside(play, building);
        if rolls {
            enter(play, man, building)?;
        }
    }
    Ok(())
}

pub fn put(play: &mut Play, man: FigureId, place: Place) {
    play.referee.shift(man, place, Vec::new());
    bring_his_prisoners(play, man);
}

fn bring_his_prisoners(play: &mut Play, guard: FigureId) {
    for prisoner in prisoners_of(&play.view(), guard) {
        let place = play.view().beside(prisoner, guard);
        play.referee.shift(prisoner, place, Vec::new());
        if place == Place::Unmeasured {
            let spot = format!("beside {}", play.name(guard));
            play.referee.direct(Directions::putting(&[prisoner], spot));
        }
    }
}
