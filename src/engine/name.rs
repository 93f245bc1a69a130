//! The names that players give to games and tables.

use thiserror::Error;

use super::Game;
use crate::geometry::Table;
use crate::rulebook::Title;

/// In characters.
pub const MAX_NAME: usize = Table::MAX_NAME;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BadName {
    #[error("a name is needed")]
    Empty,
    #[error("a name has at most {MAX_NAME} characters, and this one has {0}")]
    TooLong(usize),
}

/// A name is kept exactly as typed, apart from the space around it.
pub fn checked(typed: &str) -> Result<&str, BadName> {
    let name = typed.trim();
    match name.chars().count() {
        0 => Err(BadName::Empty),
        1..=MAX_NAME => Ok(name),
        letters => Err(BadName::TooLong(letters)),
    }
}

impl Game {
    /// The name that the player gave it, if any.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The player's name for it, or else the name of its rules.
    pub fn heading(&self) -> &str {
        self.name().unwrap_or(self.setup.title.name)
    }

    /// A blank name takes the name away.
    pub fn rename(&mut self, typed: &str) -> Result<(), BadName> {
        self.name = optional(typed)?;
        self.touch();
        Ok(())
    }

    /// A name that any file system takes: `sandtable-night-raid-turn-12.json`.
    pub fn file_name(&self, extension: &str) -> String {
        let stem = for_a_file(self.name().unwrap_or_default(), self.setup.title);
        let turn = for_a_file(&self.setup.title.turn_name(self.board()), self.setup.title);
        format!("sandtable-{stem}-{turn}.{extension}")
    }
}

/// Its letters and digits with hyphens between, or the game's id if it has none.
pub fn for_a_file(name: &str, title: &Title) -> String {
    let mut words: Vec<&str> = name.split(|letter: char| !letter.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    if words.is_empty() { title.id.into() } else { words.join("-").to_ascii_lowercase() }
}

pub fn optional(typed: &str) -> Result<Option<String>, BadName> {
    match checked(typed) {
        Ok(name) => Ok(Some(name.into())),
        Err(BadName::Empty) => Ok(None),
        Err(fault) => Err(fault),
    }
}
