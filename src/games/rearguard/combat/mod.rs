//! Shooting and close combat.

mod beaten;
mod factors;
mod fights;
mod outcomes;
mod shooting;

pub use outcomes::Fate;
