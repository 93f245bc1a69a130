//! The scenarios' own business: holding the centre, leaving by the far edge, and the officer.

use super::Rule;
use super::movement::put;
use super::out_of_action::end_lull;
use super::real_table::edge_of;
use super::stretcher_cases::load_of;
use super::table::from_own_edge;
use super::who_is_where::{able_men, kit_of, men_of};
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;

/// The Allies who have left by the far edge, and the casualties who have been brought in.
pub fn safely_away(view: &View) -> Vec<FigureId> {
    view.in_action(ALLIES).filter(|&man| view.has(man, ESCAPED)).collect()
}

/// The German who must be got: the senior officer, or failing one the first man.
pub fn wanted_officer(view: &View) -> Option<FigureId> {
    let germans = || view.figures().filter(|figure| figure.side == GERMANS).map(|f| f.id);
    let officer = germans().find(|&man| kit_of(view, man).role == Role::Officer);
    officer.or(germans().next()).filter(|_| view.state.terms.scenario == Scenario::Officer)
}

/// By geometry alone.
pub fn is_in_the_centre(view: &View, man: FigureId) -> bool {
    let centre = Position::Spot(view.table().centre());
    view.ground().range(view.position(man), centre) <= view.numbers.scenarios.zone
}

/// Whether there is a place where it would count for this man to end a turn.
pub fn has_an_objective(view: &View, man: FigureId) -> bool {
    match view.state.terms.scenario {
        Scenario::Centre => true,
        Scenario::Breakthrough => view[man].side == ALLIES,
        Scenario::Wounded => view.has(man, CARRYING),
        Scenario::Meeting | Scenario::Attack | Scenario::Officer => false,
    }
}

/// That place: "within 4 in of the centre".
pub fn objective_in_words(view: &View) -> String {
    let place = match view.state.terms.scenario {
        Scenario::Breakthrough => format!("{} edge", edge_of(GERMANS)),
        Scenario::Wounded => format!("{} edge", edge_of(ALLIES)),
        _ => "centre".into(),
    };
    format!("within {} of the {place}", view.label(view.numbers.scenarios.zone))
}

/// At the end of a turn. The light umpire goes by what it has been told of each man's last move.
pub fn score_objectives(play: &mut Play) -> Step<()> {
    let view = play.view();
    match play.state.terms.scenario {
        Scenario::Centre => score_the_centre(play)?,
        Scenario::Breakthrough => {
            for man in at_the_edge(&view, &able_men(&view, ALLIES), GERMANS)? {
                put(play, man, Place::Away, Vec::new());
                bring_to_safety(play, man, "is through, and leaves the table");
            }
        }
        Scenario::Wounded => {
            let bearers = only(&men_of(&view, ALLIES), |man| load_of(&view, man).is_some());
            for man in at_the_edge(&view, &bearers, ALLIES)? {
                let Some(casualty) = load_of(&play.view(), man) else { continue };
                play.referee.unmark(man, CARRYING);
                play.referee.unmark(man, AT_OBJECTIVE);
                bring_to_safety(play, casualty, "has been brought in");
            }
        }
        Scenario::Meeting | Scenario::Attack | Scenario::Officer => {}
    }
    Ok(())
}

/// Those of some men who are in the zone along a side's own edge.
fn at_the_edge(view: &View, men: &[FigureId], side: Side) -> Step<Vec<FigureId>> {
    let zone = view.numbers.scenarios.zone;

    let whose = if side == ALLIES { "Allied" } else { "German" };
    let reported = only(men, |man| view.has(man, AT_OBJECTIVE));
    view.granting(reported, || {
        view.which_are(
            &format!("edge:{whose}"),
            (men, &[]),
            &|man| from_own_edge(view.table(), side, view.centre_of(man)) <= zone,
            &|| objective_in_words(view),
        )
    })
}

fn bring_to_safety(play: &mut Play, man: FigureId, does: &str) {
    play.referee.mark(man, ESCAPED);
    play.referee.note(play.entry(man, does, Rule::Scenarios).weight(Weight::TurningPoint));
    end_lull(play, man);
}

fn score_the_centre(play: &mut Play) -> Step<()> {
    let Some(side) = holder_of_the_centre(&play.view())? else {
        play.state.centre = play.state.centre.map(|(last_holder, _)| (last_holder, 0));
        return Ok(());
    };
    let so_far = play.state.centre.filter(|(holder, _)| *holder == side).map_or(0, |held| held.1);
    let turns = so_far.saturating_add(1);
    play.state.centre = Some((side, turns));
    let entry = Entry::new(side, format!("{} hold the centre", side_name(side)))
        .result(format!("{turns} of {} turns", play.numbers.scenarios.turns_to_hold))
        .kind(EntryKind::Progress);
    play.referee.note(entry.rule(Rule::Scenarios).weight(Weight::Notable));
    Ok(())
}

fn holder_of_the_centre(view: &View) -> Step<Option<Side>> {
    let men = Side::BOTH.map(|side| only(&men_of(view, side), |man| !view.has(man, ROUTING)));
    let [allies, germans] = &men;
    let is_there = |men: &[FigureId]| {
        men.iter().any(|&man| {
            if view.is_light() { view.has(man, AT_OBJECTIVE) } else { is_in_the_centre(view, man) }
        })
    };
    let measure = || match (is_there(allies), is_there(germans)) {
        (true, false) => ALLIES as usize,
        (false, true) => GERMANS as usize,
        _ => Side::BOTH.len(),
    };
    if view.is_light() {
        return Ok(Side::BOTH.get(measure()).copied());
    }
    let title = format!("Who has men, not routing, {}?", objective_in_words(view));
    let choices = ["Only the Allies", "Only the Germans", "Both, or neither"];
    let wording = || (title, choices.map(Into::into).into());
    Ok(Side::BOTH.get(view.which_one("centre", &men.concat(), measure, wording)?).copied())
}
