//! A roll described in full before it is made, so that one description gives the odds, the
//! question for a player with his own dice, the result and the log entry.

use std::cmp::Ordering;
use std::fmt::Display;

use super::{Choice, Question, QuestionKind};
use crate::board::{Entry, EntryKind, Modifier, Side, Throw, Weight};
use crate::chance::{Bands, Die, Odds};

/// A result in a table.
pub trait Outcome: Copy + PartialEq + Display {
    fn weight(self) -> Weight {
        Weight::Notable
    }

    /// A word or two, for a button.
    fn in_brief(self) -> String {
        self.to_string()
    }
}

/// Declares an enum of [`Outcome`]s, each with its words in the log, a word or two for a button,
/// and its [`Weight`]: `Hides = "he hides", "hides", Routine;`.
#[doc(hidden)]
#[macro_export]
macro_rules! outcomes {
    ($(#[$meta:meta])* $vis:vis enum $type:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $words:literal, $brief:literal, $weight:ident;)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $type {
            $($(#[$variant_meta])* $variant),+
        }

        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                f.write_str([$($words),+][*self as usize])
            }
        }

        impl $crate::internal::referee::Outcome for $type {
            fn weight(self) -> $crate::internal::board::Weight {
                [$($crate::internal::board::Weight::$weight),+][self as usize]
            }

            fn in_brief(self) -> String {
                [$($brief),+][self as usize].into()
            }
        }
    };
}

/// The named numbers that apply to a roll.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Modifiers(Vec<Modifier>);

impl Modifiers {
    /// For a score needed, which starts from something such as the weapon's own.
    pub fn from_base(name: impl Into<String>, value: i8) -> Self {
        Self(vec![Modifier { name: name.into(), value: value.into(), is_base: true }])
    }

    pub fn with(self, name: impl Into<String>, value: i8) -> Self {
        self.each(1, name, value)
    }

    pub fn when(self, applies: bool, name: impl Into<String>, value: i8) -> Self {
        self.each(applies.into(), name, value)
    }

    /// One that applies once for each of so many things.
    pub fn each(mut self, count: usize, name: impl Into<String>, value: i8) -> Self {
        if count > 0 && value != 0 {
            self.0.push(Modifier {
                name: name.into(),
                value: count as i32 * i32::from(value),
                is_base: false,
            });
        }
        self
    }

    pub fn sum(&self) -> i32 {
        self.0.iter().map(|modifier| modifier.value).sum()
    }

    pub fn list(&self) -> Vec<Modifier> {
        self.0.clone()
    }
}

/// How the modifiers meet the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// They are added to it, and the table is read at the total.
    Total,
    /// They add up to the score needed, and the table is read at the die less that.
    Needed,
    /// They add up to the highest throw that succeeds, and the table is read at the die less that.
    AtMost,
}

#[derive(Clone, Debug)]
pub struct Roll<'a, T> {
    /// The log entry so far: who rolls, and for what.
    pub entry: Entry,
    pub die: Die,
    pub modifiers: Modifiers,
    pub reading: Reading,
    pub table: &'a Bands<T>,
    pub high_favours: Option<Side>,
}

impl<'a, T: Outcome> Roll<'a, T> {
    /// One die, read straight off a table.
    pub fn on(table: &'a Bands<T>, die: Die, entry: Entry) -> Self {
        Self {
            entry,
            die,
            modifiers: Modifiers::default(),
            reading: Reading::Total,
            table,
            high_favours: None,
        }
    }

    pub fn adding(self, modifiers: Modifiers) -> Self {
        Self { modifiers, reading: Reading::Total, ..self }
    }

    pub fn needing(self, factors: Modifiers) -> Self {
        Self { modifiers: factors, reading: Reading::Needed, ..self }
    }

    pub fn at_most(self, factors: Modifiers) -> Self {
        Self { modifiers: factors, reading: Reading::AtMost, ..self }
    }

