//! Dice as people write them: `3d6+1`, `5d6>=5`, `d100`, the average die.

mod reader;
mod tokens;

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::reader::BadFormula;
use super::{Die, Random};
use crate::arrange::Arrange;
use crate::is_default;

/// It can only be had by [`str::parse`], which keeps every total well within range.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    terms: Vec<Term>,
    test: Option<Test>,
}

/// Some dice or a plain number, and what it is multiplied by. One that is taken away is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Term {
    dice: Option<Dice>,
    times: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Dice {
    count: u8,
    kind: Kind,
    manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Sided(u8),
    Average,
    /// One d6 for the tens and another for the units.
    D66,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Manner {
    Plain,
    KeepHighest(u8),
    KeepLowest(u8),
    /// Each die that shows its best face earns another.
    Exploding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Test {
    comparison: Comparison,
    number: i32,
    is_of_each_die: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Comparison {
    AtLeast,
    Above,
    AtMost,
    Below,
    Exactly,
}

/// Some dice of one kind, as they fell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handful {
    pub die: Die,
    pub fell: Vec<u8>,
    /// The places of those that scored or were kept, where not all count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picked_out: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thrown {
    pub handfuls: Vec<Handful>,
    /// The total, or how many dice scored.
    pub number: i32,
    /// Set where a total was tested.
    pub has_passed: Option<bool>,
    /// It says how any test was read: "2 of 5 dice at 5 or more".
    pub words: String,
}

impl Formula {
    pub const MOST_DICE: usize = 100;

    pub fn throw(&self, random: &mut Random) -> Thrown {
        let (mut handfuls, mut total) = (Vec::new(), 0);
        for term in &self.terms {
            let (handful, sum) = term.dice.map(|dice| dice.throw(random)).unzip();
            handfuls.extend(handful);
            total += sum.unwrap_or(1) * term.times;
        }
        let (number, has_passed, words) = match (self.test, &mut handfuls[..]) {
            (Some(test), [Handful { fell, picked_out, .. }]) if test.is_of_each_die => {
                let scoring = (0..).zip(&*fell).filter(|&(_, &face)| test.is_met_by(face.into()));
                *picked_out = scoring.map(|(place, _)| place).collect();
                let scored = picked_out.len();
                (scored as i32, None, format!("{scored} of {} dice at {test}", fell.len()))
            }
            (Some(test), _) => {
                let outcome = if test.is_met_by(total) { "passed" } else { "failed" };
                (total, Some(test.is_met_by(total)), format!("{total}, needing {test}: {outcome}"))
            }
            (None, _) => (total, None, total.to_string()),
        };
        Thrown { handfuls, number, has_passed, words }
    }

    /// Every total that it can come to, lowest first. Nothing, if it has a test or no highest total.
    pub fn totals(&self) -> Option<Vec<i32>> {
        const TOO_MANY: usize = 2000;
        let mut totals = vec![0];
        for term in self.terms.iter().filter(|_| self.test.is_none()) {
            let (count, faces) = match term.dice {
                None => (1, vec![1]),
                Some(dice) => (dice.counted()?, dice.kind.faces()),
            };
            for _ in 0..count {
                let with = |total: i32| faces.iter().map(move |face| total + face * term.times);
                totals = totals.into_iter().flat_map(with).collect();
                totals.arrange_by_key(|&total| total);
                totals.dedup();
                if totals.len() > TOO_MANY {
                    return None;
                }
            }
        }
        self.test.is_none().then_some(totals)
    }
}

impl Dice {
    /// How many go into the total, if that is certain.
    fn counted(self) -> Option<u8> {
        match self.manner {
            Manner::Plain => Some(self.count),
            Manner::KeepHighest(kept) | Manner::KeepLowest(kept) => Some(kept),
            Manner::Exploding => None,
        }
    }

    fn throw(self, random: &mut Random) -> (Handful, i32) {
        let die = self.kind.die();
        let (mut fell, mut due) = (Vec::new(), self.kind.dice_each() * usize::from(self.count));
        while fell.len() < due {
            let face = die.throw(random).0;
            let explodes = self.manner == Manner::Exploding && face == *die.faces().end();
            due += usize::from(explodes && due < Formula::MOST_DICE * 2);
            fell.push(face);
        }

        let mut places: Vec<u8> = (0..).take(fell.len()).collect();
        places.arrange_by_key(|&place| fell[usize::from(place)]);
        let picked_out = match self.manner {
            Manner::KeepHighest(kept) => places.split_off(fell.len() - usize::from(kept)),
            Manner::KeepLowest(kept) => places[..kept.into()].to_vec(),
            Manner::Plain | Manner::Exploding => Vec::new(),
        };
        let worth = |(place, &face): (u8, &u8)| match self.kind {
            _ if !picked_out.is_empty() && !picked_out.contains(&place) => 0,
            Kind::D66 if place % 2 == 0 => 10 * i32::from(face),
            _ => i32::from(face),
        };
        let sum = (0..).zip(&fell).map(worth).sum();
        (Handful { die, fell, picked_out }, sum)
    }
}

impl Kind {
    fn die(self) -> Die {
        match self {
            Self::Sided(sides) => Die::sided(sides),
            Self::Average => Die::Average,
            Self::D66 => Die::D6,
        }
    }

    fn dice_each(self) -> usize {
        if self == Self::D66 { 2 } else { 1 }
    }

    fn faces(self) -> Vec<i32> {
        let faces = self.die().faces().map(i32::from);
        match self {
            Self::D66 => faces.flat_map(|tens| (1..=6).map(move |ones| tens * 10 + ones)).collect(),
            _ => faces.collect(),
        }
    }
}

impl Test {
    fn passing(self) -> RangeInclusive<i32> {
        match self.comparison {
            Comparison::AtLeast => self.number..=i32::MAX,
            Comparison::Above => self.number + 1..=i32::MAX,
            Comparison::AtMost => i32::MIN..=self.number,
            Comparison::Below => i32::MIN..=self.number - 1,
            Comparison::Exactly => self.number..=self.number,
        }
    }

    fn is_met_by(self, score: i32) -> bool {
        self.passing().contains(&score)
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.passing().into_inner() {
            (least, i32::MAX) => write!(f, "{least} or more"),
            (i32::MIN, most) => write!(f, "{most} or less"),
            (only, _) => write!(f, "exactly {only}"),
        }
    }
}

/// In its one spelling, which reads back as the same formula.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needs_brackets =
            self.test.is_some_and(|test| !test.is_of_each_die && self.could_count(test));
        f.write_str(if needs_brackets { "(" } else { "" })?;
        for (place, term) in self.terms.iter().enumerate() {
            f.write_str(match (term.times < 0, place) {
                (true, _) => "−",
                (false, 0) => "",
                (false, _) => "+",
            })?;
            match (term.dice, term.times.abs()) {
                (None, number) => write!(f, "{number}")?,
                (Some(dice), 1) => write!(f, "{dice}")?,
                (Some(dice), times) => write!(f, "{dice}×{times}")?,
            }
        }
        f.write_str(if needs_brackets { ")" } else { "" })?;
        let Some(Test { comparison, number, .. }) = self.test else { return Ok(()) };
        let sign = ["≥", ">", "≤", "<", "="][comparison as usize];
        write!(f, "{sign}{number}")
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count > 1 {
            write!(f, "{}", self.count)?;
        }
        match self.kind {
            Kind::Sided(sides) => write!(f, "d{sides}")?,
            Kind::Average => f.write_str("dAv")?,
            Kind::D66 => f.write_str("d66")?,
        }
        match self.manner {
            Manner::Plain => Ok(()),
            Manner::KeepHighest(kept) => write!(f, " kh{kept}"),
            Manner::KeepLowest(kept) => write!(f, " kl{kept}"),
            Manner::Exploding => f.write_str("!"),
        }
    }
}
