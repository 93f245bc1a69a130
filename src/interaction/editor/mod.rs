//! The table editor. What an edit does is in `editing`; this is how it is asked for.
//!
//! An [`Editor`] is a [`Desk`], which lasts, and one `Mode`, which is whatever is in hand. Each
//! kind of input has a function that takes the mode and gives back the next, so nothing is ever
//! left half held.

mod actions;
mod carrying;
mod desk;
mod details;
mod dragging;
mod event;
mod inspection;
mod keeping;
mod keys;
mod machine;
mod marks;
mod mode;
mod notice;
mod nudging;
mod painting;
mod scaling;
mod sheets;
mod sizing;
mod tracing;
mod viewport;

pub use actions::Action;
pub use carrying::TrayInput;
pub use desk::Desk;
pub use details::Details;
pub use event::{Effect, Event, Focus};
pub use inspection::Verdict;
pub use keeping::Keeping;
pub use keys::{KEY_HELP, KeyTarget};
pub use machine::Editor;
pub use marks::{Ink, Knob, Label, LabelKind, Marks, Outlined, knobs};
pub use notice::{Notice, Tone};
pub use scaling::Scaling;
pub use sheets::{BUILDINGS, Entry, Sheet, SheetKind};
pub use sizing::{HalfFeet, Sizing};
pub use viewport::Viewport;
