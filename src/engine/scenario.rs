//! The words that make a set-up into a scenario for a friend.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::MAX_NAME;
use crate::is_default;

/// Any of them may be left empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scenario {
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub author: String,
    #[serde(skip_serializing_if = "is_default")]
    pub briefing: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a scenario’s {part} has at most {most} characters, and this one has {letters}")]
pub struct BadScenario {
    part: &'static str,
    most: usize,
    letters: usize,
}

impl Scenario {
    /// In characters. With an ordinary table, that still fits a message of 2,000.
    pub const LONGEST_BRIEFING: usize = 500;

    /// Without the space round each part. Nothing, if that leaves no word.
    pub fn tidied(&self) -> Result<Option<Self>, BadScenario> {
        let tidy = |part, text: &str, most| match text.trim().chars().count() {
            letters if letters > most => Err(BadScenario { part, most, letters }),
            _ => Ok(text.trim().to_owned()),
        };
        let tidied = Self {
            title: tidy("title", &self.title, MAX_NAME)?,
            author: tidy("author", &self.author, MAX_NAME)?,
            briefing: tidy("briefing", &self.briefing, Self::LONGEST_BRIEFING)?,
        };
        Ok(Some(tidied).filter(|tidied| !is_default(tidied)))
    }

    /// "A scenario by Ann".
    pub fn byline(&self) -> String {
        match self.author.as_str() {
            "" => "A scenario".into(),
            author => format!("A scenario by {author}"),
        }
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.briefing.lines().map(str::trim).filter(|line| !line.is_empty())
    }
}
