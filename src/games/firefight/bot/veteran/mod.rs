//! The veteran: a better doctrine than the default bot's, and what the engine needs to look ahead.

mod candidates;
mod deal;
mod fire_plan;
mod posts;
mod prospects;
mod script;
mod tactics;
mod value;

pub use self::candidates::{budget, candidates};
pub use self::deal::deal;
pub use self::script::follow;
pub use self::value::value;
