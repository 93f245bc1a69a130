//! A game's numbers. Each is declared once, with [`numbers!`](crate::numbers!), and that gives its
//! default, its field in the house-rule form, its range and its place on the rule page.

mod amount;
mod declare;
mod house_rules;
mod key;
mod knob;
mod share;
mod sheet;
pub mod spec;
mod visitor;
mod weapon_id;

pub use amount::{Amount, Number};
pub use declare::{GameNumbers, Variant};
pub use house_rules::HouseRules;
pub use key::Key;
pub use knob::{BadValue, Knob, Setting};
pub use share::Share;
pub use sheet::{Sheet, WeaponName};
pub use visitor::{Describes, Visit, Visitor};
pub use weapon_id::WeaponId;
