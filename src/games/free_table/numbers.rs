//! How much the table holds. None of it is a rule, so none is open to house rules.

use crate::rulebook::prelude::*;
use crate::rulebook::spec::*;

numbers! {
    pub struct Numbers {
        most: Most => under("Limits"),
    }

    /// Together they keep within a board's cards, and each card's number within a byte.
    pub struct Most {
        figures: u8 = 200 => ours("Figures in play or hidden", FIXED),
        added: u8 = 40 => ours("Figures added at once", FIXED),
        hidden_cards: u8 = 100 => ours("Cards in the enemy pile, and blinds", FIXED),
        lists: u8 = 20 => ours("Piles and tables", FIXED),
        lines: u8 = 100 => ours("Lines in one of them", FIXED),
        own_cards: u16 = 600 => ours("Cards in all the player’s piles", FIXED),
    }
}

impl GameNumbers for Numbers {}

/// In characters.
pub const LONGEST_NAME: usize = 24;
pub const LONGEST_NOTE: usize = 1000;
pub const LONGEST_LIST: usize = 4800;
