//! A rule page as plain data.

use crate::rulebook::Source;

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

impl Section {
    /// Whether it is the list of where a game departs from its article, which is not for playing from.
    pub fn lists_departures(&self) -> bool {
        self.id == "departures"
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(Source, String),
    Steps(Vec<String>),
    /// Sentences to be looked up, each by its opening words.
    Terms(Vec<(String, String)>),
    Table {
        source: Source,
        headings: Vec<&'static str>,
        rows: Vec<Vec<String>>,
    },
}
