//! The look of the table, as SVG markup in millimetres.
//!
//! Every drawing is a pure function of its arguments and refers to nothing but [`defs`]. None holds
//! a filter, a bitmap, a style sheet or any text of the player's, so the markup is safe to insert
//! in a page and the same when exported. Only real terrain may look as if it gave cover.

mod badge;
mod boundary;
mod building;
mod crops;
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
mod props;
mod rim;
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
pub use figure::{casualty, figure};
pub use props::{cube, die, pile};
pub use rim::{RIM, rim};
pub use scene::{ground, piece, standing, window_cutaway};

/// The contents of the one `<defs>` that the drawings share. Every id starts with `art-`.
///
/// Browsers ignore patterns inside `display: none`, so hide its `<svg>` by giving it no size.
pub fn defs() -> String {
    svg::Svg::drawing(|svg| {
        grass::define(svg);
        texture::define(svg);
        crops::define(svg);
        boundary::define(svg);
        tree::define(svg);
        figure::define(svg);
        weapon::define(svg);
        fieldworks::define(svg);
        hexes::define(svg);
        town::define(svg);
        wilds::define(svg);
    })
}
