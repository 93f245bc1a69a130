//! The value of any one number, whatever type its game keeps it in.

use serde_json::Value;

use crate::geometry::{Length, Units};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Amount {
    Whole(i32),
    Length(Length),
    Name(String),
    NoLimit,
}

impl Amount {
    /// As a field shows it.
    pub fn shown(&self, units: Units) -> String {
        match self {
            Self::Whole(number) => number.to_string(),
            Self::Length(length) => units.number(*length),
            Self::Name(name) => name.clone(),
            Self::NoLimit => String::new(),
        }
    }

    /// The same with any unit, for a sentence.
    pub(super) fn spoken(&self, units: Units) -> String {
        match self {
            Self::Length(_) => format!("{} {}", self.shown(units), units.symbol()),
            Self::NoLimit => "no limit".into(),
            Self::Whole(_) | Self::Name(_) => self.shown(units),
        }
    }

    pub(super) fn stored(&self) -> Value {
        match self {
            Self::Whole(number) => (*number).into(),
            Self::Length(length) => length.in_tenths().into(),
            Self::Name(name) => name.as_str().into(),
            Self::NoLimit => Value::Null,
        }
    }
}

/// A type that a game may keep a number in.
pub trait Number {
    fn amount(&self) -> Amount;
    /// Ignores an amount that the type cannot hold.
    fn set(&mut self, amount: Amount);
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl Number for $type {
            fn amount(&self) -> Amount {
                Amount::Whole((*self).into())
            }

            fn set(&mut self, amount: Amount) {
                if let Amount::Whole(number) = amount {
                    *self = number.try_into().unwrap_or(*self);
                }
            }
        }
    )+};
}

whole_numbers!(u8, i8, u16, i16);

impl Number for Length {
    fn amount(&self) -> Amount {
        Amount::Length(*self)
    }

    fn set(&mut self, amount: Amount) {
        if let Amount::Length(length) = amount {
            *self = length;
        }
    }
}

impl Number for Option<Length> {
    fn amount(&self) -> Amount {
        self.map_or(Amount::NoLimit, Amount::Length)
    }

    fn set(&mut self, amount: Amount) {
        if let Amount::Length(length) = amount {
            *self = Some(length);
        }
    }
}

impl Number for String {
    fn amount(&self) -> Amount {
        Amount::Name(self.clone())
    }

    fn set(&mut self, amount: Amount) {
        if let Amount::Name(name) = amount {
            *self = name;
        }
    }
}
