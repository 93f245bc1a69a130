//! Names for files, and for what comes in under a name that is taken.

use crate::engine::{Game, MAX_NAME};
use crate::rulebook::Title;

/// A name that any file system takes: `sandtable-night-raid-turn-12.json`.
pub fn file_name(game: &Game, extension: &str) -> String {
    let title = game.setup().title;
    let stem = for_a_file(game.name().unwrap_or_default(), title);
    let turn = for_a_file(&title.turn_name(game.board()), title);
    format!("sandtable-{stem}-{turn}.{extension}")
}

/// Its letters and digits with hyphens between, or the game's id if it has none.
pub fn for_a_file(name: &str, title: &Title) -> String {
    let mut words: Vec<&str> = name.split(|letter: char| !letter.is_alphanumeric()).collect();
    words.retain(|word| !word.is_empty());
    if words.is_empty() { title.id.into() } else { words.join("-").to_ascii_lowercase() }
}

/// "Hill 60", "Hill 60 (2)", "Hill 60 (3)" and so on.
pub fn names_to_try(name: &str) -> impl Iterator<Item = String> {
    std::iter::once(name.into()).chain((2..).map(|number| numbered(name, number)))
}

/// "Hill 60 (2)". It takes the place of any number in brackets that the name has already.
pub fn numbered(name: &str, number: u32) -> String {
    let suffix = format!(" ({number})");
    let bracket = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    let name = bracket
        .filter(|(_, it)| it.parse::<u16>().is_ok_and(|it| it < 100))
        .map_or(name, |(stem, _)| stem);
    let stem: String = name.chars().take(MAX_NAME - suffix.len()).collect();
    stem + &suffix
}
