//! Places and upright rectangles on the screen.

/// Across and down.
pub type Pixel = (f64, f64);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Bounds {
    pub fn around((x, y): Pixel, (width, height): Pixel) -> Self {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The least that holds them all.
    pub fn of(pixels: impl IntoIterator<Item = Pixel>) -> Self {
        let points = pixels.into_iter().map(|pixel| Self::around(pixel, (0.0, 0.0)));
        points.reduce(Self::with).unwrap_or_default()
    }

    /// The least that holds both.
    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The part that is inside, which may have no size.
    pub fn within(self, room: Self) -> Self {
        Self::of([(self.left, self.top), (self.right, self.bottom)].map(|it| room.nearest_to(it)))
    }

    pub fn centre(self) -> Pixel {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn size(self) -> Pixel {
        (self.right - self.left, self.bottom - self.top)
    }

    pub fn grown(self, margin: f64) -> Self {
        let (width, height) = self.size();
        Self::around(self.centre(), (width + 2.0 * margin, height + 2.0 * margin))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// To within half a pixel.
    pub fn holds(self, other: Self) -> bool {
        let room = self.grown(0.5);
        (room.left <= other.left && other.right <= room.right)
            && (room.top <= other.top && other.bottom <= room.bottom)
    }

    pub fn nearest_to(self, (x, y): Pixel) -> Pixel {
        (x.min(self.right).max(self.left), y.min(self.bottom).max(self.top))
    }

    /// Moved as little as will bring it inside.
    pub fn kept_within(self, room: Self) -> Self {
        let ((width, height), (across, down)) = (self.size(), room.size());
        let centres = Self::around(room.centre(), (across - width, down - height));
        Self::around(centres.nearest_to(self.centre()), self.size())
    }
}

pub(super) fn apart(one: Pixel, other: Pixel) -> f64 {
    let (across, down) = (one.0 - other.0, one.1 - other.1);
    (across * across + down * down).sqrt()
}
