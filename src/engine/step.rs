//! One step of a game, and what is kept of it until it finishes or can no longer be undone.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Fact};
use crate::is_default;
use crate::referee::{Answer, Measurements, Question};
use crate::rulebook::{Bot, Correction, Order, Rules, Ruling};

/// A step that has yet to finish. It is saved, since real dice may have been thrown for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingStep {
    #[serde(rename = "job")]
    pub(super) kind: StepKind,
    /// The answers so far to its dice questions. Those about the table are with the measurements.
    pub(super) throws: Vec<Answer>,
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
        Self { kind, throws: Vec::new() }
    }

    pub(super) fn automatic() -> Self {
        Self::new(StepKind::Automatic)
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

/// The last decision and every answer since, which may span several turns. To take one answer
/// back, the game returns to the decision and is given all the others again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastDecision {
    #[serde(rename = "job")]
    pub(super) kind: StepKind,
    /// How many pages the journal had when the decision was made.
    pub(super) pages_before: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) measured_before: Measurements,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) answers: Vec<Answer>,
}
