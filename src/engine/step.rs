//! One step of a game, and what is kept of it until it finishes or can no longer be undone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Habits;
use crate::board::{Board, Fact};
use crate::is_default;
use crate::referee::{Answer, Measurements, Query, Question};
use crate::rulebook::{Bot, Correction, Order, Rules, Ruling};

/// A step that has yet to finish. It is saved, since real dice may have been thrown for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingStep {
    #[serde(rename = "job")]
    pub(super) kind: StepKind,
    /// An answer for each of its rolls so far. Those about the table are with the measurements.
    pub(super) throws: Vec<Answer>,
    /// What the player has ruled meanwhile, to be made so once it finishes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) rulings: Vec<StepKind>,
    /// What an automatic step is to do, where the decision was the veteran's.
    #[serde(rename = "veteran", default, skip_serializing_if = "is_default")]
    pub(super) veterans_order: Option<Order>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    Order(Order),
    /// An order whose rolls are all put to the player, whoever's dice are in use.
    Settle(Order),
    Bot(Bot),
    Overrule(Ruling),
    Correct(Correction),
    /// An order given for the absent player of a game by link. It is part of the order that drew it.
    Reply(Order),
    Automatic,
}

impl PendingStep {
    pub(super) fn new(kind: StepKind) -> Self {
        Self { kind, throws: Vec::new(), rulings: Vec::new(), veterans_order: None }
    }

    pub(super) fn automatic() -> Self {
        Self::new(StepKind::Automatic)
    }

    /// Takes in the rolls that the app has made, so that the player's next goes to the next roll.
    pub(super) fn catch_up(&mut self, made: Vec<Answer>) {
        if made.len() > self.throws.len() {
            self.throws = made;
        }
    }
}

/// A question, with the step that it interrupted and how far that had got.
#[derive(Clone, Debug)]
pub struct OpenQuestion {
    pub question: Question,
    pub pending: PendingStep,
    pub board: Board,
    pub rules: Arc<dyn Rules>,
    pub facts: Vec<Fact>,
}

/// The last decision and all that the player has said since, which may span several turns. To take
/// one thing back, the game returns to the decision and is told all the others again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastDecision {
    #[serde(rename = "job")]
    pub(super) kind: StepKind,
    /// How many pages the journal had when the decision was made.
    pub(super) pages_before: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) measured_before: Measurements,
    /// Only if they have changed since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) habits_before: Option<Habits>,
    #[serde(rename = "answers", default, skip_serializing_if = "is_default")]
    pub(super) inputs: Vec<Input>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Habits(Habits),
    /// Another answer to an earlier question, or none.
    Revision(Query, Option<Vec<usize>>),
    /// Made while a question was open.
    Ruling(StepKind),
    /// Not the player's to take back, but it must be told again with what was.
    Veteran(Order),
    #[serde(untagged)]
    Answer(Answer),
}

impl LastDecision {
    /// The place of the last thing that Undo would take back. It leaves habits alone.
    pub(super) fn last_said(&self) -> Option<usize> {
        self.inputs.iter().rposition(|input| !matches!(input, Input::Habits(_) | Input::Veteran(_)))
    }
}
