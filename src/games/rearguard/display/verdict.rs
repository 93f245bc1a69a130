//! The verdict, with its tallies and medals.

use super::story::ACCOUNTING;
use crate::games::rearguard::prelude::*;
use crate::games::rearguard::rules::new_units::turns_of_cards_left;
use crate::games::rearguard::rules::troops::{ap_of, is_baggage, troop_of};
use crate::games::rearguard::rules::who_is_where::{escaped_elements, in_play};
use crate::games::rearguard::rules::winning::{ap_lost, ap_saved, has_won, result_in_words};

pub fn verdict(view: &View, cause: Cause) -> Verdict {
    let needed = view.numbers.winning_score();
    let (winner, outcome) = match has_won(view) {
        true => (ARMY, "The army will fight again".into()),
        false => (PURSUIT, format!("It takes {needed} for the army to fight again")),
    };
    let tallies = [
        ("AP saved", ap_saved(view)),
        ("AP destroyed", ap_lost(view, ARMY)),
        ("AP left behind", ap_of(view, &in_play(view, ARMY))),
        ("Enemy AP slain", ap_lost(view, PURSUIT)),
        ("Turns", view.turn()),
    ];
    let tallies = tallies.map(|(name, count)| (name.into(), count.to_string()));
    Verdict {
        points: Some(ap_saved(view)),
        tallies: tallies.into_iter().chain(ACCOUNTING.loss_tallies(view)).collect(),
        medals: medals(view, cause),
        ..Verdict::new(winner, result_in_words(view), format!("{}. {outcome}.", cause.in_words()))
    }
}

fn medals(view: &View, cause: Cause) -> Vec<Medal> {
    let waggons = only(&escaped_elements(view), |it| is_baggage(view, it)).len();
    let has_every_waggon = waggons > 0 && waggons == usize::from(view.numbers.deployment.baggage);
    let has_slain_it = view.fallen(PURSUIT).any(|enemy| troop_of(view, enemy) == Troop::Dragon);
    let is_last_over = cause == Cause::EvalonLeft
        && in_play(view, ARMY).is_empty()
        && turns_of_cards_left(view) == 0;
    let medals = [
        (has_every_waggon, "Every Pot and Pan", "Saved all the baggage"),
        (has_slain_it, "Dragonsbane", "Slew the Dragon"),
        (is_last_over, "Last Over the Bridge", "Waited for every card, and left nobody behind"),
    ];
    let earned = medals.into_iter().filter(|(is_earned, ..)| *is_earned);
    earned
        .map(|(_, name, citation)| Medal { name: name.into(), citation: citation.into() })
        .collect()
}
