//! What the player is shown.

pub mod overlays;
pub mod roster;
pub mod rule_page;
pub mod scene;
pub mod story;
pub mod verdict;
