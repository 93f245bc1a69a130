//! Log entries. They hold finished words, so that a replay needs no game code.

use serde::{Deserialize, Serialize};

use super::{FigureId, Side};
use crate::chance::{Die, Handful, PlayingCard};
use crate::is_default;
use crate::named::Named;
use crate::words::signed;

/// One entry in the log: what was attempted, the dice or cards, and what came of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    #[serde(skip_serializing_if = "is_default")]
    pub kind: EntryKind,
    /// The side that acted.
    #[serde(skip_serializing_if = "is_default")]
    pub side: Option<Side>,
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub throw: Option<Throw>,
    /// Each die or card of a throw of several, where the app threw them.
    #[serde(skip_serializing_if = "is_default")]
    pub fell: Vec<u8>,
    /// Dice that the player called for, which no rule reads.
    #[serde(skip_serializing_if = "is_default")]
    pub handfuls: Vec<Handful>,
    /// For a pool of saving dice: the hits that its successes cancel.
    #[serde(skip_serializing_if = "is_default")]
    pub against: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Vec<Modifier>,
    #[serde(skip_serializing_if = "is_default")]
    pub cards: Vec<CardFace>,
    /// The arithmetic: "Total 8", "Needs 9, 2 short".
    #[serde(skip_serializing_if = "is_default")]
    pub working: String,
    #[serde(skip_serializing_if = "is_default")]
    pub result: String,
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Weight,
    /// The id of the section of the rule page that applied.
    #[serde(skip_serializing_if = "is_default")]
    pub rule: String,
    #[serde(skip_serializing_if = "is_default")]
    pub clash: Option<Clash>,
    /// Set when only one side may read it.
    #[serde(skip_serializing_if = "is_default")]
    pub only_for: Option<Side>,
}

impl Entry {
    pub fn new(side: Side, title: impl Into<String>) -> Self {
        Self { side: Some(side), title: title.into(), ..Self::default() }
    }

    pub fn result(self, result: impl Into<String>) -> Self {
        Self { result: result.into(), ..self }
    }

    pub fn weight(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }

    /// The arithmetic, or a bot's reason.
    pub fn working(self, working: impl Into<String>) -> Self {
        Self { working: working.into(), ..self }
    }

    pub fn clash(self, kind: ClashKind, attacker: FigureId, target: FigureId) -> Self {
        Self { clash: Some(Clash { kind, attacker, target }), ..self }
    }

    pub fn kind(self, kind: EntryKind) -> Self {
        Self { kind, ..self }
    }

    /// Names the section of the rule page that applied.
    pub fn rule(self, section: impl Named) -> Self {
        Self { rule: section.id().into(), ..self }
    }
}

/// How much an entry matters, which sets how long it is shown and whether a report tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weight {
    #[default]
    Routine,
    Notable,
    TurningPoint,
}

/// Whose voice an entry is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntryKind {
    #[default]
    Event,
    /// Something for the player to do at a real table, which the board does not record.
    Instruction,
    /// Something that the player decided, and the rules did not.
    Overruling,
    /// An event that a report tells, by its title.
    Milestone,
    /// A step towards an objective, whose result says how far it has got.
    Progress,
    /// A page of a war diary: its title is the heading, and its result the text.
    Diary,
    /// The player's own words.
    Remark,
}

/// A die as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub die: Die,
    pub face: u8,
    /// The side that wanted it high, if either clearly did.
    #[serde(default, skip_serializing_if = "is_default")]
    pub high_favours: Option<Side>,
}

/// A named number that went into a roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modifier {
    pub name: String,
    pub value: i32,
    /// The score that the others are added to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_base: bool,
}

impl Modifier {
    /// "7" for a base, and otherwise "+2" or "−1".
    pub fn amount(&self) -> String {
        if self.is_base { self.value.to_string() } else { signed(self.value) }
    }
}

/// A card as the player saw it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CardFace {
    Down,
    Blank,
    /// An enemy, or some other bad news.
    Named(String),
    /// One of a side's own.
    Of(Side, String),
    Playing(PlayingCard),
}

impl CardFace {
    pub fn label(&self) -> String {
        match self {
            Self::Down => "Unseen".into(),
            Self::Blank => "Blank".into(),
            Self::Named(name) | Self::Of(_, name) => name.clone(),
            Self::Playing(card) => card.to_string(),
        }
    }
}

/// Who attacked whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    pub kind: ClashKind,
    pub attacker: FigureId,
    pub target: FigureId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClashKind {
    Shot,
    HandToHand,
}
