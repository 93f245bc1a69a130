//! The rule page. Its tables and distances come from the numbers that the game is played with.

mod close_quarters;
mod combat;
mod outline;

use super::numbers::Numbers;
use crate::rulebook::RulePage;

/// A section of the page, which log entries link to.
#[derive(Clone, Copy)]
pub enum Rule {
    Scenarios,
    Turn,
    Actions,
    Leaders,
    Groups,
    Moving,
    Fire,
    Targets,
    Simultaneous,
    Teams,
    Wounds,
    Nerve,
    Grenades,
    Assault,
    Melee,
    Hidden,
}

impl Rule {
    pub fn id(self) -> &'static str {
        self.heading().0
    }

    fn heading(self) -> (&'static str, &'static str) {
        match self {
            Self::Scenarios => ("scenarios", "Winning"),
            Self::Turn => ("turn", "A turn"),
            Self::Actions => ("actions", "What things cost"),
            Self::Leaders => ("leaders", "Leaders and command"),
            Self::Groups => ("groups", "Groups"),
            Self::Moving => ("moving", "Moving"),
            Self::Fire => ("fire", "Firing"),
            Self::Targets => ("targets", "Spotting and choosing a target"),
            Self::Simultaneous => ("simultaneous", "Fire at a man on the move"),
            Self::Teams => ("teams", "Weapon teams"),
            Self::Wounds => ("wounds", "Wounds"),
            Self::Nerve => ("nerve", "Suppression and rout"),
            Self::Grenades => ("grenades", "Grenades"),
            Self::Assault => ("assault", "Close assault"),
            Self::Melee => ("melee", "Close combat"),
            Self::Hidden => ("hidden", "A hidden defence"),
        }
    }
}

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
    RulePage::new(credit, Rule::heading, sections)
}
