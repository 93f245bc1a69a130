//! The rule page. Its tables and distances come from the numbers that the game is played with.

mod fighting;
mod rout;

use super::numbers::Numbers;
use super::rules::Rule;
use crate::named::Named;
use crate::rulebook::RulePage;

pub fn rule_page(numbers: &Numbers) -> RulePage {
    let sections = [
        (Rule::Aim, rout::aim(numbers)),
        (Rule::Turn, rout::turn()),
        (Rule::Arrivals, rout::arrivals(numbers)),
        (Rule::Pips, rout::pip_costs(numbers)),
        (Rule::Troops, fighting::troop_types(numbers)),
        (Rule::Moving, fighting::moving()),
        (Rule::Flight, rout::flight()),
        (Rule::Pursuit, rout::pursuit()),
        (Rule::Shooting, fighting::shooting(numbers)),
        (Rule::Combat, fighting::combat(numbers)),
        (Rule::Outcomes, fighting::outcomes(numbers)),
        (Rule::Winning, rout::winning(numbers)),
    ];
    let credit = "After an article in Lone Warrior 120 (Solo Wargamers Association, 1997), \
                 a scenario for the Wargames Research Group’s Hordes of the Things. Only the part \
                 of those rules that these fourteen types need is here, from reference sheets and \
                 memory: it is no substitute for the rulebook. These words are ours.";
    RulePage::new(credit, |rule: Rule| (rule.id(), rule.name()), sections)
}
