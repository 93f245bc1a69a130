//! What the player is shown.

pub mod field;
pub mod lesson;
pub mod profile;
pub mod rule_page;
pub mod scene;
pub mod story;
pub mod tour;
pub mod verdict;
