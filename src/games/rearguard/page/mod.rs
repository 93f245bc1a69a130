//! The rule page. Its tables and distances come from the numbers that the game is played with.

mod fighting;
mod rout;

use super::numbers::Numbers;
use crate::rulebook::RulePage;

/// A section of the page, which log entries link to.
#[derive(Clone, Copy)]
pub enum Rule {
    Aim,
    Turn,
    Arrivals,
    Pips,
    Troops,
    Moving,
    Flight,
    Pursuit,
    Shooting,
    Combat,
    Outcomes,
    Winning,
}

impl Rule {
    pub fn id(self) -> &'static str {
        self.heading().0
    }

    fn heading(self) -> (&'static str, &'static str) {
        match self {
            Self::Aim => ("aim", "The job"),
            Self::Turn => ("turn", "A turn"),
            Self::Arrivals => ("arrivals", "The cards"),
            Self::Pips => ("pips", "PIPs: rally, halt and move"),
            Self::Troops => ("troops", "The troops"),
            Self::Moving => ("moving", "Moving and contact"),
            Self::Flight => ("flight", "Fugitives"),
            Self::Pursuit => ("pursuit", "Pursuers"),
            Self::Shooting => ("shooting", "Shooting"),
            Self::Combat => ("combat", "Close combat"),
            Self::Outcomes => ("outcomes", "When an element is beaten"),
            Self::Winning => ("winning", "The end, and the score"),
        }
    }
}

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
    RulePage::new(credit, Rule::heading, sections)
}
