//! The outcome of the last thing that the player did.

use crate::editing::Refusal;
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Plain to see on the table, so it is only for screen readers.
    Spoken,
    Shown,
    Warning,
}

impl Notice {
    pub(super) fn spoken(words: impl Into<String>) -> Self {
        Self { tone: Tone::Spoken, words: words.into() }
    }

    pub(super) fn shown(words: impl Into<String>) -> Self {
        Self { tone: Tone::Shown, words: words.into() }
    }

    pub(super) fn warning(words: impl Into<String>) -> Self {
        Self { tone: Tone::Warning, words: words.into() }
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        Self::warning(sentence(&refusal))
    }
}