    pub fn high_favours(self, side: Side) -> Self {
        Self { high_favours: Some(side), ..self }
    }

    fn score(&self, face: u8) -> i32 {
        match self.reading {
            Reading::Total => i32::from(face) + self.modifiers.sum(),
            Reading::Needed | Reading::AtMost => i32::from(face) - self.modifiers.sum(),
        }
    }

    pub fn outcome(&self, face: u8) -> T {
        self.table.read(self.score(face))
    }

    pub fn odds(&self) -> Odds<T> {
        self.die.ways().into_iter().map(|(face, ways)| (self.outcome(face), ways)).collect()
    }

    /// Every result in the table, whether or not this roll could give it.
    pub(super) fn results(&self) -> Vec<T> {
        self.table.rows().into_iter().map(|row| row.result).collect()
    }

    pub(super) fn question(&self) -> Question {
        let meaning = |face| self.outcome(face).in_brief();
        let needs = match self.reading {
            Reading::Total => String::new(),
            Reading::Needed => format!("Needs {}", self.modifiers.sum()),
            Reading::AtMost => format!("Needs {} or less", self.modifiers.sum()),
        };
        Question {
            needs,
            rulings: self.results().iter().map(T::to_string).collect(),
            ..die_question(self.die, &self.entry, &self.modifiers, meaning)
        }
    }

    /// The entry for a result that the player entered.
    pub(super) fn ruled(self, outcome: T) -> Entry {
        let weight = outcome.weight().max(Weight::Notable);
        self.entry.result(outcome.to_string()).weight(weight).kind(EntryKind::Overruling)
    }

    pub(super) fn logged(self, face: u8) -> Entry {
        let outcome = self.outcome(face);
        let working = match (self.reading, self.score(face)) {
            (Reading::Total, _) if self.modifiers.0.is_empty() => String::new(),
            (Reading::Total, total) => format!("Total {total}"),
            (Reading::AtMost, _) => format!("Needs {} or less", self.modifiers.sum()),
            (Reading::Needed, 0..) => format!("Needs {}", self.modifiers.sum()),
            (Reading::Needed, margin) => {
                format!("Needs {}, {} short", self.modifiers.sum(), -margin)
            }
        };
        Entry {
            throw: Some(Throw { die: self.die, face, high_favours: self.high_favours }),
            modifiers: self.modifiers.0,
            working,
            result: outcome.to_string(),
            weight: self.entry.weight.max(outcome.weight()),
            ..self.entry
        }
    }
}

pub(super) fn die_question(
    die: Die,
    entry: &Entry,
    modifiers: &Modifiers,
    meaning: impl Fn(u8) -> String,
) -> Question {
    let choice = |face: u8| Choice { label: die.label(face), meaning: meaning(face) };
    Question {
        detail: entry.title.clone(),
        modifiers: modifiers.list(),
        ..Question::new(
            QuestionKind::Roll(die),
            die.instruction(),
            die.faces().map(choice).collect(),
        )
    }
}

/// Two rolls set against each other.
#[derive(Clone, Debug)]
pub struct Contest {
    pub die: Die,
    /// The attacker's log entry and modifiers, then the defender's.
    pub sides: [(Entry, Modifiers); 2],
    /// Words for the attacker's winning, for a tie, and for his losing.
    pub rulings: [String; 3],
}

impl Contest {
    /// How the attacker's total will compare with the defender's.
    pub fn odds(die: Die, attacker: &Modifiers, defender: &Modifiers) -> Odds<Ordering> {
        let (ways, lead) = (die.ways(), attacker.sum() - defender.sum());
        let pairs =
            ways.iter().flat_map(|attack| ways.iter().map(move |defence| (attack, defence)));
        pairs.map(|(a, d)| ((i32::from(a.0) + lead).cmp(&i32::from(d.0)), a.1 * d.1)).collect()
    }
}
