//! Laying out a table by hand. `interaction::editor` turns pointers and keys into these edits.

mod adjustment;
mod draft;
mod gaps;
mod handles;
mod history;
mod measures;
mod naming;
mod picking;
mod placing;
mod reading;
mod sizes;
mod tracing;

pub use adjustment::Adjustment;
pub use draft::{Draft, Refusal, Strays};
pub use gaps::{Gap, gaps};
pub use handles::{Drag, Grip, Handle, handles};
pub use history::Deed;
pub use measures::{BadMeasure, Measure};
pub use naming::{is_blank, is_same_name, namesake, unused_name};
pub use picking::{grip_at, piece_at};
pub use placing::{Region, free_spot};
pub use reading::{contents, description, dimensions, heading, shortfall, table_size};
pub use sizes::{drawn_in, is_strip, settled, size_limits};
pub use tracing::traced;
