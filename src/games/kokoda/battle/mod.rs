//! One battle: deployment, the activation deck, moving, fighting and winning.

mod deck;
mod deployment;
mod fire;
mod hand_to_hand;
mod harm;
mod moving;
mod prisoners;
mod sighting;
mod standing;
mod vehicles;
mod winning;

pub use fire::{Shot, chance_to_hit};
pub use moving::{Move, Pace};
pub use sighting::Sighting;
pub use vehicles::Damage;
