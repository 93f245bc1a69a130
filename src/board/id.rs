//! The id of a marker, a counter or a miniature.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize, Serializer};

/// A short word, packed so that it is as quick to copy and compare as a number.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(u64, u64);

impl Id {
    const MAX_LENGTH: usize = 16;
    pub const FORM: &str = "an id is 1 to 16 small letters, digits and hyphens";

    /// For constants, where a bad id stops the build.
    pub const fn new(word: &str) -> Self {
        Self::parse(word).expect(Self::FORM)
    }

    pub const fn parse(word: &str) -> Option<Self> {
        let mut letters = word.as_bytes();
        if letters.is_empty() || letters.len() > Self::MAX_LENGTH {
            return None;
        }
        let mut packed = 0;
        while let [earlier @ .., last @ (b'a'..=b'z' | b'0'..=b'9' | b'-')] = letters {
            packed = packed << 8 | *last as u128;
            letters = earlier;
        }
        if letters.is_empty() { Some(Self(packed as u64, (packed >> 64) as u64)) } else { None }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.0.to_le_bytes().into_iter().chain(self.1.to_le_bytes());
        bytes.take_while(|&byte| byte != 0).try_for_each(|letter| f.write_char(letter.into()))
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        Self::parse(&word).ok_or(Self::FORM)
    }
}
