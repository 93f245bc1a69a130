//! Exact lengths, and how a ruler reads them out.

use std::iter::Sum;
use std::ops::{Add, Div, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

use crate::typed::{self, Unreadable};

/// A length in tenths of a millimetre, so that inches and centimetres are both exact.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "i32")]
pub struct Length(i32);

impl Length {
    pub const ZERO: Self = Self(0);
    /// Ten metres. Nothing read from outside is longer, so no sum or product overflows.
    pub const LIMIT: Self = Self(100_000);

    pub const fn tenths(tenths_of_a_millimetre: i32) -> Self {
        Self(tenths_of_a_millimetre)
    }

    pub const fn mm(millimetres: i32) -> Self {
        Self(millimetres * 10)
    }

    pub const fn cm(centimetres: i32) -> Self {
        Self(centimetres * 100)
    }

    pub const fn inches(inches: i32) -> Self {
        Self(inches * 254)
    }

    pub const fn feet(feet: i32) -> Self {
        Self::inches(feet * 12)
    }

    /// The nearest length to so many millimetres.
    pub fn from_mm(millimetres: f64) -> Self {
        Self((millimetres * 10.0).round() as i32)
    }

    /// Rounds up, so that anything beyond a limit measures as beyond it.
    pub(super) fn covering(tenths: f64) -> Self {
        // Not `ceil`, which is a library call on many processors.
        let whole = tenths as i32;
        Self(whole.saturating_add((f64::from(whole) < tenths).into()))
    }

    pub const fn in_tenths(self) -> i32 {
        self.0
    }

    pub fn in_mm(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl TryFrom<i32> for Length {
    type Error = &'static str;

    fn try_from(tenths: i32) -> Result<Self, Self::Error> {
        if (-Self::LIMIT.0..=Self::LIMIT.0).contains(&tenths) {
            Ok(Self(tenths))
        } else {
            Err("a length is over ten metres")
        }
    }
}

impl Add for Length {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Length {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Length {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Length {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<i32> for Length {
    type Output = Self;

    fn div(self, divisor: i32) -> Self {
        Self(self.0 / divisor)
    }
}

impl Sum for Length {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

/// The units a player reads lengths in. They never affect a ruling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Units {
    #[default]
    Centimetres,
    Inches,
}

impl Units {
    pub fn one(self) -> Length {
        match self {
            Self::Centimetres => Length::cm(1),
            Self::Inches => Length::inches(1),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Centimetres => "centimetres",
            Self::Inches => "inches",
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Centimetres => "cm",
            Self::Inches => "in",
        }
    }

    /// A length in words, rounded up to a tenth of a unit.
    pub fn label(self, length: Length) -> String {
        self.spell(self.marks(length))
    }

    /// A length in words, to the nearest tenth of a unit. It suits one that is set, not measured.
    pub fn nearest_label(self, length: Length) -> String {
        let (tenths, one) = (length.0.unsigned_abs(), self.one().0.unsigned_abs());
        let marks = (tenths * 10 + one / 2) / one;
        self.spell(marks.max((tenths > 0).into()))
    }

    /// As a field shows it: without its unit, and in hundredths or eighths, as it was typed.
    pub fn number(self, length: Length) -> String {
        let (tenths, one) = (length.0.unsigned_abs(), self.one().0.unsigned_abs());
        let eighths = (tenths * 8).div_ceil(one);
        let is_in_eighths = self == Self::Inches && eighths * one / 8 == tenths;
        let thousandths =
            if is_in_eighths { eighths * 125 } else { (tenths * 100).div_ceil(one) * 10 };
        let number = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
        number.trim_end_matches('0').trim_end_matches('.').into()
    }

    /// The [number](Self::number), with its unit.
    pub fn written(self, length: Length) -> String {
        format!("{} {}", self.number(length), self.symbol())
    }

    /// "from 3.2 in to 23.6 in". Both ends are rounded inwards, so that either may be typed.
    pub fn range(self, least: Length, most: Length) -> String {
        let marks = (most.0.unsigned_abs() * 10 + 9) / self.one().0.unsigned_abs();
        format!("from {} to {}", self.label(least), self.spell(marks))
    }

    /// A length as people type it, in these units unless it names its own. One beyond
    /// [`Length::LIMIT`] is read as that, which is outside every range.
    pub fn read(self, typed: &str) -> Result<Length, Unreadable> {
        let limit = i128::from(Length::LIMIT.0);
        Ok(Length(typed::length(typed, self.one().0)?.clamp(-limit, limit) as i32))
    }

    fn marks(self, length: Length) -> u32 {
        (length.0.unsigned_abs() * 10).div_ceil(self.one().0.unsigned_abs())
    }

    fn spell(self, marks: u32) -> String {
        match (marks / 10, marks % 10) {
            (whole, 0) => format!("{whole} {}", self.symbol()),
            (whole, tenth) => format!("{whole}.{tenth} {}", self.symbol()),
        }
    }
}

/// Reads out measurements so that one just beyond a game's limit never reads as that limit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ruler {
    pub units: Units,
    pub limits: Vec<Length>,
}

impl Ruler {
    pub fn label(&self, length: Length) -> String {
        let marks = self.units.marks(length);
        let reads_as_a_shorter_limit =
            self.limits.iter().any(|&limit| limit < length && self.units.marks(limit) == marks);
        self.units.spell(marks + u32::from(reads_as_a_shorter_limit))
    }
}
