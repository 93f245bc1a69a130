//! The rule page. Its tables come from the numbers that the game is played with.

mod battle;
mod campaign;

use super::numbers::Numbers;
use crate::rulebook::RulePage;

/// A section of the page, which log entries link to.
#[derive(Clone, Copy)]
pub enum Rule {
    Track,
    Effectiveness,
    Squads,
    Missions,
    Deck,
    Moving,
    Shooting,
    HandToHand,
    Prisoners,
    Casualties,
    Recovery,
    Vehicles,
    RealTable,
}

impl Rule {
    pub fn id(self) -> &'static str {
        self.heading().0
    }

    fn heading(self) -> (&'static str, &'static str) {
        match self {
            Self::Track => ("track", "The campaign"),
            Self::Effectiveness => ("effectiveness", "Combat effectiveness"),
            Self::Squads => ("squads", "Drawing a squad"),
            Self::Missions => ("missions", "The missions"),
            Self::Deck => ("deck", "A turn"),
            Self::Moving => ("moving", "Moving and seeing"),
            Self::Shooting => ("shooting", "Shooting"),
            Self::HandToHand => ("hand-to-hand", "Hand to hand"),
            Self::Prisoners => ("prisoners", "Taking a prisoner"),
            Self::Casualties => ("casualties", "After a battle"),
            Self::Recovery => ("recovery", "Rest"),
            Self::Vehicles => ("vehicles", "Vehicles"),
            Self::RealTable => ("real-table", "At a real table"),
        }
    }
}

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
    RulePage::new(credit, Rule::heading, sections)
}
