//! A game's rule page as plain data, with its tables drawn from the game's own numbers.

use std::fmt::Display;

use crate::chance::Bands;
use crate::words::{capitalised, signed};

#[derive(Clone, Debug, PartialEq)]
pub struct RulePage {
    pub credit: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// What log entries link to.
    pub id: &'static str,
    pub title: &'static str,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(Source, String),
    Steps(Vec<String>),
    Table { source: Source, headings: Vec<&'static str>, rows: Vec<Vec<String>> },
}

/// Whose rule it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Article,
    /// Ours, where the article is silent.
    Ruling,
    /// A number of ours, where the article prints none.
    Supplied,
}

impl RulePage {
    /// `heading` gives the id and title of each of a game's own sections.
    pub fn new<R>(
        credit: &str,
        heading: fn(R) -> (&'static str, &'static str),
        sections: impl IntoIterator<Item = (R, Vec<Block>)>,
    ) -> Self {
        let section = |(rule, blocks)| {
            let (id, title) = heading(rule);
            Section { id, title, blocks }
        };
        Self { credit: credit.into(), sections: sections.into_iter().map(section).collect() }
    }
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(Source::Article, text.into())
    }

    pub fn ruling(text: impl Into<String>) -> Self {
        Self::Text(Source::Ruling, text.into())
    }

    pub fn supplied(text: impl Into<String>) -> Self {
        Self::Text(Source::Supplied, text.into())
    }

    pub fn table(source: Source, headings: &[&'static str], rows: Vec<Vec<String>>) -> Self {
        Self::Table { source, headings: headings.to_vec(), rows }
    }

    pub fn results<T: Copy + Display>(score: &'static str, table: &Bands<T>) -> Self {
        let rows = table.rows().into_iter();
        let rows = rows.map(|row| vec![row.scores(), capitalised(&row.result.to_string())]);
        Self::table(Source::Article, &[score, "Result"], rows.collect())
    }

    pub fn modifiers(heading: &'static str, modifiers: &[(&str, i8)]) -> Self {
        let rows = modifiers.iter().map(|&(name, value)| vec![signed(value.into()), name.into()]);
        Self::table(Source::Article, &["Add", heading], rows.collect())
    }
}
