//! A number that a player may change, and how it is read from what he types or from a file.

use serde_json::Value;
use thiserror::Error;

use super::{Amount, Key};
use crate::geometry::{Length, Table, Units};
use crate::rulebook::{Impossible, Source};
use crate::typed::{self, Unreadable};
use crate::words::excerpt;

/// Printed and added.
pub const MOST_WEAPONS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    pub key: Key,
    /// What it goes under in the form.
    pub heading: String,
    pub label: String,
    pub setting: Setting,
    /// Whose its standard value is.
    pub source: Source,
    pub value: Amount,
}

/// What a knob may be set to. Saves are held to it, so a released range may only widen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Whole { min: i32, max: i32 },
    Length { min: Length, max: Length },
    Name,
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadValue {
    #[error("“{label}” must be {range}")]
    OutOfRange { label: String, range: String },
    #[error("“{label}”: {cause}")]
    Unreadable { label: String, cause: Unreadable },
    /// In a file, where no field stands beside the message.
    #[error("“{label}” ({key}) must be {range}, not {found}")]
    NotAllowed { label: String, key: Key, range: String, found: String },
    #[error("the rules have no number called “{0}”")]
    Unknown(String),
    #[error("they are not a set of changes to the printed numbers")]
    NotAPatch,
    #[error("a game has at most {MOST_WEAPONS} weapons, printed and added")]
    TooManyWeapons,
    #[error("an added weapon must copy an earlier one, and come next in the list")]
    NoSuchWeapon,
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

impl Knob {
    /// The values allowed, in words.
    pub fn range(&self, units: Units) -> String {
        match self.setting {
            Setting::Whole { min, max } => format!("a whole number from {min} to {max}"),
            Setting::Length { min, max } => units.range(min, max),
            Setting::Name => format!("a name of 1 to {} printable characters", Table::MAX_NAME),
        }
    }

    pub(super) fn read_typed(&self, typed: &str, units: Units) -> Result<Amount, BadValue> {
        let amount = match self.setting {
            Setting::Whole { .. } => {
                typed::whole(typed).map(|n| n.try_into().ok().map(Amount::Whole))
            }
            Setting::Length { .. } => units.read(typed).map(|length| Some(Amount::Length(length))),
            Setting::Name => Ok(Some(Amount::Name(typed.trim().into()))),
        };
        let label = self.label.clone();
        match amount {
            Ok(Some(amount)) if self.setting.allows(&amount) => Ok(amount),
            Ok(_) => Err(BadValue::OutOfRange { label, range: self.range(units) }),
            Err(cause) => Err(BadValue::Unreadable { label, cause }),
        }
    }

    pub(super) fn check_stored(&self, stored: &Value, units: Units) -> Result<(), BadValue> {
        if self.setting.read_stored(stored).is_some() {
            return Ok(());
        }
        let mut found = excerpt(&stored.to_string());
        if stored.is_number() && matches!(self.setting, Setting::Length { .. }) {
            found += " tenths of a millimetre";
        }
        let (label, key, range) = (self.label.clone(), self.key.clone(), self.range(units));
        Err(BadValue::NotAllowed { label, key, range, found })
    }
}

impl Setting {
    pub(super) fn read_stored(self, stored: &Value) -> Option<Amount> {
        let whole = || i32::try_from(stored.as_i64()?).ok();
        let amount = match self {
            Self::Whole { .. } => Amount::Whole(whole()?),
            Self::Length { .. } => Amount::Length(Length::tenths(whole()?)),
            Self::Name => Amount::Name(stored.as_str()?.into()),
        };
        self.allows(&amount).then_some(amount)
    }

    fn allows(self, amount: &Amount) -> bool {
        match (self, amount) {
            (Self::Whole { min, max }, Amount::Whole(number)) => (min..=max).contains(number),
            (Self::Length { min, max }, Amount::Length(length)) => (min..=max).contains(length),
            (Self::Name, Amount::Name(name)) => {
                !name.trim().is_empty()
                    && name.chars().count() <= Table::MAX_NAME
                    && !name.contains(char::is_control)
            }
            _ => false,
        }
    }
}
