//! How a table or a figure names one of the player's pictures, which is kept elsewhere.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

const PREFIX: &str = "picture-";
const DIGITS: usize = 16;

/// A hash of a picture's bytes, so it is the same on every device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PictureId(u64);

impl PictureId {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(bytes);
        Self(hasher.finish())
    }

    /// Every one that a text names. The text may be a drawing, or a document that cannot be read.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        text.split(PREFIX).skip(1).filter_map(|rest| Self::from_digits(rest.get(..DIGITS)?))
    }

    fn from_digits(digits: &str) -> Option<Self> {
        u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == DIGITS).map(Self)
    }
}

impl fmt::Display for PictureId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{:0DIGITS$x}", self.0)
    }
}

impl TryFrom<String> for PictureId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.strip_prefix(PREFIX).and_then(Self::from_digits).ok_or("a picture’s id is garbled")
    }
}

impl From<PictureId> for String {
    fn from(id: PictureId) -> Self {
        id.to_string()
    }
}
