//! One option, as the new-game form, the command line and addresses know it.

use thiserror::Error;

use super::Options;
use crate::board::Side;
use crate::rulebook::Seats;
use crate::typed::{self, Unreadable, is_word, word};
use crate::words::{excerpt, listed};

#[derive(Clone, Copy)]
pub struct OptionSpec {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub kind: OptionKind,
    pub scope: Scope,
    /// Whether it has any say, given the others.
    pub applies: fn(&Options) -> bool,
}

/// Some options, each as its key and its value are written.
pub type Preset = &'static [(&'static str, &'static str)];

/// Each value as it is written, and as it is shown.
pub type Choices = &'static [(&'static str, &'static str)];

#[derive(Clone, Copy)]
pub enum OptionKind {
    Number {
        default: u16,
        min: u16,
        max: u16,
    },
    Switch,
    OneOf(Choices),
    /// One way of seating the players.
    Seats(&'static [(Seats, &'static str, &'static str)]),
    /// One or more.
    SomeOf(Choices),
    /// One for each of the player's figures, and the default. A short list repeats.
    PerFigure(Choices, fn() -> Vec<usize>),
    /// Any number in order, with repeats, and the list that [`OptionValue::Standard`] stands for.
    ListOf(Choices, fn(&Options) -> Vec<usize>),
}

/// What an option has a say in. All but `Game` describe what a player really owns, and are
/// remembered from one umpired game to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Game,
    Table,
    Force(Side),
    BothForces,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionValue {
    Number(u16),
    Switch(bool),
    /// Places among its choices.
    Picks(Vec<usize>),
    /// The ready-made list.
    Standard,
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

/// Two games may share a key, but not what they say of it.
impl PartialEq for OptionSpec {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.label, self.help) == (other.key, other.label, other.help)
    }
}

impl OptionSpec {
    pub const LONGEST_LIST: usize = 40;
    /// How [`OptionValue::Standard`] is written.
    pub const STANDARD: &str = "standard";

    /// Each value as it is written and as it is shown. None, for a number or a switch.
    pub fn choices(&self) -> Vec<(&'static str, &'static str)> {
        match self.kind {
            OptionKind::Number { .. } | OptionKind::Switch => Vec::new(),
            OptionKind::Seats(ways) => ways.iter().map(|&(_, id, name)| (id, name)).collect(),
            OptionKind::OneOf(choices)
            | OptionKind::SomeOf(choices)
            | OptionKind::PerFigure(choices, _)
            | OptionKind::ListOf(choices, _) => choices.to_vec(),
        }
    }

    /// How each choice is written.
    pub fn ids(&self) -> Vec<&'static str> {
        self.choices().into_iter().map(|(id, _)| id).collect()
    }

    /// Whether it takes several choices, which are written with commas between.
    pub fn is_a_list(&self) -> bool {
        matches!(
            self.kind,
            OptionKind::SomeOf(_) | OptionKind::PerFigure(..) | OptionKind::ListOf(..)
        )
    }

    pub fn default(&self) -> OptionValue {
        match self.kind {
            OptionKind::Number { default, .. } => OptionValue::Number(default),
            OptionKind::Switch => OptionValue::Switch(false),
            OptionKind::OneOf(_) | OptionKind::Seats(_) | OptionKind::SomeOf(_) => {
                OptionValue::Picks(vec![0])
            }
            OptionKind::PerFigure(_, default) => OptionValue::Picks(default()),
            OptionKind::ListOf(..) => OptionValue::Standard,
        }
    }

    pub fn default_text(&self) -> String {
        self.spell(&self.default())
    }

    /// The one spelling of a value.
    pub(super) fn spell(&self, value: &OptionValue) -> String {
        match value {
            OptionValue::Number(number) => number.to_string(),
            OptionValue::Switch(is_on) => if *is_on { "on" } else { "off" }.into(),
            OptionValue::Picks(picks) => {
                let ids = self.ids();
                picks.iter().map(|&pick| ids[pick]).collect::<Vec<_>>().join(",")
            }
            OptionValue::Standard => Self::STANDARD.into(),
        }
    }

    /// A value, however it was typed.
    pub(super) fn read(&self, typed: &str) -> Result<OptionValue, BadOption> {
        let (key, ids) = (self.key, self.ids());
        let refusal =
            |text: &str| BadOption::Value { key, value: excerpt(text), expected: self.range() };
        let pick =
            |text: &str| ids.iter().position(|id| is_word(text, id)).ok_or_else(|| refusal(text));
        match self.kind {
            OptionKind::Number { min, max, .. } => match typed::whole(typed) {
                Ok(n) if (min.into()..=max.into()).contains(&n) => {
                    Ok(OptionValue::Number(n as u16))
                }
                Err(cause @ Unreadable::Ambiguous { .. }) => {
                    Err(BadOption::Unreadable { key, cause })
                }
                _ => Err(refusal(typed)),
            },
            OptionKind::Switch => match word(typed).as_str() {
                "on" | "true" | "yes" | "1" => Ok(OptionValue::Switch(true)),
                "off" | "false" | "no" | "0" => Ok(OptionValue::Switch(false)),
                _ => Err(refusal(typed)),
            },
            OptionKind::OneOf(_) | OptionKind::Seats(_) => {
                Ok(OptionValue::Picks(vec![pick(typed)?]))
            }
            OptionKind::ListOf(..) if is_word(typed, Self::STANDARD) => Ok(OptionValue::Standard),
            OptionKind::SomeOf(_) | OptionKind::PerFigure(..) | OptionKind::ListOf(..) => {
                let picks = typed.split(',').map(pick).collect::<Result<Vec<_>, _>>()?;
                if picks.len() > Self::LONGEST_LIST {
                    return Err(BadOption::TooLong { key, items: picks.len() });
                }
                Ok(OptionValue::Picks(picks))
            }
        }
    }

    /// The values allowed, in words.
    pub fn range(&self) -> String {
        let values = listed(&self.ids().into_iter().map(Into::into).collect::<Vec<_>>(), "or");
        match self.kind {
            OptionKind::Number { min, max, .. } => format!("a whole number from {min} to {max}"),
            OptionKind::Switch => "on or off".into(),
            _ if self.is_a_list() => {
                format!("a list, with commas, of up to {} from {values}", Self::LONGEST_LIST)
            }
            _ => values,
        }
    }
}
