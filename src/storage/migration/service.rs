//! Format 1's service record took in games that nobody commanded, and miscounted others.

/// What is wrong with a line that the first release wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OldLine {
    /// It is of a game between two bots, or for two on one device.
    pub is_nobodys: bool,
    /// Its medals are a roll of honour.
    pub has_false_medals: bool,
    /// It counted removed figures, which in its game are not the losses.
    pub has_false_losses: bool,
}

/// `terms` are the line's options, house rules and whether the table was the player's own.
pub fn judge_line(game: &str, terms: &str) -> OldLine {
    type Terms = (Vec<(String, String)>, serde::de::IgnoredAny, bool);
    let options = serde_json::from_str::<Terms>(terms).map(|terms| terms.0).unwrap_or_default();
    let is_nobodys = |(key, value): &(String, String)| {
        key == "side" && matches!(value.as_str(), "both" | "neither")
    };
    OldLine {
        is_nobodys: options.iter().any(is_nobodys),
        has_false_medals: game == "kokoda",
        has_false_losses: matches!(game, "kokoda" | "firefight"),
    }
}
