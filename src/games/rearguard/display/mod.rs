//! What the player is shown.

pub mod lesson;
pub mod overlays;
pub mod profile;
pub mod rule_page;
pub mod scene;
mod staging;
pub mod story;
pub mod verdict;
