//! The table on screen, for play, replay and the editor alike. It knows no rules.
//!
//! A [`Stage`] takes pointers and holds the camera. Its children are layers. The scenery is a
//! bitmap for each zoom, Yew draws what changes with an order, and a [`Live`] layer draws what
//! follows the pointer.

mod bitmap;
mod canvas;
mod figures;
mod labels;
mod live;
mod picture;
mod readout;
mod scenery;
mod stage;
mod thumbnail;
mod view;

pub use canvas::Marks;
pub use figures::{Figures, miniature_picture, portrait};
pub use labels::Labels;
pub use live::{Live, LiveLayer};
pub use picture::{Picture, force, framed_picture};
pub use readout::{pips, readout};
pub use scenery::{GroundLayer, StandingLayer, StandingProps};
pub use stage::Stage;
pub use thumbnail::thumbnail;
pub use view::{View, use_view};
