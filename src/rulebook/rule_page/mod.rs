//! A game's `rules.md` and `reference.md`, with the numbers that the game is played with.

mod markdown;
mod page;
mod places;

pub use markdown::read_rule_page;
pub use page::{Block, RulePage, Section};
pub use places::Places;
