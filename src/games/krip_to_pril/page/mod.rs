//! The rule page. Its tables and distances come from the numbers that the game is played with.

mod combat;
mod outline;

use super::numbers::{Inches, Numbers};
use super::rules::Rule;
use crate::rulebook::prelude::*;

pub fn rule_page(numbers: &Numbers) -> RulePage {
    let sections = [
        (Rule::Battle, outline::battle(numbers)),
        (Rule::Bound, outline::bound(numbers)),
        (Rule::Moving, outline::moving(numbers)),
        (Rule::ChosenUnits, outline::chosen_units(numbers)),
        (Rule::Fire, combat::fire(numbers)),
        (Rule::Losses, combat::losses(numbers)),
        (Rule::Morale, combat::morale(numbers)),
        (Rule::Support, combat::support(numbers)),
        (Rule::Reaction, outline::reaction(numbers)),
        (Rule::Assault, combat::assault(numbers)),
        (Rule::Markers, combat::markers(numbers)),
        (Rule::Winning, outline::winning(numbers)),
    ];
    let credit = "After a battle report by Wally Simon in PW Review, March 2000. The game is his; \
                 its name here and these words are ours.";
    RulePage::new(credit, |rule: Rule| (rule.id(), rule.name()), sections)
}

fn inches(distance: Inches) -> String {
    Units::Inches.label(distance.length())
}
