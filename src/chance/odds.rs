//! Exact odds, counted from the same function that resolves the roll.

use std::fmt;

/// So many ways out of so many equally likely ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    pub ways: u32,
    pub out_of: u32,
}

impl Chance {
    /// For a chain of rolls with too many ways to count. Only 0 is nil and only 1 is certain.
    pub fn of(probability: f64) -> Self {
        const PARTS: u32 = 1_000_000_000;
        let ways = match probability {
            ..=0.0 => 0,
            1.0.. => PARTS,
            _ => ((probability * f64::from(PARTS)) as u32).clamp(1, PARTS - 1),
        };
        Self { ways, out_of: PARTS }
    }

    pub fn probability(self) -> f64 {
        f64::from(self.ways) / f64::from(self.out_of)
    }

    /// The chance that it does not happen.
    pub fn otherwise(self) -> Self {
        Self { ways: self.out_of - self.ways, ..self }
    }

    pub fn is_nil(self) -> bool {
        self.ways == 0
    }

    pub fn is_certain(self) -> bool {
        self.ways == self.out_of
    }

    /// To the nearest whole number, except that only the impossible is 0 and only the certain 100.
    pub fn percent(self) -> u32 {
        let nearest = (f64::from(self.ways) * 100.0 / f64::from(self.out_of)).round() as u32;
        if self.is_nil() || self.is_certain() { nearest } else { nearest.clamp(1, 99) }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.percent())
    }
}

/// How many ways each result can come about.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds<T>(Vec<(T, u32)>);

impl<T: PartialEq> Odds<T> {
    pub fn of(&self, result: T) -> Chance {
        self.that(|other| *other == result)
    }

    pub fn that(&self, holds: impl Fn(&T) -> bool) -> Chance {
        let ways = self.0.iter().filter(|(result, _)| holds(result)).map(|(_, ways)| ways).sum();
        Chance { ways, out_of: self.0.iter().map(|(_, ways)| ways).sum() }
    }
}

/// From results with their weights, so that a pool can list classes of throw and not every face.
impl<T> FromIterator<(T, u32)> for Odds<T> {
    fn from_iter<I: IntoIterator<Item = (T, u32)>>(weighted: I) -> Self {
        Self(weighted.into_iter().collect())
    }
}
