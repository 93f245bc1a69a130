//! Upright rectangles.

use crate::landscape::{Xy, xy};

#[derive(Clone, Copy)]
pub struct Rect {
    pub centre: Xy,
    pub size: Xy,
}

impl Rect {
    pub const fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { centre: xy(left + width / 2.0, top + height / 2.0), size: xy(width, height) }
    }

    /// Centred on the origin.
    pub const fn sized(width: f64, height: f64) -> Self {
        Self { centre: Xy::ZERO, size: xy(width, height) }
    }

    pub fn moved(self, by: Xy) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// Shrinking stops at a quarter of the size, so that tiny pieces keep their insides.
    pub fn grown(self, margin: f64) -> Self {
        let grown = |side: f64| (side + 2.0 * margin).max(side / 4.0);
        Self { size: xy(grown(self.size.x), grown(self.size.y)), ..self }
    }

    pub fn half(self) -> Xy {
        self.size * 0.5
    }

    /// A point given in shares of the way from the centre to the sides, from -1 to 1.
    pub fn at(self, across: f64, down: f64) -> Xy {
        self.centre + self.half().scaled(xy(across, down))
    }

    pub fn top_left(self) -> Xy {
        self.at(-1.0, -1.0)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Xy; 4] {
        [self.at(-1.0, -1.0), self.at(1.0, -1.0), self.at(1.0, 1.0), self.at(-1.0, 1.0)]
    }
}
