//! The three endings, and the score.

use serde::{Deserialize, Serialize};

use super::account::ACCOUNTING;
use super::pieces::{ARMY, EVALON, PURSUIT, Troop};
use super::play::Play;
use super::rules::Rule;
use super::state::{Phase, State};
use super::view::View;
use crate::board::{Entry, Weight};
use crate::rulebook::{Medal, Next, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    BridgeTaken,
    EvalonLeft,
    EvalonFell,
    Nightfall,
}

impl Cause {
    fn in_words(self) -> &'static str {
        match self {
            Self::BridgeTaken => "A pursuer has crossed the bridge",
            Self::EvalonLeft => "Evalon has left by the bridge",
            Self::EvalonFell => "Evalon has fallen",
            Self::Nightfall => "Night has fallen",
        }
    }
}

impl View<'_> {
    pub fn verdict(&self, cause: Cause) -> Verdict {
        let (score, best, needed) =
            (self.score(), self.numbers.best_score(), self.numbers.winning_score());
        let (winner, outcome) = match score {
            _ if score < needed => {
                (PURSUIT, format!("It takes {needed} for the army to fight again"))
            }
            _ => (ARMY, "The army will fight again".into()),
        };
        let left_behind = self.ap(&self.in_play(ARMY));
        let tallies = [
            ("AP saved", score),
            ("AP destroyed", self.ap(&self.destroyed(ARMY))),
            ("AP left behind", left_behind),
            ("Enemy AP slain", self.ap(&self.destroyed(PURSUIT))),
            ("Turns", self.turn()),
        ];
        let tallies = tallies.map(|(name, count)| (name.into(), count.to_string()));
        Verdict {
            winner,
            headline: format!(
                "{}: {score} of {best} AP saved",
                if winner == ARMY { "Victory" } else { "Defeat" }
            ),
            reason: format!("{}. {outcome}.", cause.in_words()),
            points: Some(score),
            tallies: tallies.into_iter().chain(ACCOUNTING.loss_tallies(self)).collect(),
            medals: self.medals(cause),
            roll_of_honour: Vec::new(),
            opened: Vec::new(),
        }
    }

    fn medals(&self, cause: Cause) -> Vec<Medal> {
        let waggons = self
            .escaped()
            .into_iter()
            .filter(|&element| self.troop(element) == Troop::Baggage)
            .count();
        let has_slain =
            |troop| self.destroyed(PURSUIT).iter().any(|&enemy| self.troop(enemy) == troop);
        let is_last_over = cause == Cause::EvalonLeft
            && self.in_play(ARMY).is_empty()
            && self.turns_of_cards_left() == 0;
        let medals = [
            (
                waggons > 0 && waggons == usize::from(self.numbers.baggage),
                "Every Pot and Pan",
                "Saved all the baggage",
            ),
            (has_slain(Troop::Dragon), "Dragonsbane", "Slew the Dragon"),
            (is_last_over, "Last Over the Bridge", "Waited for every card, and left nobody behind"),
        ];
        let earned = medals.into_iter().filter(|(is_earned, ..)| *is_earned);
        earned
            .map(|(_, name, citation)| Medal { name: name.into(), citation: citation.into() })
            .collect()
    }
}

impl Play<'_, '_> {
    /// Ends the game if he has just left or died.
    pub fn see_to_evalon(&mut self) {
        let view = self.view();
        if self.state.phase.next() != Next::Over && !view.is_in_play(EVALON) {
            self.end_game(if view[EVALON].removed { Cause::EvalonFell } else { Cause::EvalonLeft });
        }
    }

    pub fn end_game(&mut self, cause: Cause) {
        let side = if cause == Cause::EvalonLeft { ARMY } else { PURSUIT };
        let entry = Entry::new(side, cause.in_words()).result(self.view().verdict(cause).headline);
        self.referee.note(entry.weight(Weight::TurningPoint).rule(Rule::Winning));
        *self.state = State { phase: Phase::Over(cause), ..State::default() };
    }
}
