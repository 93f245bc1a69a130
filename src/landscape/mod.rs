//! Generated tables.
//!
//! A village is made in two steps. Its `layout` is a street `plan` with the buildings of a `roster`
//! sited along it; that is searched for, since the gaps between buildings matter to the rules.
//! Then `yards` and `countryside` offer pieces to a `site`, which takes those that fit.

mod catalogue;
mod countryside;
mod layout;
mod plan;
mod plot;
mod road;
mod roster;
mod rows;
mod site;
mod siting;
mod village;
mod xy;
mod yards;

pub use catalogue::{VILLAGE_KINDS, label, piece};
pub use village::village;
pub(crate) use xy::{Xy, xy};
