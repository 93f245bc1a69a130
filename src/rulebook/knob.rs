//! The numbers that a player may change, and how each is read from what he types.

use serde_json::Value;
use thiserror::Error;

use super::house_rules::WEAPONS;
use super::{HouseRules, Impossible, Title};
use crate::geometry::{Length, Table, Units};
use crate::typed::{self, Unreadable};
use crate::words::excerpt;

/// One value that a player may change.
#[derive(Clone, Debug, PartialEq)]
pub struct Knob {
    /// Its JSON pointer in the game's numbers: `/fire/cover`, `/weapons/1/range`.
    pub pointer: String,
    /// The heading that it goes under.
    pub group: String,
    pub label: String,
    pub setting: Setting,
}

/// What a knob may be set to. Saves are held to it, so a released range may only widen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Whole { min: i32, max: i32 },
    Length { min: Length, max: Length },
    Name,
}

impl Setting {
    pub const fn whole(min: i32, max: i32) -> Self {
        Self::Whole { min, max }
    }
}

/// A number's key within its part of the numbers, its label and its range.
pub type Field<'a> = (&'a str, &'a str, Setting);

/// A heading, the pointer to the part of the numbers that it covers, and that part's fields.
pub type Group<'a> = (&'a str, &'a str, &'a [Field<'a>]);

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadValue {
    #[error("“{label}” must be {range}")]
    OutOfRange { label: String, range: String },
    #[error("“{label}”: {cause}")]
    Unreadable { label: String, cause: Unreadable },
    /// In a file, where no field stands beside the message.
    #[error("“{label}” ({key}) must be {range}, not {found}")]
    NotAllowed { label: String, key: String, range: String, found: String },
    #[error("the rules have no number called “{0}”")]
    Unknown(String),
    #[error("they are not a set of changes to the printed numbers")]
    NotAPatch,
    #[error("a game has at most {} weapons, printed and added", HouseRules::MOST_WEAPONS)]
    TooManyWeapons,
    #[error("an added weapon must copy an earlier one, and come next in the list")]
    NoSuchWeapon,
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

impl Knob {
    pub fn group((heading, part, fields): Group) -> Vec<Self> {
        let knob = |&(key, label, setting): &Field| Self {
            pointer: format!("{part}/{key}"),
            group: heading.into(),
            label: label.into(),
            setting,
        };
        fields.iter().map(knob).collect()
    }

    pub fn groups(groups: &[Group]) -> Vec<Self> {
        groups.iter().copied().flat_map(Self::group).collect()
    }

    /// The knobs of the weapon at a place in the game's list.
    pub fn weapon(place: usize, name: &str, fields: &[Field]) -> Vec<Self> {
        Self::group((name, &format!("{WEAPONS}/{place}"), fields))
    }

    /// As the command line spells it: `fire.cover`.
    pub fn key(&self) -> String {
        key_of(&self.pointer)
    }

    /// The values allowed, in words.
    pub fn range(&self, units: Units) -> String {
        match self.setting {
            Setting::Whole { min, max } => format!("a whole number from {min} to {max}"),
            Setting::Length { min, max } => units.range(min, max),
            Setting::Name => format!("a name of 1 to {} printable characters", Table::MAX_NAME),
        }
    }

    /// Its value among a game's numbers, as a field shows it. One that is not set is blank.
    pub fn shown(&self, numbers: &Value, units: Units) -> String {
        match (numbers.pointer(&self.pointer).unwrap_or(&Value::Null), self.setting) {
            (Value::String(name), _) => name.clone(),
            (Value::Null, _) => String::new(),
            (tenths, Setting::Length { .. }) => {
                units.number(Length::tenths(tenths.as_i64().unwrap_or_default() as i32))
            }
            (number, _) => number.to_string(),
        }
    }

    /// The same with any unit, for a sentence.
    fn spoken(&self, numbers: &Value, units: Units) -> String {
        match (self.shown(numbers, units), self.setting) {
            (unset, _) if unset.is_empty() => "no limit".into(),
            (number, Setting::Length { .. }) => format!("{number} {}", units.symbol()),
            (value, _) => value,
        }
    }

    fn read(&self, typed: &str, units: Units) -> Result<Value, BadValue> {
        let value = match self.setting {
            Setting::Whole { .. } => typed::whole(typed).map(|n| i32::try_from(n).ok().into()),
            Setting::Length { .. } => units.read(typed).map(|length| length.in_tenths().into()),
            Setting::Name => Ok(typed.trim().into()),
        };
        let label = self.label.clone();
        match value {
            Ok(value) if self.allows(&value) => Ok(value),
            Ok(_) => Err(BadValue::OutOfRange { label, range: self.range(units) }),
            Err(cause) => Err(BadValue::Unreadable { label, cause }),
        }
    }

    fn allows(&self, value: &Value) -> bool {
        let is_within = |min: i32, max: i32| {
            value.as_i64().is_some_and(|n| (min.into()..=max.into()).contains(&n))
        };
        match self.setting {
            Setting::Whole { min, max } => is_within(min, max),
            Setting::Length { min, max } => is_within(min.in_tenths(), max.in_tenths()),
            Setting::Name => value.as_str().is_some_and(|name| {
                !name.trim().is_empty()
                    && name.chars().count() <= Table::MAX_NAME
                    && !name.contains(char::is_control)
            }),
        }
    }

    fn refusal_in_a_file(&self, value: &Value, units: Units) -> BadValue {
        let mut found = excerpt(&value.to_string());
        if value.is_number() && matches!(self.setting, Setting::Length { .. }) {
            found += " tenths of a millimetre";
        }
        let (label, key, range) = (self.label.clone(), self.key(), self.range(units));
        BadValue::NotAllowed { label, key, range, found }
    }
}

fn key_of(pointer: &str) -> String {
    pointer.trim_start_matches('/').replace('/', ".")
}

impl HouseRules {
    /// These rules with one knob set to what was typed. The printed value is no change at all.
    pub fn with(
        &self,
        title: &Title,
        knob: &Knob,
        typed: &str,
        units: Units,
    ) -> Result<Self, BadValue> {
        let (printed, mut changed) = (title.rules.numbers(&self.additions())?, self.clone());
        let value = knob.read(typed, units);
        if typed.trim() == knob.shown(&printed, units)
            || value.as_ref().ok() == printed.pointer(&knob.pointer)
        {
            changed.reset(&knob.pointer);
        } else {
            changed.set(&knob.pointer, value?);
        }
        title.rules.numbers(&changed)?;
        Ok(changed)
    }

    /// Each change, in the order of the form: "Distances, Normal move: 33 cm instead of 20 cm".
    pub fn in_words(&self, title: &Title, units: Units) -> Vec<String> {
        let numbers = |rules: &Self| title.rules.numbers(rules).unwrap_or_default();
        let (printed, copied, current) =
            (numbers(&Self::default()), numbers(&self.additions()), numbers(self));
        let change = |knob: Knob| {
            let (old, new) = (knob.spoken(&copied, units), knob.spoken(&current, units));
            let is_added = printed.pointer(&knob.pointer).is_none();
            if is_added && HouseRules::names_a_weapon(&knob.pointer) {
                return Some(format!("{new}: added, as a copy of {old}"));
            }
            (old != new).then(|| format!("{}, {}: {new} instead of {old}", knob.group, knob.label))
        };
        title.rules.knobs(self).into_iter().filter_map(change).collect()
    }

    /// Whether the form could have made them. No game starts or resumes without this, so a game's
    /// rules may count on every number being within its knob's range.
    pub fn check(&self, title: &Title) -> Result<(), BadValue> {
        match self.0 {
            Value::Null => return Ok(()),
            Value::Object(_) => {}
            // A list would replace all the numbers at once, with no pointer to check.
            _ => return Err(BadValue::NotAPatch),
        }
        // First, since the numbers of a weapon that cannot be added would all be unknown.
        self.check_additions(title)?;
        let knobs = title.rules.knobs(&self.additions());
        let has_part = |part: &str| {
            knobs.iter().any(|knob| {
                knob.pointer.strip_prefix(part).is_some_and(|rest| rest.starts_with('/'))
            })
        };
        for (pointer, value) in self.changes() {
            match knobs.iter().find(|knob| knob.pointer == pointer) {
                Some(knob) if knob.allows(&value) => {}
                Some(knob) => return Err(knob.refusal_in_a_file(&value, title.units)),
                None if Self::added_at(&pointer).is_some() => {}
                // What is left of a part when its last change is deleted by hand.
                None if value.is_object() && has_part(&pointer) => {}
                None => return Err(BadValue::Unknown(excerpt(&key_of(&pointer)))),
            }
        }
        title.rules.numbers(self)?;
        Ok(())
    }

    fn check_additions(&self, title: &Title) -> Result<(), BadValue> {
        let additions = self.additions();
        let count = |rules: &Self| title.rules.numbers(rules).map(|all| Self::weapons(&all).len());
        let after_the_printed = count(&Self::default())?..count(&additions).unwrap_or_default();
        for (pointer, original) in additions.changes() {
            match Self::added_at(&pointer) {
                Some(Self::MOST_WEAPONS..) => return Err(BadValue::TooManyWeapons),
                Some(place) if original.is_u64() && after_the_printed.contains(&place) => {}
                _ => return Err(BadValue::NoSuchWeapon),
            }
        }
        Ok(())
    }
}
