//! The look of the table, as SVG markup in millimetres.
//!
//! Every drawing is a pure function of its arguments and refers to nothing but [`figure_defs`],
//! [`scenery_defs`] and the player's pictures, by [`picture_def`]. None holds a filter, a bitmap, a
//! style sheet or any text of the player's, so the markup is safe to insert in a page and the same
//! when exported. Only real terrain may look as if it gave cover.

mod badge;
mod boundary;
mod building;
mod country;
mod crops;
mod defs;
mod door;
mod emblem;
mod face;
mod farmyard;
mod fieldworks;
mod figure;
mod frame;
mod grass;
mod hexes;
mod lane;
mod miniature;
mod organic;
mod palette;
mod photo;
mod props;
mod rim;
mod road_map;
mod scene;
mod square;
mod stand;
mod svg;
mod texture;
mod town;
mod tree;
mod water;
mod weapon;
mod wilds;

pub use badge::badge;
pub use defs::{defs_for, figure_defs, scenery_defs};
pub use face::face;
pub use figure::{DRAWN_BASE, casualty, figure, figure_on};
pub use photo::picture_def;
pub use props::{cube, die, pile};
pub use rim::{RIM, rim};
pub use road_map::{MAP_SIZE, road_map, stop_on_the_map};
pub use scene::{Scenery, ground, piece, window_cutaway};
