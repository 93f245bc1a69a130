//! Choosing, changing and keeping house rules. No step loses a player's work: what it would
//! displace is kept, or can be had back by Undo.

use thiserror::Error;

use super::RuleSet;
use crate::geometry::Units;
use crate::rulebook::{BadValue, Impossible, Key, Knob};
use crate::storage::{RulesNotKept, Shelf, Store};

#[derive(Clone, Debug)]
pub enum RulesEdit {
    /// Takes up another set. Changes to this one that were not kept are kept first.
    Choose(RuleSet),
    Type(Knob, String, Units),
    Rename(String),
    AddWeapon {
        place: usize,
        like: usize,
    },
    RemoveWeapon(usize),
    ResetAll,
    /// Beside any other set of its name.
    Keep,
    /// In the place of the set of its name.
    Replace,
    Delete,
    Undo,
}

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadRulesEdit {
    #[error("not kept: {0}")]
    Refused(BadValue),
    #[error("not kept: {0}")]
    NotKept(#[from] RulesNotKept),
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

/// What is in a field that has been refused, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct RefusedValue {
    pub key: Key,
    pub typed: String,
    pub cause: BadValue,
}

#[derive(Clone, Debug)]
struct Undo {
    in_the_form: RuleSet,
    on_the_shelf: Option<RuleSet>,
}

#[derive(Clone, Debug)]
pub struct RulesEditor {
    set: RuleSet,
    refused: Vec<RefusedValue>,
    undo: Option<Undo>,
}

impl RulesEditor {
    pub fn new(set: RuleSet) -> Self {
        Self { set, refused: Vec::new(), undo: None }
    }

    pub fn set(&self) -> &RuleSet {
        &self.set
    }

    pub fn refused(&self) -> &[RefusedValue] {
        &self.refused
    }

    pub fn can_undo(&self) -> bool {
        self.undo.is_some()
    }

    /// The kept set that has this one's name.
    pub fn namesake(&self, shelf: &Shelf<impl Store>) -> Option<RuleSet> {
        shelf.rule_sets(self.set.title).into_iter().find(|kept| kept.name == self.set.name)
    }

    /// Gives what to tell the player, if there is anything. An edit that fails changes nothing.
    pub fn apply(
        &mut self,
        edit: RulesEdit,
        shelf: &Shelf<impl Store>,
    ) -> Result<Option<String>, BadRulesEdit> {
        let mut edited = Self { undo: None, ..self.clone() };
        let news = match (edit, &self.undo) {
            (RulesEdit::Undo, Some(undo)) => edited.go_back(undo, shelf)?,
            (edit, _) => edited.make(edit, shelf)?,
        };
        let RuleSet { title, rules, .. } = &edited.set;
        title.rules.validate_numbers(rules)?;
        // A refusal goes with its field, or it would turn up in the next weapon to take that place.
        let sheet = title.rules.sheet(rules);
        edited.refused.retain(|refused| sheet.knob(&refused.key).is_some());
        *self = edited;
        Ok(news)
    }

    fn make(
        &mut self,
        edit: RulesEdit,
        shelf: &Shelf<impl Store>,
    ) -> Result<Option<String>, BadRulesEdit> {
        let (title, name) = (self.set.title, self.set.name.clone());
        let undo = |on_the_shelf| Some(Undo { in_the_form: self.set.clone(), on_the_shelf });
        match (edit, self.refused.first()) {
            (RulesEdit::Keep | RulesEdit::Replace, Some(refused)) => {
                return Err(BadRulesEdit::Refused(refused.cause.clone()));
            }
            (RulesEdit::Keep, None) => {
                self.set = shelf.place_for(self.set.clone()).0;
                shelf.keep_rule_set(&self.set)?;
                return Ok(Some(format!("Kept as “{}”.", self.set.name)));
            }
            (RulesEdit::Replace, None) => {
                self.undo = undo(self.namesake(shelf));
                shelf.keep_rule_set(&self.set)?;
                return Ok(Some(format!("Replaced “{name}”.")));
            }
            (RulesEdit::Delete, _) => {
                let undo = undo(self.namesake(shelf));
                shelf.discard_rule_set(&self.set);
                *self = Self { undo, ..Self::new(RuleSet::as_printed(title)) };
                return Ok(Some(format!("Deleted “{name}”.")));
            }
            (RulesEdit::ResetAll, _) => {
                *self = Self { undo: undo(None), ..Self::new(RuleSet::as_printed(title)) };
                return Ok(Some("Every number is as printed.".into()));
            }
            (RulesEdit::RemoveWeapon(place), _) => {
                self.undo = undo(None);
                self.set.rules.remove_weapon(place);
                return Ok(Some(format!("Removed the {}.", title.words.weapon)));
            }
            (RulesEdit::Choose(other), _) => return self.choose(other, shelf),
            (RulesEdit::Type(knob, typed, units), _) => self.read(knob, typed, units),
            (RulesEdit::Rename(name), _) if name.trim().is_empty() => {
                self.set.name = RuleSet::UNNAMED.into();
            }
            (RulesEdit::Rename(name), _) => self.set.name = name.trim().into(),
            (RulesEdit::AddWeapon { place, like }, _) => {
                self.set.rules.add_weapon(title, place, like)
            }
            (RulesEdit::Undo, _) => {}
        }
        Ok(None)
    }

    fn go_back(
        &mut self,
        undo: &Undo,
        shelf: &Shelf<impl Store>,
    ) -> Result<Option<String>, BadRulesEdit> {
        undo.on_the_shelf.iter().try_for_each(|kept| shelf.keep_rule_set(kept))?;
        self.set = undo.in_the_form.clone();
        Ok(Some("Undone.".into()))
    }

    fn choose(
        &mut self,
        other: RuleSet,
        shelf: &Shelf<impl Store>,
    ) -> Result<Option<String>, BadRulesEdit> {
        let RuleSet { title, rules, .. } = &self.set;
        let is_safe = *rules == other.rules || RuleSet::listed_with(rules, title, shelf).is_some();
        let kept_as = if is_safe { None } else { shelf.adopt_rule_set(self.set.clone())? };
        *self = Self::new(other);
        Ok(kept_as.map(|name| format!("Your changes are kept as “{name}”.")))
    }

    fn read(&mut self, knob: Knob, typed: String, units: Units) {
        self.refused.retain(|refused| refused.key != knob.key);
        match self.set.rules.with(self.set.title, &knob, &typed, units) {
            Ok(rules) => self.set.rules = rules,
            Err(cause) => self.refused.push(RefusedValue { key: knob.key, typed, cause }),
        }
    }
}
