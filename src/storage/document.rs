//! What all our JSON documents share: a version mark, a size limit and the ways to be unreadable.

use std::borrow::Cow;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use thiserror::Error;

use super::MAX_BYTES;
use super::migration::respelt;
use crate::board::BadFact;
use crate::engine::{BadName, BadParts, BadSetup};
use crate::geometry::BadTable;
use crate::pictures::MAX_FILE_BYTES;
use crate::referee::Refusal;
use crate::rulebook::{BadValue, Impossible};

/// The format that is written. Every earlier one is still read.
pub const FORMAT: u32 = 2;

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadSave {
    #[error("this is over {} MB, which is more than any saved game", MAX_BYTES >> 20)]
    TooLarge,
    #[error("this is not a Sandtable save")]
    NotASave,
    #[error("this was saved by a newer Sandtable (format {0}); update the app to open it")]
    Newer(u32),
    #[error("this is a game of “{0}”, which may need a newer Sandtable; this one does not have it")]
    UnknownGame(String),
    #[error("this save is damaged: {0}")]
    Damaged(String),
    #[error("this save holds an impossible position: {0}")]
    Impossible(String),
    #[error("these house rules cannot be used: {0}")]
    HouseRules(String),
    #[error(
        "this move was made under a different version of the rules; update the app, or ask your opponent for the Position link"
    )]
    OtherRules,
}

impl From<serde_json::Error> for BadSave {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(if error.is_eof() { "it is cut short".into() } else { error.to_string() })
    }
}

macro_rules! is_impossible {
    ($($fault:ty),*) => {$(
        impl From<$fault> for BadSave {
            fn from(fault: $fault) -> Self {
                Self::Impossible(fault.to_string())
            }
        }
    )*};
}
is_impossible!(BadFact, BadTable, Impossible, Refusal);

impl From<BadSetup> for BadSave {
    fn from(fault: BadSetup) -> Self {
        match fault {
            BadSetup::UnknownGame { id, .. } => Self::UnknownGame(id),
            fault => Self::Impossible(fault.to_string()),
        }
    }
}

impl From<BadParts> for BadSave {
    fn from(fault: BadParts) -> Self {
        match fault {
            BadParts::HouseRules(fault) => fault.into(),
            BadParts::Fact(fault) => fault.into(),
            BadParts::Position(fault) => fault.into(),
            BadParts::Name(fault) => fault.into(),
            BadParts::Words(fault) => Self::Damaged(fault.to_string()),
            BadParts::Step(fault) => fault.into(),
        }
    }
}

impl From<BadValue> for BadSave {
    fn from(fault: BadValue) -> Self {
        Self::HouseRules(fault.to_string())
    }
}

impl From<BadName> for BadSave {
    fn from(fault: BadName) -> Self {
        Self::Damaged(fault.to_string())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    Challenge,
    Move,
    Backup,
    RuleSet,
}

/// Makes sure that a text is one of our documents, in a format that we know, and says which.
pub fn kind_of(text: &str) -> Result<Kind, BadSave> {
    #[derive(Deserialize)]
    struct Mark<'a> {
        sandtable: Option<u32>,
        challenge: Option<IgnoredAny>,
        r#move: Option<IgnoredAny>,
        backup: Option<IgnoredAny>,
        rule_set: Option<IgnoredAny>,
        #[serde(borrow)]
        pictures: Option<&'a RawValue>,
    }

    if text.len() > MAX_FILE_BYTES || text.len() > MAX_BYTES && !text.contains("\"pictures\"") {
        return Err(BadSave::TooLarge);
    }
    let text = without_byte_order_mark(text);
    if !text.trim_start().starts_with('{') || !text.contains("\"sandtable\"") {
        return Err(BadSave::NotASave);
    }
    let mark: Mark = serde_json::from_str(text)?;
    if text.len() - mark.pictures.map_or(0, |pictures| pictures.get().len()) > MAX_BYTES {
        return Err(BadSave::TooLarge);
    }
    match mark.sandtable {
        Some(1..=FORMAT) if mark.backup.is_some() => Ok(Kind::Backup),
        Some(1..=FORMAT) if mark.challenge.is_some() => Ok(Kind::Challenge),
        Some(1..=FORMAT) if mark.r#move.is_some() => Ok(Kind::Move),
        Some(1..=FORMAT) if mark.rule_set.is_some() => Ok(Kind::RuleSet),
        Some(1..=FORMAT) => Ok(Kind::Game),
        Some(newer) if newer > FORMAT => Err(BadSave::Newer(newer)),
        _ => Err(BadSave::NotASave),
    }
}

pub fn read_document<T: DeserializeOwned>(text: &str, kind: Kind) -> Result<T, BadSave> {
    if kind_of(text)? != kind {
        return Err(BadSave::NotASave);
    }
    let text = respelt(without_byte_order_mark(text), None);
    serde_json::from_str(&text).map_err(|error| match text {
        Cow::Borrowed(_) => error.into(),
        // The place would be in the migrated text, which the player does not have.
        Cow::Owned(_) => {
            let place = format!(" at line {} column {}", error.line(), error.column());
            BadSave::Damaged(error.to_string().replace(&place, ""))
        }
    })
}

pub fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// Our types have only text for map keys, so writing them cannot fail.
pub fn write_document(document: &impl Serialize) -> String {
    serde_json::to_string(document).unwrap_or_default()
}
