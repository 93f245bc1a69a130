//! Seeded chance. One seed feeds separate streams, so scenery and bots never disturb the dice.

use std::fmt;
use std::num::ParseIntError;
use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Decides a game's table and dice. Saved as text, since JSON tools round large numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(pub u64);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Seed {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self)
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

/// What a run of random numbers is for. The numbering is part of what a seed means.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Dice = 0,
    Bots = 1,
    Layout = 2,
    Scenery = 3,
}

/// A run of random numbers that is the same on every platform.
///
/// It shapes ChaCha's words itself, because `rand`'s ranges may change between versions.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: Seed, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(stream as u64);
        Self(generator)
    }

    /// The same run, picked up after `position` numbers.
    pub fn resumed(seed: Seed, stream: Stream, position: u64) -> Self {
        let mut random = Self::new(seed, stream);
        random.0.set_word_pos(position.into());
        random
    }

    pub fn position(&self) -> u64 {
        self.0.get_word_pos() as u64
    }

    /// A number from 0 up to, but not including, `count`. The bias is under `count` in 2³².
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = range.end().abs_diff(*range.start()) + 1;
        range.start().wrapping_add_unsigned(self.below(count))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// A position in a list of this length.
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
