//! The rule page. Its tables and distances come from the numbers that the game is played with.

mod buildings;
mod combat;
mod outline;

use super::numbers::Numbers;
use crate::geometry::{Length, Units};
use crate::rulebook::RulePage;

/// A section of the page, which log entries link to.
#[derive(Clone, Copy)]
pub enum Rule {
    Aim,
    Pile,
    Turn,
    Moving,
    Approach,
    Windows,
    Entering,
    Indoors,
    Searching,
    Leaving,
    Runners,
    Prisoners,
    Fire,
    HandToHand,
    Winning,
    Clock,
}

impl Rule {
    pub fn id(self) -> &'static str {
        self.heading().0
    }

    fn heading(self) -> (&'static str, &'static str) {
        match self {
            Self::Aim => ("aim", "The job"),
            Self::Pile => ("pile", "The pile"),
            Self::Turn => ("turn", "A turn"),
            Self::Moving => ("moving", "Moving and seeing"),
            Self::Approach => ("approach", "Coming near a building"),
            Self::Windows => ("windows", "An enemy at a window"),
            Self::Entering => ("entering", "Going in"),
            Self::Indoors => ("indoors", "An enemy in the room"),
            Self::Searching => ("searching", "Searching"),
            Self::Leaving => ("leaving", "Coming out"),
            Self::Runners => ("runners", "Runners"),
            Self::Prisoners => ("prisoners", "Prisoners"),
            Self::Fire => ("fire", "Firing"),
            Self::HandToHand => ("hand-to-hand", "Hand to hand"),
            Self::Winning => ("winning", "Winning"),
            Self::Clock => ("clock", "The clock and medals"),
        }
    }
}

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
    RulePage::new(credit, Rule::heading, sections)
}

fn cm(length: Length) -> String {
    Units::Centimetres.label(length)
}
