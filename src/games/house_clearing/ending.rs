//! When the game stops, who has won, and the opening of the pile.

use super::account::ACCOUNTING;
use super::pieces::{ENEMY, ENTERED, GUARDING, SQUAD};
use super::pile::{self, BLANK, PILE, SET_ASIDE};
use super::play::Play;
use super::reckoning::Reckoning;
use super::rules::Rule;
use super::state::Phase;
use super::view::View;
use crate::rulebook::prelude::*;

/// House rules can leave neither side able to harm the other, so every game stops here.
pub const NIGHTFALL: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    AllSearched,
    CalledClear,
    SquadLost,
    AllOnGuard,
    OutOfTime,
}

impl Cause {
    fn in_words(self) -> &'static str {
        match self {
            Self::AllSearched => "Every building has been searched",
            Self::CalledClear => "You call the village clear",
            Self::SquadLost => "The whole squad is out of action",
            Self::AllOnGuard => "Every man left is needed as a guard",
            Self::OutOfTime => "Time has run out",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    cause: Cause,
    pile: Vec<Card>,
    set_aside: Vec<Card>,
}

impl View<'_> {
    pub fn not_entered(&self) -> Vec<TerrainId> {
        self.table().buildings().filter(|&building| !self.has(building, ENTERED)).collect()
    }

    /// The last turn, when playing against the clock.
    pub fn deadline(&self) -> Option<usize> {
        let last_turn = self.numbers.supplied.clock.last_turn(self.buildings().len());
        self.state.is_against_the_clock.then_some(last_turn)
    }

    /// At the end of a turn that some of the squad have survived.
    pub fn cause_to_end(&self) -> Option<Cause> {
        let squad = self.squad();
        let is_searched =
            |building| self.has(building, ENTERED) && !self.has_searches_left(building);
        if self.table().buildings().all(is_searched) && self.at_large().is_empty() {
            Some(Cause::AllSearched)
        } else if squad.iter().all(|&man| self.has(man, GUARDING)) {
            Some(Cause::AllOnGuard)
        } else if usize::from(self.turn()) >= self.deadline().unwrap_or(NIGHTFALL) {
            Some(Cause::OutOfTime)
        } else {
            None
        }
    }

    /// What stands between the squad and victory, leaving aside the pile.
    pub fn loose_ends(&self) -> Vec<String> {
        let not_entered: Vec<String> = self.not_entered().iter().map(|&id| self.name(id)).collect();
        let at_large = self.at_large();
        let mut loose_ends = Vec::new();
        if !not_entered.is_empty() {
            loose_ends.push(format!("nobody has entered {}", listed(&not_entered, "or")));
        }
        if !at_large.is_empty() {
            let verb = agreeing(at_large.len(), "is", "are");
            loose_ends.push(format!("{} {verb} still at large", self.names(&at_large)));
        }
        loose_ends
    }

    pub fn verdict(&self, ending: &Ending) -> Verdict {
        let mut failures = self.loose_ends();
        let missed = ending.pile.iter().filter(|&&card| card != BLANK).count();
        if missed > 0 {
            failures.push(format!(
                "{} still in the pile",
                counted(missed, "enemy was", "enemies were")
            ));
        }
        let is_victory = failures.is_empty() && ending.cause != Cause::SquadLost;
        let outcome = match failures.as_slice() {
            _ if ending.cause == Cause::SquadLost => "The village stays in enemy hands".into(),
            [] => "No enemy was left in the pile".into(),
            [only] if missed > 0 => {
                format!(
                    "{}. The more men who search together, the more cards they draw",
                    capitalised(only)
                )
            }
            _ => capitalised(&failures.join("; ")),
        };
        Verdict {
            winner: if is_victory { SQUAD } else { ENEMY },
            headline: if is_victory { "Victory: the village is clear" } else { "Defeat" }.into(),
            reason: format!("{}. {outcome}.", ending.cause.in_words()),
            points: None,
            tallies: self.tallies(),
            medals: if is_victory { self.medals() } else { Vec::new() },
            roll_of_honour: Vec::new(),
            opened: [("The pile", &ending.pile), ("Set aside, and not counted", &ending.set_aside)]
                .into_iter()
                .filter(|(_, cards)| !cards.is_empty())
                .map(|(name, cards)| (name.into(), self.faces(cards)))
                .collect(),
        }
    }

    fn faces(&self, cards: &[Card]) -> Vec<CardFace> {
        cards.iter().map(|&card| pile::face(card, self.numbers)).collect()
    }

    fn tallies(&self) -> Vec<(String, String)> {
        let [ours, theirs] = ACCOUNTING.loss_tallies(self);
        let prisoners = ("Of whom prisoners".into(), self.prisoners().len().to_string());
        vec![("Turns".into(), self.turn().to_string()), ours, theirs, prisoners]
    }

    fn medals(&self) -> Vec<Medal> {
        let swift = self.numbers.supplied.swift_medal.last_turn(self.buildings().len());
        let medals = [
            (self.fallen(SQUAD).count() == 0, "Everyone Home", "Won without losing a man".into()),
            (usize::from(self.turn()) <= swift, "Swift Sweep", format!("Won by turn {swift}")),
        ];
        let earned = medals.into_iter().filter(|(is_earned, ..)| *is_earned);
        earned.map(|(_, name, citation)| Medal { name: name.into(), citation }).collect()
    }
}

impl Play<'_, '_> {
    pub fn end_game(&mut self, cause: Cause) {
        let ending = Ending { cause, pile: self.open(PILE), set_aside: self.open(SET_ASIDE) };
        let view = self.view();
        let verdict = view.verdict(&ending);
        let entry = Entry::new(SQUAD, format!("{}, and the pile is opened", cause.in_words()));
        self.referee.note(Entry {
            cards: view.faces(&ending.pile),
            ..entry.result(verdict.headline).weight(Weight::TurningPoint).rule(Rule::Winning)
        });
        self.state.tasks.clear();
        self.state.reckoning = Reckoning::default();
        self.state.phase = Phase::Over(ending);
    }

    fn open(&mut self, pile: Pile) -> Vec<Card> {
        self.referee.draw(pile, self.view().pile_size(pile))
    }
}
