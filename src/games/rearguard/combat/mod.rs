//! Shooting and close combat.

mod factors;
mod fights;
mod outcomes;
mod shooting;

pub use outcomes::{Fate, when_beaten};
