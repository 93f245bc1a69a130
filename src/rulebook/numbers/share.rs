//! A part of a force, such as the losses that break it.

use std::fmt;

use super::{Amount, Number};

/// No house rule changes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    parts: usize,
    out_of: usize,
    words: &'static str,
}

impl Share {
    pub const TWO_THIRDS: Self = Self { parts: 2, out_of: 3, words: "two thirds" };

    /// Rounded up.
    pub fn of(self, men: usize) -> usize {
        (men * self.parts).div_ceil(self.out_of)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.words)
    }
}

impl Number for Share {
    fn amount(&self) -> Amount {
        Amount::Name(self.words.into())
    }

    fn set(&mut self, _: Amount) {}
}
