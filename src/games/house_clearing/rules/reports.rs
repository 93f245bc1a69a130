//! Ours: with the light umpire the player moves his men, and reports what calls for a section.
//!
//! Whatever else that implies is done first, such as coming out of another building or waiting
//! for the next turn. Like a standing order, a report lapses at contact.

use super::Rule;
use super::drawing_cards::could_hold_a_surprise;
use super::field::storming::search_as_they_storm;
use super::friendly_actions::{can_act, check_able};
use super::movement::Leg;
use super::moving_men::walk;
use super::section_1_approaching::{approach_building, is_unrolled};
use super::section_1_windows::{close_windows_react, windows_react};
use super::section_3_searching::{check_worth_searching, search};
use super::who_is_where::holds_friends;
use crate::games::house_clearing::prelude::*;

/// What has to happen next, if a report is to be true.
pub enum Stage {
    /// These men leave the other buildings that they are in.
    ComeOut(Vec<FigureId>),
    NextTurn,
    Act,
}

/// Those of the report's men who could do what it says, and its next stage.
pub fn check_report(view: &View, report: &Report) -> Step<(Vec<FigureId>, Stage)> {
    let (deed, building, name) = (report.deed, report.building, view.name(report.building));
    let is_done_inside = matches!(deed, Deed::Search | Deed::Leave);
    let men = only(&report.men, |man| (view.building_of(man) == Some(building)) == is_done_inside);
    if deed == Deed::Search {
        check_worth_searching(view, building)?;
    }
    match deed {
        Deed::Approach if holds_friends(view, building) => return refuse(Refused::Held(name)),
        Deed::Approach if view.count(building, SMOKE) > 0 => return refuse(Refused::InSmoke(name)),
        Deed::Approach if !could_hold_a_surprise(view, building) => {
            return refuse(Refused::NothingThere(name));
        }

        _ if men.is_empty() && is_done_inside => return refuse(Refused::NobodyInside(name)),
        _ if men.is_empty() => return refuse(Refused::AllInside(name)),
        _ => {}
    }
    let men = those_who(&men, Refused::Nobody, &|man| {
        check_able(view, man)?;
        if deed == Deed::Search {
            check_lacks(view, man, GUARDING, Refused::Guarding)
        } else {
            Ok(())
        }
    })?;

    let have_acted = |men: &[FigureId]| men.iter().any(|&man| view.has(man, ACTED));
    let elsewhere =
        only(&men, |man| !is_done_inside && deed != Deed::Storm && view.building_of(man).is_some());
    let must_wait = match deed {
        _ if !elsewhere.is_empty() => have_acted(&elsewhere),
        Deed::Approach => !is_unrolled(view, building),
        Deed::Search => have_acted(&men) || view.state.turn.searched.contains(&building),
        Deed::Enter | Deed::Storm | Deed::Leave => have_acted(&men),
    };
    let stage = match () {
        _ if must_wait => Stage::NextTurn,
        _ if elsewhere.is_empty() => Stage::Act,
        _ => Stage::ComeOut(elsewhere),
    };
    Ok((men, stage))
}

/// Takes the report in hand one stage on. Says whether the turn must end first.
pub fn follow_the_report(play: &mut Play) -> Step<bool> {
    let Some(report) = play.state.report.clone() else { return Ok(false) };
    match unless_refused(check_report(&play.view(), &report))? {
        Ok((_, Stage::NextTurn)) => return Ok(true),
        Ok((_, Stage::ComeOut(men))) => move_in_turn(play, &men, None)?,
        Ok((men, Stage::Act)) => {
            play.state.report = None;
            act(play, Report { men, ..report })?;
        }
        Err(_) => play.state.report = None,
    }
    Ok(false)
}

fn act(play: &mut Play, Report { deed, building, men }: Report) -> Step<()> {
    play.state.step.in_sight_of = Some(building);
    play.state.step.close_to = (!matches!(deed, Deed::Search | Deed::Leave)).then_some(building);
    play.state.step.is_storming = deed == Deed::Storm;
    match deed {
        Deed::Approach => approach(play, &men, building),
        Deed::Enter => move_in_turn(play, &men, Some(building)),
        Deed::Storm => {
            move_in_turn(play, &men, Some(building))?;
            search_as_they_storm(play, &men)
        }
        Deed::Search => search(play, building, &men),
        Deed::Leave => move_in_turn(play, &men, None),
    }
}

/// It spends nobody's action, since the same move may yet take him inside.
fn approach(play: &mut Play, men: &[FigureId], building: TerrainId) -> Step<()> {
    for man in only(men, |man| play.view()[man].place != Place::Unmeasured) {
        play.referee.shift(man, Place::Unmeasured, Vec::new());
    }
    close_windows_react(play, men[0])?;
    approach_building(play, men, building)
}

/// Into a building or out into the open, one man at a time until contact.
fn move_in_turn(play: &mut Play, men: &[FigureId], enters: Option<TerrainId>) -> Step<()> {
    let view = play.view();
    let does = match enters {
        Some(building) => {
            format!("{} to go into {}", agreeing(men.len(), "starts", "start"), view.name(building))
        }
        None => format!("{} to come out", agreeing(men.len(), "starts", "start")),
    };
    play.referee
        .note(Entry::new(SQUAD, format!("{} {does}", view.names(men))).rule(Rule::Movement));

    // The pace is only where the switch of any shot starts.
    let is_careful = enters.is_some() && !play.state.step.is_storming;
    let speed = if is_careful { Speed::Cautious } else { Speed::Normal };
    let leg =
        Leg { stride: Stride { pace: 0, end: Place::Unmeasured, route: None }, speed, enters };
    for &man in men {
        if play.state.step.made_contact {
            break;
        }
        play.referee.mark(man, ACTED);
        play.state.turn.set_speed(man, speed);
        close_windows_react(play, man)?;
        if can_act(&play.view(), man) {
            walk(play, man, &leg, None)?;
        }
        windows_react(play, man)?;
    }

    let view = play.view();
    let stopped = only(men, |man| !view[man].removed && view[man].place != leg.end());
    if !stopped.is_empty() {
        let (names, side) =
            (view.each_name(&stopped), if enters.is_some() { "outside" } else { "inside" });
        play.referee.instruct(format!("Contact: leave {} {side} for now.", listed(&names, "and")));
    }
    Ok(())
}
