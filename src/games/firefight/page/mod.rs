//! The rule page. Its tables and distances come from the numbers that the game is played with.

mod close_quarters;
mod combat;
mod outline;

use super::numbers::Numbers;
use super::rules::Rule;
use crate::rulebook::prelude::*;

pub fn rule_page(numbers: &Numbers) -> RulePage {
    let sections = [
        (Rule::Scenarios, outline::scenarios(numbers)),
        (Rule::Turn, outline::turn()),
        (Rule::Actions, outline::actions(numbers)),
        (Rule::Leaders, outline::leaders(numbers)),
        (Rule::Groups, outline::groups()),
        (Rule::Moving, outline::moving(numbers)),
        (Rule::Fire, combat::fire(numbers)),
        (Rule::Targets, combat::targets(numbers)),
        (Rule::Simultaneous, combat::simultaneous()),
        (Rule::Teams, combat::teams(numbers)),
        (Rule::Wounds, combat::wounds(numbers)),
        (Rule::Nerve, combat::nerve(numbers)),
        (Rule::Grenades, close_quarters::grenades(numbers)),
        (Rule::Assault, close_quarters::assault(numbers)),
        (Rule::Melee, close_quarters::melee(numbers)),
        (Rule::Hidden, outline::hidden(numbers)),
    ];
    let credit = "After a set of WW2 action-point skirmish rules published on the web by an author whom \
                 we have not been able to identify. The game is theirs; its name here and these \
                 words are ours.";
    RulePage::new(credit, |rule: Rule| (rule.id(), rule.name()), sections)
}
