//! Small helpers for the sentences that players read.

/// "1 card", "3 cards".
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", agreeing(count, one, many))
}

/// The form of a word that suits so many: "gets", "get".
pub fn agreeing<T>(count: usize, one: T, many: T) -> T {
    if count == 1 { one } else { many }
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// "+2", "−1", with a true minus sign.
pub fn signed(value: i32) -> String {
    format!("{}{}", if value < 0 { '−' } else { '+' }, value.unsigned_abs())
}

pub fn capitalised(sentence: &str) -> String {
    let mut sentence = sentence.to_owned();
    if let Some(first_letter) = sentence.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    sentence
}

/// Enough of what was typed to recognise it, on one line.
pub fn excerpt(typed: &str) -> String {
    typed.chars().take(40).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

/// "The Allies", as it reads in the middle of a sentence.
pub fn uncapitalised(phrase: &str) -> String {
    let mut phrase = phrase.to_owned();
    if let Some(first_letter) = phrase.get_mut(..1) {
        first_letter.make_ascii_lowercase();
    }
    phrase
}

/// "none", "seven", "23": a number as prose writes it.
pub fn spelt(number: usize) -> String {
    const NAMES: &str = "none one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
    NAMES.split(' ').nth(number).map_or_else(|| number.to_string(), Into::into)
}

/// "no men", "one man", "three men".
pub fn in_words(count: usize, one: &str, many: &str) -> String {
    let number = if count == 0 { "no".into() } else { spelt(count) };
    format!("{number} {}", agreeing(count, one, many))
}

/// A cause or a clause, as a sentence of its own.
pub fn sentence(phrase: &dyn ToString) -> String {
    capitalised(&phrase.to_string()) + "."
}

/// What joins a heading to what came of it. A question needs no colon.
pub fn colon_after(heading: &str) -> &'static str {
    if heading.ends_with('?') { " " } else { ": " }
}
