//! All that a game needs from the core, for `use prelude::*`.

pub use serde::{Deserialize, Serialize};

pub use super::*;
pub use crate::arrange::Arrange;
pub use crate::board::*;
pub use crate::chance::*;
pub use crate::geometry::*;
pub use crate::named::{Named, positions};
pub use crate::referee::*;
pub use crate::words::*;
pub use crate::{actions, named, numbers, outcomes, pieces, refusals};
