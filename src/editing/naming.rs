//! Names that tell pieces apart.

use crate::geometry::Table;

/// Whether a name would show as nothing at all.
pub fn is_blank(name: &str) -> bool {
    name.chars().all(is_unseen)
}

fn is_unseen(letter: char) -> bool {
    let has_no_width = matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    letter.is_whitespace() || letter.is_control() || has_no_width
}

/// Whether two names would be taken for one: "Pete's Farm" and "pete’s  farm", "Barn" and "The barn".
pub fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| name.replace(is_unseen, "").replace('’', "'");
    let bare = |name: &str| letters(name.strip_prefix("the ").unwrap_or(name));
    let [one, other] = [one, other].map(|name| name.trim().to_lowercase());
    letters(&one) == letters(&other) || bare(&one) == bare(&other)
}

/// The name of the piece that is already called so.
pub fn namesake<'a>(table: &'a Table, name: &str) -> Option<&'a str> {
    let mut names = table.terrain.iter().map(|piece| piece.name.as_str());
    names.find(|other| !other.is_empty() && is_same_name(other, name))
}

/// "Barn" if no piece is called that, or else "Barn 2", "Barn 3" and so on.
pub fn unused_name(table: &Table, wanted: &str) -> String {
    let is_taken = |name: &str| namesake(table, name).is_some();
    if wanted.is_empty() || !is_taken(wanted) {
        return wanted.into();
    }
    let stem = match wanted.rsplit_once(' ') {
        Some((stem, number)) if number.bytes().all(|digit| digit.is_ascii_digit()) => stem,
        _ => wanted,
    };
    let numbered = |number: usize| {
        let suffix = format!(" {number}");
        stem.chars().take(Table::MAX_NAME - suffix.len()).collect::<String>() + &suffix
    };
    (2..).map(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}
