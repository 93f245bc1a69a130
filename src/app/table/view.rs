//! What a stage tells its layers. It changes only once the camera has come to rest.

use sandtable::internal::interaction::{Bounds, Camera, Frame};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub frame: Frame,
    /// What is in view, in the frame's pixels.
    pub window: Bounds,
    /// The scale at which the whole table would be.
    pub widest: f64,
}

impl View {
    pub fn of(camera: &Camera) -> Self {
        Self { frame: camera.frame(), window: camera.window(), widest: camera.widest() }
    }

    /// The SVG transform from table millimetres to millimetres from the top left of the rim.
    pub fn svg_transform(self) -> String {
        let (across, down) = self.frame.place(Default::default());
        format!("translate({across} {down}) rotate({})", if self.frame.is_turned { -90 } else { 0 })
    }
}

#[hook]
pub fn use_view() -> View {
    let frame = Frame { table: (1.0, 1.0), scale: 1.0, is_turned: false };
    use_context().unwrap_or(View { frame, window: frame.bounds(), widest: 1.0 })
}
