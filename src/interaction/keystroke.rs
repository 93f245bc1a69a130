//! A key as it was pressed, named alike on every keyboard layout.

/// What a browser says of a key that has gone down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keystroke {
    /// What it types, or its name: "e", "у", "ArrowUp".
    pub key: String,
    /// Where it is, by the US layout: "KeyE".
    pub code: String,
    pub has_shift: bool,
    /// Control or Command.
    pub has_command: bool,
    pub has_alt: bool,
    /// It is being held down.
    pub is_repeat: bool,
}

impl Keystroke {
    /// In lower case. A key that types no Latin letter, digit or sign is named by its place, so
    /// that E is E on a Russian keyboard, and on a French one wherever it is printed.
    pub fn name(&self) -> String {
        let is_dead = matches!(self.key.as_str(), "Dead" | "Process" | "Unidentified");
        let by_place = self.code.strip_prefix("Key").or(self.code.strip_prefix("Digit"));
        by_place
            .filter(|_| is_dead || !self.key.is_ascii())
            .unwrap_or(&self.key)
            .to_ascii_lowercase()
    }
}
