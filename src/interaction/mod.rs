//! What pointers and keys mean, and what the screens then show, with no browser in it.
//!
//! The app reports raw input, and draws what it is told.

mod camera;
pub mod editor;
mod frame;
mod gesture;
mod keystroke;

pub use camera::{Camera, Pixel};
pub use frame::Frame;
pub use gesture::{Gesture, Input, Pointer, Touch};
pub use keystroke::Keystroke;
