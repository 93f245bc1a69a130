//! Upright rectangles.

use glam::{DVec2, dvec2};

#[derive(Clone, Copy)]
pub struct Rect {
    pub centre: DVec2,
    pub size: DVec2,
}

impl Rect {
    pub const fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { centre: dvec2(left + width / 2.0, top + height / 2.0), size: dvec2(width, height) }
    }

    /// Centred on the origin.
    pub const fn sized(width: f64, height: f64) -> Self {
        Self { centre: DVec2::ZERO, size: dvec2(width, height) }
    }

    pub fn moved(self, by: DVec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// Shrinking stops at a quarter of the size, so that tiny pieces keep their insides.
    pub fn grown(self, margin: f64) -> Self {
        let grown = |side: f64| (side + 2.0 * margin).max(side / 4.0);
        Self { size: dvec2(grown(self.size.x), grown(self.size.y)), ..self }
    }

    pub fn half(self) -> DVec2 {
        self.size * 0.5
    }

    /// A point given in shares of the way from the centre to the sides, from -1 to 1.
    pub fn at(self, across: f64, down: f64) -> DVec2 {
        self.centre + self.half() * dvec2(across, down)
    }

    pub fn top_left(self) -> DVec2 {
        self.at(-1.0, -1.0)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [DVec2; 4] {
        [self.at(-1.0, -1.0), self.at(1.0, -1.0), self.at(1.0, 1.0), self.at(-1.0, 1.0)]
    }
}
