//! Reads a formula: terms that are added or taken away, and then any test.

use std::str::FromStr;

use thiserror::Error;

use super::tokens::{LARGEST, Token, tokens};
use super::{Comparison, Dice, Formula, Kind, Manner, Term, Test};

const LONGEST: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum BadFormula {
    #[error("write dice like 2d6, 3d6+1, 5d6>=5, d100 or dAv")]
    NotDice,
    #[error("dice are written in at most {LONGEST} characters")]
    TooLong,
    #[error("no number may be more than {LARGEST}")]
    TooLarge,
    #[error("a throw has from 1 to {} dice", Formula::MOST_DICE)]
    HowMany,
    #[error("a die has from 2 to 100 sides")]
    Sides,
    #[error("keep at least one die, and no more than are thrown")]
    Kept,
}

impl FromStr for Formula {
    type Err = BadFormula;

    fn from_str(typed: &str) -> Result<Self, BadFormula> {
        if typed.trim().chars().nth(LONGEST).is_some() {
            return Err(BadFormula::TooLong);
        }
        let tokens = tokens(typed)?;
        let (sum, test) = match tokens[..] {
            [ref sum @ .., Token::Compare(comparison), Token::Number(number)] => {
                (sum, Some((comparison, number)))
            }
            // "5d6 4+", as rule books print it.
            [
                ref sum @ ..,
                Token::Compare(Comparison::AtLeast),
                Token::Number(number),
                Token::Plus,
            ]
            | [ref sum @ .., Token::Number(number), Token::Plus] => {
                (sum, Some((Comparison::AtLeast, number)))
            }
            _ => (&tokens[..], None),
        };
        let (sum, is_in_brackets) = match sum {
            [Token::Open, inside @ .., Token::Close] => (inside, true),
            _ => (sum, false),
        };

        let mut formula = Self { terms: terms(sum)?, test: None };
        formula.test = test.map(|(comparison, number)| {
            let test = Test { comparison, number, is_of_each_die: false };
            Test { is_of_each_die: !is_in_brackets && formula.could_count(test), ..test }
        });
        let dice = formula.terms.iter().filter_map(|term| term.dice);
        match dice.map(|dice| usize::from(dice.count) * dice.kind.dice_each()).sum() {
            0 => Err(BadFormula::NotDice),
            1..=Self::MOST_DICE => Ok(formula),
            _ => Err(BadFormula::HowMany),
        }
    }
}

impl Formula {
    /// Whether a test can be meant for each die: one die could pass it, and not only because it
    /// is small. `5d6 1+` counts dice, and `2d6<=6` tests the total.
    pub(super) fn could_count(&self, test: Test) -> bool {
        let [Term { dice: Some(dice), times: 1 }] = self.terms[..] else { return false };
        let is_a_handful = match dice.manner {
            Manner::Plain | Manner::Exploding => dice.count > 1 && dice.kind != Kind::D66,
            Manner::KeepHighest(_) | Manner::KeepLowest(_) => false,
        };
        let faces = dice.kind.faces();
        let passing = faces.iter().filter(|&&face| test.is_met_by(face)).count();
        is_a_handful && passing > 0 && (passing < faces.len() || test.is_met_by(i32::MAX))
    }
}

fn terms(sum: &[Token]) -> Result<Vec<Term>, BadFormula> {
    let signed = sum.chunk_by(|_, next| !matches!(next, Token::Plus | Token::Minus));
    signed.map(term).collect()
}

fn term(tokens: &[Token]) -> Result<Term, BadFormula> {
    let (sign, tokens) = match tokens {
        [Token::Minus, rest @ ..] => (-1, rest),
        [Token::Plus, rest @ ..] => (1, rest),
        _ => (1, tokens),
    };
    let (dice, times) = match *tokens {
        [Token::Number(number)] => (None, number),
        [ref thrown @ .., Token::Times, Token::Number(times @ 1..)] => (Some(dice(thrown)?), times),
        _ => (Some(dice(tokens)?), 1),
    };
    Ok(Term { dice, times: sign * times })
}

fn dice(tokens: &[Token]) -> Result<Dice, BadFormula> {
    let (count, tokens) = match *tokens {
        // "3 x d6" is three dice, as people say it.
        [Token::Number(count), Token::Times, ref rest @ ..]
        | [Token::Number(count), ref rest @ ..] => (count, rest),
        _ => (1, tokens),
    };
    let count = u8::try_from(count).ok().filter(|&it| it > 0).ok_or(BadFormula::HowMany)?;
    let kept = |kept: i32| {
        u8::try_from(kept).ok().filter(|kept| (1..=count).contains(kept)).ok_or(BadFormula::Kept)
    };
    let (tokens, manner) = match *tokens {
        [ref rest @ .., Token::KeepHighest, Token::Number(n)] => {
            (rest, Manner::KeepHighest(kept(n)?))
        }
        [ref rest @ .., Token::KeepLowest, Token::Number(n)] => {
            (rest, Manner::KeepLowest(kept(n)?))
        }
        [ref rest @ .., Token::DropLowest, Token::Number(n)] => {
            (rest, Manner::KeepHighest(kept(i32::from(count) - n)?))
        }
        [ref rest @ .., Token::DropHighest, Token::Number(n)] => {
            (rest, Manner::KeepLowest(kept(i32::from(count) - n)?))
        }
        [ref rest @ .., Token::KeepHighest] => (rest, Manner::KeepHighest(1)),
        [ref rest @ .., Token::KeepLowest] => (rest, Manner::KeepLowest(1)),
        [ref rest @ .., Token::Explode] => (rest, Manner::Exploding),
        _ => (tokens, Manner::Plain),
    };
    let kind = match *tokens {
        [Token::D, Token::Number(66)] if manner == Manner::Plain => Kind::D66,
        [Token::D, Token::Number(66)] => return Err(BadFormula::NotDice),
        [Token::D, Token::Number(sides @ 2..=100)] => Kind::Sided(sides as u8),
        [Token::D, Token::Number(_)] => return Err(BadFormula::Sides),
        [Token::D, Token::Percent] => Kind::Sided(100),
        [Token::Dice] => Kind::Sided(6),
        [Token::Average]
        | [Token::D, Token::Average]
        | [Token::D, Token::Number(6), Token::Average]
        | [Token::Average, Token::D | Token::Dice] => Kind::Average,
        _ => return Err(BadFormula::NotDice),
    };
    Ok(Dice { count, kind, manner })
}
