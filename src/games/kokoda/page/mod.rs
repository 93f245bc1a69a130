//! The rule page. Its tables come from the numbers that the game is played with.

mod battle;
mod campaign;

use super::numbers::Numbers;
use super::rules::Rule;
use crate::rulebook::prelude::*;

pub fn rule_page(numbers: &Numbers) -> RulePage {
    let sections = [
        (Rule::Track, campaign::track()),
        (Rule::Effectiveness, campaign::effectiveness(numbers)),
        (Rule::Squads, campaign::squads(numbers)),
        (Rule::Missions, campaign::missions(numbers)),
        (Rule::Deck, battle::deck()),
        (Rule::Moving, battle::moving(numbers)),
        (Rule::Shooting, battle::shooting(numbers)),
        (Rule::HandToHand, battle::hand_to_hand()),
        (Rule::Prisoners, battle::prisoners()),
        (Rule::Casualties, campaign::casualties(numbers)),
        (Rule::Recovery, campaign::recovery(numbers)),
        (Rule::Vehicles, battle::vehicles()),
        (Rule::RealTable, battle::real_table()),
    ];
    let credit = "After “The Kokoda Trail” by Kevin White in Lone Warrior 150 (Solo Wargamers \
                 Association, 2005). The game is his; these words and the mission rules are ours.";
    RulePage::new(credit, |rule: Rule| (rule.id(), rule.name()), sections)
}
