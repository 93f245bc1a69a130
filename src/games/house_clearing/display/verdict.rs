//! The result, in words.

use super::story::ACCOUNTING;
use crate::games::house_clearing::prelude::*;
use crate::games::house_clearing::rules::victory_or_defeat::{Grade, faces, loose_ends, missed};
use crate::games::house_clearing::rules::who_is_where::prisoners;

pub fn verdict(view: &View, ending: &Ending) -> Verdict {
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
        opened: [("The pile", &ending.pile), ("Set aside, and not counted", &ending.set_aside)]
            .into_iter()
            .filter(|(_, cards)| !cards.is_empty())
            .map(|(name, cards)| (name.into(), faces(view, cards)))
            .collect(),
        ..Verdict::new(
            grade.winner(),
            grade.headline(),
            format!("{}. {outcome}.", ending.cause.in_words()),
        )
    }
}

fn tallies(view: &View) -> Vec<(String, String)> {
    let [ours, theirs] = ACCOUNTING.loss_tallies(view);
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
