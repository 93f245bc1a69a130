//! Where elements stand, and how they move, meet and give ground. Lengths here are millimetres.
//!
//! A base on the move is a disc as wide as its front, so it needs a gap of one element to pass.
//! Where it stops it is an exact rectangle, which overlaps no other.

mod contact;
mod crowd;
mod field;
mod flight;
mod giving_ground;
mod guide;
mod pursuit;
mod shape;
mod stand;
mod steering;
mod track;
mod walking;

pub use crowd::{Crowd, Element, Move};
pub use field::{Field, Speeds};
pub use giving_ground::Recoil;
pub use pursuit::{Chase, Quarry};
pub use stand::{FRONT, Stand};
pub use steering::{March, Snap};
