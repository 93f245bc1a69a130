//! How dangerous the end of a move is.

use std::fmt;

use super::Tone;
use crate::chance::Chance;

/// Worked out from the rules' own odds, and from only what the mover's side knows.
#[derive(Clone, Debug, PartialEq)]
pub struct Danger {
    pub chance: Chance,
    /// A few words to follow the chance: "to be hit by Lang". If it is nil, why: "out of sight".
    pub of: String,
}

impl Danger {
    pub fn new(chance: Chance, of: impl Into<String>) -> Self {
        Self { chance, of: of.into() }
    }

    pub fn none(why: impl Into<String>) -> Self {
        Self::new(Chance::of(0.0), why)
    }

    pub fn tone(&self) -> Tone {
        match self.chance.percent() {
            0 => Tone::Good,
            1..15 => Tone::Plain,
            15..40 => Tone::Warning,
            _ => Tone::Danger,
        }
    }
}

/// "High risk: 45% to be hit by Lang", "Safe: out of sight".
impl fmt::Display for Danger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let level = match self.tone() {
            Tone::Good => return write!(f, "Safe: {}", self.of),
            Tone::Plain => "Low risk",
            Tone::Warning => "Risky",
            Tone::Danger => "High risk",
        };
        write!(f, "{level}: {} {}", self.chance, self.of)
    }
}
