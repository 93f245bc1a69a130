//! Fantasy elements, centred on the origin and facing along `x`.

use super::palette::{ENEMY, FRIEND};
use super::svg::{Rect, Svg};
use crate::landscape::Xy;
use crate::table::{Figure, Side, Troop};

pub fn define(_: &mut Svg) {}

/// `size` is the base's depth, along `x`, and its front.
pub fn element(svg: &mut Svg, figure: &Figure, _: Troop, size: Xy) {
    svg.rect(Rect::sized(size.x, size.y), if figure.side == Side::Blue { FRIEND } else { ENEMY });
}
