//! A small picture of one piece of terrain, for a button.

use sandtable::internal::geometry::{Footprint, Length, Point, Terrain};
use sandtable::internal::{art, editing};
use yew::Html;

use crate::widgets::drawing;

/// A piece on a patch of grass. A strip is shown by a short length of it.
pub fn thumbnail(piece: &Terrain) -> Html {
    let Footprint { mut width, depth, .. } = piece.footprint;
    if editing::is_strip(piece.kind) {
        width = Length::mm(44).max(depth * 2);
    }
    let footprint = Footprint { centre: Point::default(), width, depth, angle: 0.into() };
    let across = (width.in_mm().max(depth.in_mm() * 1.4) * 1.2).max(52.0);
    let down = across / 1.4;
    let view_box = format!("{:.0} {:.0} {across:.0} {down:.0}", -across / 2.0, -down / 2.0);
    drawing("thumbnail", &view_box, &art::piece(&Terrain { footprint, ..piece.clone() }))
}
