//! Rectangular elements of one frontage: where they stand, and how they move, meet and give ground.
//! Lengths here are millimetres.
//!
//! A base on the move is a disc as wide as its front, so it needs a gap of one element to pass.
//! Where it stops it is an exact rectangle, which overlaps no other. A game says who may pass or
//! attack whom through [`CrowdRules`].

mod crowd;
mod field;
mod giving_ground;
mod groups;
mod lining_up;
mod walking;

pub use crowd::{Crowd, CrowdRules, Element, Move};
pub use field::{Field, Speeds};
pub use giving_ground::{back_away, push_back, step_forward};
pub use groups::{charge_edge, group_of, in_formation, move_group, shortest_charge};
pub use lining_up::{Contact, contact_when_wedged, line_up, shortest_contact};
pub use walking::{head_for, leave_by, make_way, reach_of, routes_for};
