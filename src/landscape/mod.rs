//! Generated tables.
//!
//! A village is made in two steps. Its `layout` is a street `plan` with the buildings of a `roster`
//! sited along it; that is searched for, since the gaps between buildings matter to the rules.
//! Then `yards` and `countryside` offer pieces to a `site`, which takes those that fit.
//! `farmland` and `trenches` fill a site in the same way, with no street plan. `jungle` paints hexes.

mod catalogue;
mod countryside;
mod farmland;
mod jungle;
mod layout;
mod plan;
mod road;
mod roster;
mod rows;
mod site;
mod siting;
mod trenches;
mod village;
mod yards;

pub use catalogue::{VILLAGE_KINDS, label, piece};
pub use farmland::{Country, farmland};
pub use jungle::Jungle;
pub use trenches::trenches;
pub use village::village;
