//! Names that tell pieces apart.

use crate::geometry::Table;

/// Whether a name would show as nothing at all.
pub fn is_blank(name: &str) -> bool {
    let has_no_width = |letter| matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    name.chars().all(|letter| letter.is_whitespace() || letter.is_control() || has_no_width(letter))
}

/// "Barn" if no piece is called that, or else "Barn 2", "Barn 3" and so on.
pub fn unused_name(table: &Table, wanted: &str) -> String {
    let is_taken = |name: &str| table.terrain.iter().any(|piece| piece.name == name);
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
