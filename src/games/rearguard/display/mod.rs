//! What the player is shown.

pub mod miniatures;
pub mod rule_page;
