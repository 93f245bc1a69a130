//! The player's own names for his figures and his force, and his photos of the figures.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Side, Uniform};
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
    #[serde(skip_serializing_if = "is_default")]
    tokens: Vec<Token>,
}

/// Whom a photo is of. Where a game offers a choice of nation, each keeps its own photos.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pictured {
    pub side: Side,
    /// How many of his side come before him.
    pub rank: usize,
    pub uniform: Uniform,
}

/// A photo and whom it is of, as they are stored.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Token(Side, usize, PictureId, #[serde(default, skip_serializing_if = "is_default")] Uniform);

impl Token {
    fn pictured(self) -> Pictured {
        let Self(side, rank, _, uniform) = self;
        Pictured { side, rank, uniform }
    }

    fn photo(self) -> PictureId {
        self.2
    }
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
    const MOST_TOKENS: usize = Self::MOST * Side::BOTH.len();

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
    pub fn token(&self, figure: Pictured) -> Option<PictureId> {
        self.tokens.iter().find(|token| token.pictured() == figure).map(|token| token.photo())
    }

    pub fn tokens(&self) -> impl Iterator<Item = PictureId> {
        self.tokens.iter().map(|token| token.photo())
    }

    /// `None` takes his away.
    pub fn give_token(
        &mut self,
        figure: Pictured,
        photo: Option<PictureId>,
    ) -> Result<(), BadNaming> {
        self.tokens.retain(|token| token.pictured() != figure);
        let Some(photo) = photo else { return Ok(()) };
        if figure.rank >= Self::MOST || self.tokens.len() >= Self::MOST_TOKENS {
            return Err(BadNaming::TooMany);
        }
        // In order, so that the same tokens are equal however they were given.
        let key = |it: Pictured| (it.side as usize, it.rank, it.uniform);
        let place = self.tokens.partition_point(|token| key(token.pictured()) < key(figure));
        self.tokens.insert(place, Token(figure.side, figure.rank, photo, figure.uniform));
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
        self.fill_tokens(others.tokens.iter().filter(|token| token.pictured().side == side));
        self
    }

    fn fill_tokens<'a>(&mut self, tokens: impl Iterator<Item = &'a Token>) {
        for token in tokens {
            let figure = token.pictured();
            self.give_token(figure, self.token(figure).or(Some(token.photo()))).ok();
        }
    }

    /// For names that have been read from a document.
    pub fn validate(&self) -> Result<(), BadNaming> {
        let has_too_many_tokens = self.tokens.len() > Self::MOST_TOKENS;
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
