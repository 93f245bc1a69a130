//! What the player has written down beside the table.

use serde::{Deserialize, Serialize};

use super::FigureId;

/// A sheet, which holds a few passages of his own text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    /// A note that goes with a figure.
    On(FigureId),
    /// Each game numbers its own.
    Loose(u8),
}

impl Paper {
    /// In all its passages together.
    pub const MOST_CHARACTERS: usize = 5000;
    pub const MOST_PASSAGES: usize = 8;
}
