//! The rule page. Its tables and distances come from the numbers that the game is played with.

mod combat;
mod outline;

use super::numbers::{Inches, Numbers};
use crate::geometry::Units;
use crate::rulebook::RulePage;

/// A section of the page, which log entries link to.
#[derive(Clone, Copy)]
pub enum Rule {
    Battle,
    Bound,
    Moving,
    ChosenUnits,
    Fire,
    Losses,
    Morale,
    Support,
    Reaction,
    Assault,
    Markers,
    Winning,
}

impl Rule {
    pub fn id(self) -> &'static str {
        self.heading().0
    }

    fn heading(self) -> (&'static str, &'static str) {
        match self {
            Self::Battle => ("battle", "The battle"),
            Self::Bound => ("bound", "A bound"),
            Self::Moving => ("moving", "Moving: phases (a) and (b)"),
            Self::ChosenUnits => ("chosen-units", "Chosen units: phase (c)"),
            Self::Fire => ("fire", "Firing, and phase (d)"),
            Self::Losses => ("losses", "Loss points and levels"),
            Self::Morale => ("morale", "Morale and falling back"),
            Self::Support => ("support", "Artillery and aircraft: phase (e)"),
            Self::Reaction => ("reaction", "Reaction orders: phase (f)"),
            Self::Assault => ("assault", "Close assault: phase (g)"),
            Self::Markers => ("markers", "Casualty markers: phase (h)"),
            Self::Winning => ("winning", "Winning"),
        }
    }
}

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
    RulePage::new(credit, Rule::heading, sections)
}

fn inches(distance: Inches) -> String {
    Units::Inches.label(distance.length())
}
