//! Percentage throws. Each succeeds on its chance or less.

use std::fmt;

use super::play::Play;
use crate::rulebook::prelude::*;

/// What the log says of a throw that is within its chance, and of one that is over it.
#[derive(Clone, Copy)]
pub struct Stakes {
    pub within: Told,
    pub over: Told,
}

/// A result in words, and how much it matters.
#[derive(Clone, Copy, PartialEq)]
pub struct Told(pub &'static str, pub Weight);

impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Outcome for Told {
    fn weight(self) -> Weight {
        self.1
    }
}

impl Stakes {
    fn table(self) -> Bands<Told> {
        Bands::new(&[(0, self.within)], self.over)
    }

    /// The odds of a throw within this chance, counted from the roll itself.
    pub fn odds(self, chance: &Modifiers) -> Chance {
        let table = self.table();
        let roll = Roll::on(&table, Die::PERCENT, Entry::default()).at_most(chance.clone());
        roll.odds().of(self.within)
    }
}

/// The probability of each number of successes, from none up, in some throws.
pub fn successes(throws: &[Chance]) -> Vec<f64> {
    let mut so_far = vec![1.0];
    for throw in throws {
        let mut next = vec![0.0; so_far.len() + 1];
        for (count, probability) in so_far.into_iter().enumerate() {
            next[count] += probability * (1.0 - throw.probability());
            next[count + 1] += probability * throw.probability();
        }
        so_far = next;
    }
    so_far
}

impl Play<'_, '_> {
    /// Throws and logs it, and says whether it was within the chance.
    pub fn throw(
        &mut self,
        entry: Entry,
        chance: Modifiers,
        stakes: Stakes,
        high_favours: Side,
    ) -> Step<bool> {
        let table = stakes.table();
        let roll = Roll::on(&table, Die::PERCENT, entry).at_most(chance).high_favours(high_favours);
        Ok(self.referee.roll(roll)? == stakes.within)
    }
}
