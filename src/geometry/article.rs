//! Whether a place's name takes "the".

/// A name that begins with one of these has its article already, or is a proper name.
const OPENINGS: &str = "the a an ye my our your his her their \
    le la les der die das el los las il het chez zum zur \
    st ste saint sainte sankt san santa notre mr mrs dr no nr number \
    château chateau schloss fort mont villa casa maison ferme haus café cafe hôtel";

/// "the Barn" and "the old mill", but "Pete’s farm", "The Red Lion" and "House 3".
pub(super) fn with_article(name: &str) -> String {
    if stands_alone(name) { name.into() } else { format!("the {name}") }
}

fn stands_alone(name: &str) -> bool {
    let name = name.to_lowercase();
    let words: Vec<_> = name.split([' ', '.', '-']).filter(|word| !word.is_empty()).collect();
    let (Some(first), Some(last)) = (words.first(), words.last()) else { return true };
    let has_an_opening = words.len() > 1 && OPENINGS.split(' ').any(|opening| opening == *first);
    // Phones curl the apostrophe, and some keyboards offer only an accent.
    let has_an_owner = name.contains(['\'', '’', '‘', '`', '´']);
    let is_numbered = last.chars().count() == 1 || last.contains(char::is_numeric);
    // A house number, a sign, or a script that has no capitals.
    let begins_with_no_word = !first.starts_with(char::is_lowercase) && !is_an_ordinal(first);
    has_an_opening || has_an_owner || is_numbered || begins_with_no_word
}

fn is_an_ordinal(word: &str) -> bool {
    ["st", "nd", "rd", "th"].contains(&word.trim_start_matches(char::is_numeric))
}
