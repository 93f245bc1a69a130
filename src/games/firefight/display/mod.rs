//! What the player is shown.

pub mod overlays;
mod roster;
pub mod rule_page;
pub mod scene;
pub mod story;
mod verdict;
