//! The numbers, words and signs of a formula, each in all its spellings.

use super::{BadFormula, Comparison};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(i32),
    D,
    /// The word "die" or "dice".
    Dice,
    Average,
    Percent,
    KeepHighest,
    KeepLowest,
    DropHighest,
    DropLowest,
    Explode,
    Plus,
    Minus,
    Times,
    Open,
    Close,
    Compare(Comparison),
}

pub const LARGEST: i32 = 1000;

/// Of two that begin alike, the longer comes first.
const SPELLINGS: [(Token, &[&str]); 19] = [
    (Token::Dice, &["dice", "die"]),
    (Token::Average, &["average", "avg", "av"]),
    (Token::DropHighest, &["dh"]),
    (Token::DropLowest, &["dl"]),
    (Token::D, &["d"]),
    (Token::Percent, &["%"]),
    (Token::KeepLowest, &["kl"]),
    (Token::KeepHighest, &["kh", "k"]),
    (Token::Explode, &["!"]),
    (Token::Plus, &["+"]),
    (Token::Minus, &["-", "−", "–", "—"]),
    (Token::Times, &["x", "×", "*"]),
    (Token::Open, &["("]),
    (Token::Close, &[")"]),
    (Token::Compare(Comparison::AtLeast), &[">=", "=>", "≥"]),
    (Token::Compare(Comparison::AtMost), &["<=", "=<", "≤"]),
    (Token::Compare(Comparison::Above), &[">"]),
    (Token::Compare(Comparison::Below), &["<"]),
    (Token::Compare(Comparison::Exactly), &["==", "="]),
];

pub fn tokens(typed: &str) -> Result<Vec<Token>, BadFormula> {
    let typed = typed.to_ascii_lowercase();
    let mut rest = typed.trim().trim_end_matches('.');
    for opening in ["roll ", "the ", "an ", "a "] {
        rest = rest.strip_prefix(opening).unwrap_or(rest).trim_start();
    }
    let mut tokens = Vec::new();
    while !rest.is_empty() {
        let (token, after) = first_of(rest)?;
        tokens.push(token);
        rest = after.trim_start();
    }
    Ok(tokens)
}

fn first_of(text: &str) -> Result<(Token, &str), BadFormula> {
    let after = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - after.len()];
    if !digits.is_empty() {
        let number = digits.parse().ok().filter(|&number| number <= LARGEST);
        return Ok((Token::Number(number.ok_or(BadFormula::TooLarge)?), after));
    }
    let spelt = |&(token, spellings): &(Token, &[&str])| {
        Some((token, spellings.iter().find_map(|spelling| text.strip_prefix(spelling))?))
    };
    SPELLINGS.iter().find_map(spelt).ok_or(BadFormula::NotDice)
}
