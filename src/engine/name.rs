//! The names that players give to games and tables.

use thiserror::Error;

use crate::geometry::Table;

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
pub fn checked_name(typed: &str) -> Result<&str, BadName> {
    let name = typed.trim();
    match name.chars().count() {
        0 => Err(BadName::Empty),
        1..=MAX_NAME => Ok(name),
        letters => Err(BadName::TooLong(letters)),
    }
}

/// A blank name is none.
pub fn optional_name(typed: &str) -> Result<Option<String>, BadName> {
    match checked_name(typed) {
        Ok(name) => Ok(Some(name.into())),
        Err(BadName::Empty) => Ok(None),
        Err(fault) => Err(fault),
    }
}
