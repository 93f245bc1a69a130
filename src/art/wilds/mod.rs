//! Open country: woods, marshes, hills, a river, its bridge and a camp.

mod camp;
mod crossing;
mod rough;

pub use camp::camp;
pub use crossing::{bridge, river};
pub use rough::{hill, marsh, wood};

use super::svg::Svg;

pub fn define(svg: &mut Svg) {
    camp::define(svg);
}
