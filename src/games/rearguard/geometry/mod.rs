//! Where elements stand, and how they move, meet and give ground. Lengths here are millimetres.
//!
//! A base on the move is a disc as wide as its front, so it needs a gap of one element to pass.
//! Where it stops it is an exact rectangle, which overlaps no other.

mod contact;
mod crowd;
mod field;
mod flight;
mod giving_ground;
mod pursuit;
mod steering;
mod walking;

pub use crowd::{Crowd, Element, Move};
pub use field::{FRONT, Field, Speeds, stand_at};
pub use giving_ground::Recoil;
pub use pursuit::{Chase, Quarry};
pub use steering::{March, Snap};
