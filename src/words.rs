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

/// A number as people type it, "12", "+12.5" or "−12,5", in hundredths. Three places are refused,
/// since "1,000" may be a thousand.
pub fn hundredths(typed: &str) -> Option<i32> {
    let typed = typed.trim().replace(['−', '–'], "-");
    let (whole, fraction) = typed.split_once(['.', ',']).unwrap_or((&typed, ""));
    let is_a_number = fraction.len() < 3
        && fraction.bytes().all(|digit| digit.is_ascii_digit())
        && typed.contains(|letter: char| letter.is_ascii_digit());
    let hundredths: i32 = format!("{whole}{fraction:0<2}").parse().ok()?;
    (is_a_number && hundredths.unsigned_abs() < 1_000_000).then_some(hundredths)
}
