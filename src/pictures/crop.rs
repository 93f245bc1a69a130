//! The square of a photo that becomes a token.

use glam::DVec2;

/// In the photo's pixels. It always lies wholly within the photo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    pub centre: DVec2,
    pub side: f64,
}

impl Crop {
    /// Along each side of a token.
    pub const PIXELS: f64 = 256.0;

    /// As near to `centre` as will fit. `share` is of the photo's shorter side.
    pub fn within(photo: DVec2, centre: DVec2, share: f64) -> Self {
        let side = photo.min_element() * share.clamp(0.01, 1.0);
        let half = DVec2::splat(side / 2.0);
        Self { centre: centre.min(photo - half).max(half), side }
    }

    pub fn top_left(self) -> DVec2 {
        self.centre - self.side / 2.0
    }
}
