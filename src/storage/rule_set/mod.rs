//! A named set of house rules, as it is kept and as it travels in a file.

mod editor;

pub use editor::{BadRulesEdit, RefusedValue, RulesEdit, RulesEditor};
use serde::{Deserialize, Serialize};

use super::document::{FORMAT, Kind, read_document, write_document};
use super::naming::for_a_file;
use super::{BadSave, Shelf, Store};
use crate::chance::Seed;
use crate::engine::{Setup, checked_name};
use crate::rulebook::{HouseRules, Title};

#[derive(Clone, Debug, PartialEq)]
pub struct RuleSet {
    pub title: &'static Title,
    pub name: String,
    pub rules: HouseRules,
}

#[derive(Serialize, Deserialize)]
struct Document {
    sandtable: u32,
    /// The set's name. The field marks the document as a rule set.
    rule_set: String,
    game: String,
    house_rules: HouseRules,
}

impl RuleSet {
    /// What a set is called until the player names it.
    pub const UNNAMED: &str = "My rules";

    pub fn as_printed(title: &'static Title) -> Self {
        Self { title, name: Self::UNNAMED.into(), rules: HouseRules::default() }
    }

    /// The printed, supplied or kept set that has just these rules.
    pub fn listed_with(
        rules: &HouseRules,
        title: &'static Title,
        shelf: &Shelf<impl Store>,
    ) -> Option<Self> {
        let given = [Self::as_printed(title)].into_iter().chain(Self::supplied(title));
        given.chain(shelf.rule_sets(title)).find(|set| set.rules == *rules)
    }

    /// Those that come with a game.
    pub fn supplied(title: &'static Title) -> Vec<Self> {
        let sets = title.rules.rule_sets().into_iter();
        sets.map(|(name, rules)| Self { title, name: name.into(), rules }).collect()
    }

    pub fn to_json(&self) -> String {
        write_document(&Document {
            sandtable: FORMAT,
            rule_set: self.name.clone(),
            game: self.title.id.into(),
            house_rules: self.rules.clone(),
        })
    }

    pub fn from_json(text: &str, titles: &[&'static Title]) -> Result<Self, BadSave> {
        let document: Document = read_document(text, Kind::RuleSet)?;
        let title = Setup::new(&document.game, Seed::default(), titles)?.title;
        document.house_rules.check(title)?;
        let name = checked_name(&document.rule_set)?.into();
        Ok(Self { title, name, rules: document.house_rules })
    }

    pub fn file_name(&self) -> String {
        format!("sandtable-{}-rules.json", for_a_file(&self.name, self.title))
    }
}
