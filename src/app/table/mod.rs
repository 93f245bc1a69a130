//! The table on screen, for play, replay and the editor alike. It knows no rules.
//!
//! A [`Stage`] takes pointers and holds the camera. Its children are layers, each its own
//! element, so that redrawing an overlay never repaints the scenery.

mod figures;
mod frame;
mod labels;
mod name_tags;
mod overlays;
mod picture;
mod readout;
mod scenery;
mod stage;
mod stamp;

pub use figures::{Figures, Ghost, Spots, describe_figure, figure_at, portrait};
pub use frame::{Layer, use_frame};
pub use labels::{Label, Plaques, pips};
pub use overlays::{Shade, area, arrow, line, loops, points, polyline, ring, zone};
pub use picture::{Picture, force, framed_picture};
pub use readout::readout;
pub use sandtable::internal::interaction::{Frame, Input, Touch};
pub use scenery::{GroundLayer, StandingLayer, StandingProps};
pub use stage::Stage;
