//! The rule page. Its tables and distances come from the numbers that the game is played with.

mod buildings;
mod combat;
mod outline;

use super::numbers::Numbers;
use super::rules::Rule;
use crate::rulebook::prelude::*;

pub fn rule_page(numbers: &Numbers) -> RulePage {
    let sections = [
        (Rule::Aim, outline::aim()),
        (Rule::Pile, outline::pile(numbers)),
        (Rule::Turn, outline::turn()),
        (Rule::Moving, outline::moving(numbers)),
        (Rule::Approach, buildings::approach(numbers)),
        (Rule::Windows, buildings::windows(numbers)),
        (Rule::Entering, buildings::entering(numbers)),
        (Rule::Indoors, buildings::indoors(numbers)),
        (Rule::Searching, buildings::searching(numbers)),
        (Rule::Leaving, buildings::leaving(numbers)),
        (Rule::Runners, combat::runners(numbers)),
        (Rule::Prisoners, combat::prisoners(numbers)),
        (Rule::Fire, combat::fire(numbers)),
        (Rule::HandToHand, combat::hand_to_hand(numbers)),
        (Rule::Winning, outline::winning()),
        (Rule::Clock, outline::clock(numbers)),
    ];
    let credit = "After an article by Pete Jones Jnr in Lone Warrior 135 (Solo Wargamers \
                 Association, 2001). The game is his; its name here and these words are ours.";
    RulePage::new(credit, |rule: Rule| (rule.id(), rule.name()), sections)
}

fn cm(length: Length) -> String {
    Units::Centimetres.label(length)
}
