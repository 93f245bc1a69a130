//! The result, in words.

use super::story::ACCOUNTING;
use super::tour::roll_of_honour;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::field::missions::{is_cleared, objectives};
use crate::games::house_clearing::rules::field::time::turn_here;
use crate::games::house_clearing::rules::tour::section::{is_dead, section_name, served};
use crate::games::house_clearing::rules::victory_or_defeat::{Grade, faces, loose_ends, missed};
use crate::games::house_clearing::rules::who_is_where::{at_large, fallen, prisoners};

pub fn verdict(view: &View, ending: &Ending) -> Verdict {
    match (&view.state.tour, view.state.field) {
        (Some(tour), _) => of_a_tour(view, tour),
        (None, Some(field)) => of_a_mission(view, ending, field),
        (None, None) => as_printed(view, ending),
    }
}

fn of_a_tour(view: &View, tour: &Tour) -> Verdict {
    let (merits, needed) = (tour.merits(), tour.merits_needed(view.numbers));
    let won = tour.road.iter().filter(|milepost| milepost.merits > 0).count();
    let dead = only(&served(view), |man| is_dead(view, man)).len();
    let (winner, headline) = match merits >= needed {
        true if merits >= tour.merits_for_distinction(view.numbers) => {
            (SQUAD, "Victory: a distinguished tour")
        }
        true => (SQUAD, "Victory: a good tour"),
        false => (ENEMY, "Defeat: the tour falls short"),
    };
    let reason = format!(
        "{} won {} of {}. It earned {}, and needed {needed}.",
        capitalised(section_name(view)),
        spelt(won),
        in_words(tour.road.len(), "village", "villages"),
        counted(merits.into(), "merit", "merits"),
    );
    let medals = [
        (dead == 0, "Everyone Home", "Won with nobody killed"),
        (won == tour.road.len(), "Clean Sweep", "Won every village"),
    ];
    let earned = medals.into_iter().filter(|&(is_earned, ..)| is_earned && winner == SQUAD);
    let [ours, theirs] = loss_tallies(view);
    Verdict {
        tallies: vec![
            ("Merits".into(), merits.to_string()),
            ours,
            ("Of whom killed".into(), dead.to_string()),
            theirs,
        ],
        medals: earned
            .map(|(_, name, citation)| Medal { name: name.into(), citation: citation.into() })
            .collect(),
        roll_of_honour: roll_of_honour(view),
        ..Verdict::new(winner, headline, reason)
    }
}

fn of_a_mission(view: &View, ending: &Ending, field: Field) -> Verdict {
    let grade = Grade::of(view, ending);
    let left = only(&objectives(view), |building| !is_cleared(view, building));
    let left: Vec<String> = left.into_iter().map(|building| view.name(building)).collect();
    let spare = usize::from(u16::from(field.dusk).saturating_sub(turn_here(view)));
    let at_large = at_large(view);
    let outcome = match (ending.cause, field.mission) {
        _ if grade.winner() == SQUAD && spare == 0 => "The light was going".into(),
        _ if grade.winner() == SQUAD => {
            format!("You had {} of daylight left", in_words(spare, "turn", "turns"))
        }
        (Cause::SquadLost, _) => "The village stays in enemy hands".into(),
        (_, Mission::Officer) => "He was wanted alive, and under guard".into(),
        _ if !left.is_empty() => format!("You had yet to clear {}", listed(&left, "and")),
        _ if at_large.is_empty() => "The attack was not yet spent".into(),
        _ => {
            let verb = agreeing(at_large.len(), "was", "were");
            format!("{} {verb} still at large", view.names(&at_large))
        }
    };
    let has_everyone = grade.winner() == SQUAD && fallen(view, SQUAD).is_empty();
    let medal = Medal { name: "Everyone Home".into(), citation: "Won without losing a man".into() };
    Verdict {
        tallies: tallies(view),
        medals: Vec::from_iter(has_everyone.then_some(medal)),
        opened: opened(view, ending),
        ..Verdict::new(
            grade.winner(),
            grade.headline(),
            format!("{}. {outcome}.", ending.cause.in_words()),
        )
    }
}

fn opened(view: &View, ending: &Ending) -> Vec<(String, Vec<CardFace>)> {
    let piles = [("The pile", &ending.pile), ("Set aside, and not counted", &ending.set_aside)];
    let piles = piles.into_iter().filter(|(_, cards)| !cards.is_empty());
    piles.map(|(name, cards)| (name.into(), faces(view, cards))).collect()
}

fn as_printed(view: &View, ending: &Ending) -> Verdict {
    let mut failures = loose_ends(view);
    let (grade, missed) = (Grade::of(view, ending), missed(ending));
    if missed > 0 {
        failures
            .push(format!("{} still in the pile", counted(missed, "enemy was", "enemies were")));
    }
    let outcome = match failures.as_slice() {
        _ if ending.cause == Cause::SquadLost => "The village stays in enemy hands".into(),
        [] => "No enemy was left in the pile".into(),
        [only] if missed > 0 => {
            format!("You took every building, but {only}, and that loses the game")
        }
        _ => capitalised(&failures.join("; ")),
    };
    Verdict {
        tallies: tallies(view),
        medals: if grade.winner() == SQUAD { medals(view) } else { Vec::new() },
        opened: opened(view, ending),
        ..Verdict::new(
            grade.winner(),
            grade.headline(),
            format!("{}. {outcome}.", ending.cause.in_words()),
        )
    }
}

/// A game can end with some of the enemy never found.
fn loss_tallies(view: &View) -> [(String, String); 2] {
    let [ours, (name, theirs)] = ACCOUNTING.loss_tallies(view);
    [ours, (name, format!("{theirs} found"))]
}

fn tallies(view: &View) -> Vec<(String, String)> {
    let [ours, theirs] = loss_tallies(view);
    let prisoners = ("Of whom prisoners".into(), prisoners(view).len().to_string());
    vec![("Turns".into(), view.turn().to_string()), ours, theirs, prisoners]
}

fn medals(view: &View) -> Vec<Medal> {
    let swift = view.numbers.ours.swift_medal.last_turn(view.buildings().len());
    let medals = [
        (view.fallen(SQUAD).count() == 0, "Everyone Home", "Won without losing a man".into()),
        (usize::from(view.turn()) <= swift, "Swift Sweep", format!("Won by turn {swift}")),
    ];
    let earned = medals.into_iter().filter(|(is_earned, ..)| *is_earned);
    earned.map(|(_, name, citation)| Medal { name: name.into(), citation }).collect()
}
