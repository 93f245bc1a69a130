//! The fields of a tool's form, and the reading of what the player has put in them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Picture;
use crate::geometry::{Length, Units};
use crate::named::Named;
use crate::referee::{Step, refuse};
use crate::rulebook::{Order, Refused};
use crate::typed;

/// What an order says besides who and where, by key, and as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Particulars(Vec<(String, String)>);

impl Particulars {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == key).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, key: &str, value: String) {
        self.0.retain(|(other, _)| other != key);
        self.0.push((key.into(), value));
    }

    /// These, but with another's wherever it has any.
    pub fn under(mut self, others: &Self) -> Self {
        others.0.iter().for_each(|(key, value)| self.set(key, value.clone()));
        self
    }

    pub fn retain(&mut self, is_kept: impl Fn(&str) -> bool) {
        self.0.retain(|(key, _)| is_kept(key));
    }
}

#[derive(Clone, Copy)]
pub struct FormField {
    pub key: &'static str,
    pub label: &'static str,
    /// Shown while it is empty.
    pub example: &'static str,
    pub kind: FieldKind,
    /// Whether it stays as it was filled in, for the next time.
    pub is_remembered: bool,
}

#[derive(Clone, Copy)]
pub enum FieldKind {
    Line,
    Number,
    Lines,
    Switch,
    /// The id of one of the player's pictures, or nothing. It is given as soon as it is changed.
    Photo,
    /// Each id and name. The first stands until another is picked.
    OneOf(&'static [(&'static str, &'static str)]),
    /// The same, with a picture for each place in the list.
    Gallery(&'static [(&'static str, &'static str)], fn(usize) -> Picture),
}

impl FormField {
    pub const ON: &str = "on";

    pub const fn new(key: &'static str, label: &'static str, kind: FieldKind) -> Self {
        Self { key, label, example: "", kind, is_remembered: false }
    }

    pub const fn line(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, FieldKind::Line)
    }

    pub const fn number(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, FieldKind::Number)
    }

    pub const fn one_of<T: Named>(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, FieldKind::OneOf(T::WORDS))
    }

    pub const fn like(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    pub const fn remembered(self) -> Self {
        Self { is_remembered: true, ..self }
    }

    /// Without the space round it.
    pub fn typed(self, order: &Order) -> &str {
        order.particulars.get(self.key).unwrap_or_default().trim()
    }

    pub fn text(self, order: &Order, longest: usize) -> Step<String> {
        self.tidy(self.typed(order), longest)
    }

    /// At most so many characters, on one line unless it is a field for several.
    pub fn tidy(self, typed: &str, longest: usize) -> Step<String> {
        let letters = typed.trim().chars().count();
        if letters > longest {
            return self
                .refuse(format!("it has room for {longest} characters, and this has {letters}"));
        }
        let is_kept = |letter| letter == '\n' && matches!(self.kind, FieldKind::Lines);
        let text = typed.trim().replace("\r\n", "\n").replace('\r', "\n");
        Ok(text.replace(|letter: char| letter.is_control() && !is_kept(letter), " "))
    }

    /// The same, of a field that may not be left empty.
    pub fn needed(self, order: &Order, longest: usize) -> Step<String> {
        let text = self.text(order, longest)?;
        if text.is_empty() { self.refuse("it cannot be left empty") } else { Ok(text) }
    }

    pub fn is_on(self, order: &Order) -> bool {
        self.typed(order) == Self::ON
    }

    pub fn pick<T: Named>(self, order: &Order) -> Step<T> {
        let id = self.typed(order);
        let picked = T::ALL.iter().find(|choice| id.is_empty() || choice.id() == id);
        picked.copied().map_or_else(|| self.refuse("that is not one of its choices"), Ok)
    }

    pub fn whole(self, order: &Order, range: RangeInclusive<i16>) -> Step<i16> {
        let number = typed::whole(self.typed(order)).or_else(|fault| self.refuse(fault))?;
        match i16::try_from(number) {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => self.refuse(format!("it must be from {} to {}", range.start(), range.end())),
        }
    }

    pub fn length(
        self,
        order: &Order,
        units: Units,
        range: RangeInclusive<Length>,
    ) -> Step<Length> {
        match units.read(self.typed(order)).or_else(|fault| self.refuse(fault))? {
            length if range.contains(&length) => Ok(length),
            _ => self.refuse(format!("it must be {}", units.range(*range.start(), *range.end()))),
        }
    }

    pub fn refuse<T>(self, why: impl Display) -> Step<T> {
        refuse(Refused::BadField(self.label, why.to_string()))
    }
}

impl Order {
    pub fn with(mut self, field: FormField, value: impl ToString) -> Self {
        self.particulars.set(field.key, value.to_string());
        self
    }
}
