//! The patterns, washes and parts that drawings share. Every id starts with `art-`.

use super::svg::Svg;
use super::{boundary, crops, emblem, figure, grass, hexes, photo, texture, tree, weapon, wilds};

/// The contents of one `<defs>` that serves every figure.
///
/// Browsers ignore patterns inside `display: none`, so hide its `<svg>` by giving it no size.
pub fn figure_defs() -> String {
    Svg::drawing(define_figures)
}

/// The same, for all scenery.
pub fn scenery_defs() -> String {
    Svg::drawing(define_scenery)
}

/// Only those definitions that some markup needs, for an image that stands alone. The rest are not
/// even drawn.
pub fn defs_for(markup: &str) -> String {
    Svg::drawing(|svg| {
        svg.define_only_for(markup);
        define_figures(svg);
        define_scenery(svg);
    })
}

/// Whatever refers to another definition comes before it, so that one pass finds all.
fn define_scenery(svg: &mut Svg) {
    hexes::define(svg);
    wilds::define(svg);
    crops::define(svg);
    boundary::define(svg);
    tree::define(svg);
    grass::define(svg);
    texture::define(svg);
}

fn define_figures(svg: &mut Svg) {
    figure::define(svg);
    emblem::define(svg);
    weapon::define(svg);
    photo::define(svg);
}
