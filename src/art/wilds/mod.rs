//! Open country: woods, marshes, hills, a river, its bridge and a camp.

mod camp;
mod crossing;
mod hill;
mod marsh;
mod reeds;
mod wood;

pub use camp::camp;
pub use crossing::{bridge, river};
pub use hill::hill;
pub use marsh::marsh;
pub use wood::{plant, wood};

use super::svg::Svg;

pub fn define(svg: &mut Svg) {
    camp::define(svg);
    wood::define(svg);
}
