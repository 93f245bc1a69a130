//! A game's own miniature, as the paths and paints that the art draws it from.

use super::{FigureId, Model, Side};

/// Seen from above, centred on the origin and facing along `x`, in millimetres.
#[derive(Clone, Copy, Debug)]
pub struct Miniature {
    pub model: Model,
    /// The lowest first.
    pub parts: &'static [Part],
    /// Where each copy stands on the base.
    pub places: &'static [(i8, i8)],
    /// The front and depth of the base that it is drawn for. On any other it is scaled to fit.
    pub drawn_for: Option<[u8; 2]>,
    /// The one figure whose rectangular base has a gold rim.
    pub gilded_for: Option<FigureId>,
}

impl Miniature {
    /// Alone on its base.
    pub const fn new(id: &str, parts: &'static [Part]) -> Self {
        Self {
            model: Model::with_id(id),
            parts,
            places: &[(0, 0)],
            drawn_for: None,
            gilded_for: None,
        }
    }

    pub const fn at(self, places: &'static [(i8, i8)]) -> Self {
        Self { places, ..self }
    }

    pub const fn drawn_for(self, front: u8, depth: u8) -> Self {
        Self { drawn_for: Some([front, depth]), ..self }
    }

    pub const fn gilded_for(self, figure: FigureId) -> Self {
        Self { gilded_for: Some(figure), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// In SVG's notation.
    pub path: &'static str,
    pub paint: Paint,
    /// Of its stroke. A part with no width is filled.
    pub width: f32,
    pub is_outlined: bool,
}

impl Part {
    pub const fn fill(path: &'static str, paint: Paint) -> Self {
        Self { path, paint, width: 0.0, is_outlined: true }
    }

    pub const fn stroke(path: &'static str, paint: Paint, width: f32) -> Self {
        Self { path, paint, width, is_outlined: true }
    }

    /// With no dark outline: a shade or a marking, which should melt into its ground from afar.
    pub const fn soft(self) -> Self {
        Self { is_outlined: false, ..self }
    }
}

/// A colour for each side, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub blue: u32,
    pub red: u32,
}

impl Paint {
    pub const fn plain(colour: u32) -> Self {
        Self { blue: colour, red: colour }
    }

    pub fn for_side(self, side: Side) -> u32 {
        if side == Side::Blue { self.blue } else { self.red }
    }
}
