//! A game's options, as they are typed in an address or on the command line.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::typed::{self, Unreadable, is_word, word};
use crate::words::{excerpt, listed};

/// Describes one option, for the new-game form, the command line and validation.
#[derive(Debug, PartialEq)]
pub struct OptionSpec {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub default: &'static str,
    pub kind: OptionKind,
}

/// A value as it is written, and as it is shown.
pub type Choices = &'static [(&'static str, &'static str)];

#[derive(Debug, PartialEq)]
pub enum OptionKind {
    Number {
        min: u16,
        max: u16,
    },
    /// `on` or `off`.
    Switch,
    OneOf(Choices),
    /// One or more, with commas between.
    SomeOf(Choices),
    /// One for each of the player's figures, with commas between. A short list repeats.
    PerFigure(Choices),
    /// Any number in order, with repeats, or else [`OptionSpec::STANDARD`].
    ListOf(Choices),
}

impl OptionKind {
    /// What its value is a list of, if it is one.
    pub fn list_choices(&self) -> Option<Choices> {
        match *self {
            Self::SomeOf(choices) | Self::PerFigure(choices) | Self::ListOf(choices) => {
                Some(choices)
            }
            Self::Number { .. } | Self::Switch | Self::OneOf(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadOption {
    #[error("there is no option “{key}”; the options are {known}")]
    Unknown { key: String, known: String },
    #[error("option “{key}” must be {expected}, not “{value}”")]
    Value { key: &'static str, value: String, expected: String },
    #[error("option “{key}”: {cause}")]
    Unreadable { key: &'static str, cause: Unreadable },
    #[error("option “{key}” takes at most {most} items, not {items}", most = OptionSpec::LONGEST_LIST)]
    TooLong { key: &'static str, items: usize },
}

impl OptionSpec {
    pub const LONGEST_LIST: usize = 40;
    /// The ready-made list.
    pub const STANDARD: &str = "standard";

    /// The one spelling of a value, however it was typed.
    fn normalise(&self, typed: &str) -> Result<String, BadOption> {
        let key = self.key;
        let refusal =
            |text: &str| BadOption::Value { key, value: excerpt(text), expected: self.range() };
        let choice = |choices: Choices, text: &str| {
            let mut values = choices.iter().map(|(value, _)| *value);
            values.find(|value| is_word(text, value)).ok_or_else(|| refusal(text))
        };
        match self.kind {
            OptionKind::Number { min, max } => match typed::whole(typed) {
                Ok(n) if (min.into()..=max.into()).contains(&n) => Ok((n as u16).to_string()),
                Err(cause @ Unreadable::Ambiguous { .. }) => {
                    Err(BadOption::Unreadable { key, cause })
                }
                _ => Err(refusal(typed)),
            },
            OptionKind::Switch => match word(typed).as_str() {
                "on" | "true" | "yes" | "1" => Ok("on".into()),
                "off" | "false" | "no" | "0" => Ok("off".into()),
                _ => Err(refusal(typed)),
            },
            OptionKind::OneOf(choices) => choice(choices, typed).map(Into::into),
            OptionKind::ListOf(_) if is_word(typed, Self::STANDARD) => Ok(Self::STANDARD.into()),
            OptionKind::SomeOf(choices)
            | OptionKind::PerFigure(choices)
            | OptionKind::ListOf(choices) => {
                let items = typed.split(',').map(|item| choice(choices, item));
                let items = items.collect::<Result<Vec<_>, _>>()?;
                if items.len() > Self::LONGEST_LIST {
                    return Err(BadOption::TooLong { key, items: items.len() });
                }
                Ok(items.join(","))
            }
        }
    }

    /// The values allowed, in words.
    pub fn range(&self) -> String {
        let values = |choices: Choices| {
            listed(&choices.iter().map(|(value, _)| value.to_string()).collect::<Vec<_>>(), "or")
        };
        match self.kind {
            OptionKind::Number { min, max } => format!("a whole number from {min} to {max}"),
            OptionKind::Switch => "on or off".into(),
            OptionKind::OneOf(choices) => values(choices),
            OptionKind::SomeOf(choices)
            | OptionKind::PerFigure(choices)
            | OptionKind::ListOf(choices) => {
                format!(
                    "a list, with commas, of up to {} from {}",
                    Self::LONGEST_LIST,
                    values(choices)
                )
            }
        }
    }
}

/// The options that differ from their defaults, in the order of their keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(Vec<(String, String)>);

impl Options {
    pub fn set(&mut self, specs: &[OptionSpec], key: &str, typed: &str) -> Result<(), BadOption> {
        let spec = specs.iter().find(|spec| is_word(key, spec.key));
        let spec = spec.ok_or_else(|| BadOption::Unknown {
            key: excerpt(key),
            known: listed(&specs.iter().map(|spec| spec.key.into()).collect::<Vec<_>>(), "and"),
        })?;
        let value = spec.normalise(typed)?;
        self.0.retain(|(other, _)| other != spec.key);
        if value != spec.default {
            let at = self.0.partition_point(|(other, _)| other.as_str() < spec.key);
            self.0.insert(at, (spec.key.into(), value));
        }
        Ok(())
    }

    /// The same options, checked and spelt afresh, for ones that came from a file.
    pub fn validated(&self, specs: &[OptionSpec]) -> Result<Self, BadOption> {
        let mut options = Self::default();
        self.iter().try_for_each(|(key, value)| options.set(specs, key, value))?;
        Ok(options)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn get(&self, spec: &OptionSpec) -> &str {
        self.iter().find(|(key, _)| *key == spec.key).map_or(spec.default, |(_, value)| value)
    }

    pub fn number(&self, spec: &OptionSpec) -> usize {
        self.get(spec).parse().unwrap_or_default()
    }

    pub fn is_on(&self, spec: &OptionSpec) -> bool {
        self.get(spec) == "on"
    }

    pub fn list(&self, spec: &OptionSpec) -> Vec<&str> {
        self.get(spec).split(',').collect()
    }
}
