//! What the player is shown.

pub mod rule_page;
