//! What pointers and keys mean, and what the screens then show, with no browser in it.
//!
//! The app reports raw input, and draws what it is told.

mod bounds;
mod camera;
pub mod editor;
mod frame;
mod gesture;
mod keystroke;
mod labels;
mod marks;
mod pacing;
mod placement;
pub mod plan;
pub mod play;
mod second_look;
mod tabletop;
mod wheel;

pub use bounds::{Bounds, Pixel};
pub use camera::Camera;
pub use frame::Frame;
pub use gesture::{Gesture, Input, Pointer, Touch};
pub use keystroke::Keystroke;
pub use labels::{Anchor, Label, LabelKind, names, plaques, plaques_in_play};
pub use marks::{Callout, Ghost, GhostKind, Mark, Pen, UnderThePointer, Wash};
pub use pacing::{Extra, Pacing};
pub use placement::{Placed, place};
pub use second_look::SecondLook;
pub use tabletop::{Drawn, Tabletop, counts_shown};
pub use wheel::{Wheel, WheelTurn};
