//! The player's own names for his figures and his force, and his photos of the figures.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Side;
use crate::geometry::PictureId;
use crate::is_default;

/// A name belongs to a place in its side's list, so that it suits any set-up of the same game.
/// Where it is empty, the game's own stands.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Names {
    #[serde(skip_serializing_if = "is_default")]
    force: String,
    #[serde(skip_serializing_if = "is_default")]
    blue: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    red: Vec<String>,
    /// Each with its figure's side and place in the list.
    #[serde(skip_serializing_if = "is_default")]
    tokens: Vec<(Side, usize, PictureId)>,
}

/// Who or what has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearer {
    Force,
    /// The figure with so many of his side before him.
    Figure(Side, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadNaming {
    #[error("a name has at most {most} characters, and this one has {0}", most = Names::LONGEST)]
    TooLong(usize),
    #[error("a name must be on one line")]
    NotOneLine,
    #[error("somebody else is called “{0}”")]
    Taken(String),
    #[error("at most {} figures a side can be named", Names::MOST)]
    TooMany,
}

impl Names {
    /// In characters. A phone must have room for two of them in a prompt.
    pub const LONGEST: usize = 24;
    const MOST: usize = 500;

    pub fn of(&self, bearer: Bearer) -> Option<&str> {
        let name = match bearer {
            Bearer::Force => &self.force,
            Bearer::Figure(Side::Blue, rank) => self.blue.get(rank)?,
            Bearer::Figure(Side::Red, rank) => self.red.get(rank)?,
        };
        Some(name.as_str()).filter(|name| !name.is_empty())
    }

    /// It is kept as typed, apart from the space around it. A blank takes the name away.
    pub fn give(&mut self, bearer: Bearer, typed: &str) -> Result<(), BadNaming> {
        let name = typed.trim().to_owned();
        check(&name)?;
        let (names, rank) = match bearer {
            Bearer::Force => {
                self.force = name;
                return Ok(());
            }
            Bearer::Figure(_, Self::MOST..) => return Err(BadNaming::TooMany),
            Bearer::Figure(Side::Blue, rank) => (&mut self.blue, rank),
            Bearer::Figure(Side::Red, rank) => (&mut self.red, rank),
        };
        names.resize(names.len().max(rank + 1), String::new());
        names[rank] = name;
        names.truncate(names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1));
        Ok(())
    }

    /// The photo that stands for a figure.
    pub fn token(&self, bearer: Bearer) -> Option<PictureId> {
        let his = self.tokens.iter().find(|&&(side, rank, _)| bearer == Bearer::Figure(side, rank));
        his.map(|&(.., token)| token)
    }

    pub fn tokens(&self) -> impl Iterator<Item = PictureId> {
        self.tokens.iter().map(|&(.., token)| token)
    }

    /// Only a figure can have one. `None` takes his away.
    pub fn give_token(
        &mut self,
        bearer: Bearer,
        token: Option<PictureId>,
    ) -> Result<(), BadNaming> {
        let Bearer::Figure(side, rank) = bearer else { return Ok(()) };
        if rank >= Self::MOST {
            return Err(BadNaming::TooMany);
        }
        self.tokens.retain(|other| (other.0, other.1) != (side, rank));
        // In order, so that the same tokens are equal however they were given.
        let place = self.tokens.partition_point(|it| (it.0 as usize, it.1) < (side as usize, rank));
        if let Some(token) = token {
            self.tokens.insert(place, (side, rank, token));
        }
        Ok(())
    }

    /// These names, and some others where there are none.
    pub fn or(mut self, others: &Self) -> Self {
        let ranks = 0..others.blue.len().max(others.red.len());
        let figures = ranks.flat_map(|rank| Side::BOTH.map(|side| Bearer::Figure(side, rank)));
        for bearer in figures.chain([Bearer::Force]) {
            if let (None, Some(name)) = (self.of(bearer), others.of(bearer)) {
                self.give(bearer, name).ok();
            }
        }
        self.fill_tokens(others.tokens.iter());
        self
    }

    /// These names, but with another player's for his side.
    pub fn with_side(mut self, side: Side, others: &Self) -> Self {
        match side {
            Side::Blue => self.blue.clone_from(&others.blue),
            Side::Red => self.red.clone_from(&others.red),
        }
        // A link cannot bring his pictures, so one of our own stays.
        self.fill_tokens(others.tokens.iter().filter(|token| token.0 == side));
        self
    }

    fn fill_tokens<'a>(&mut self, tokens: impl Iterator<Item = &'a (Side, usize, PictureId)>) {
        for &(side, rank, token) in tokens {
            let bearer = Bearer::Figure(side, rank);
            self.give_token(bearer, self.token(bearer).or(Some(token))).ok();
        }
    }

    /// For names that have been read from a document.
    pub fn validate(&self) -> Result<(), BadNaming> {
        let has_too_many_tokens = self.tokens.len() > Self::MOST * Side::BOTH.len();
        if self.blue.len().max(self.red.len()) > Self::MOST || has_too_many_tokens {
            return Err(BadNaming::TooMany);
        }
        self.blue.iter().chain(&self.red).chain([&self.force]).try_for_each(|name| check(name))
    }
}

fn check(name: &str) -> Result<(), BadNaming> {
    match name.chars().count() {
        _ if name.contains(char::is_control) => Err(BadNaming::NotOneLine),
        ..=Names::LONGEST => Ok(()),
        letters => Err(BadNaming::TooLong(letters)),
    }
}
