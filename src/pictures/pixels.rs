//! A decoded picture.

use glam::DVec2;

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// Row by row from the top left, as a canvas holds them. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    width: usize,
    height: usize,
    bytes: Vec<u8>,
}

impl Pixels {
    /// Nothing, unless the bytes are whole rows.
    pub fn new(width: usize, bytes: Vec<u8>) -> Option<Self> {
        let row = width.checked_mul(size_of::<Pixel>())?;
        let height = bytes.len().checked_div(row).filter(|&height| height > 0)?;
        (height * row == bytes.len()).then_some(Self { width, height, bytes })
    }

    /// `colour` is given the middle of each pixel.
    pub fn painted(size: DVec2, colour: impl Fn(DVec2) -> Pixel) -> Self {
        let (width, height) = ((size.x as usize).max(1), (size.y as usize).max(1));
        let mut bytes = Vec::with_capacity(width * height * size_of::<Pixel>());
        for row in 0..height {
            for column in 0..width {
                bytes.extend_from_slice(&colour(DVec2::new(column as f64, row as f64) + 0.5));
            }
        }
        Self { width, height, bytes }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Blended from the four nearest pixels. Beyond an edge, the edge runs on.
    pub fn colour_at(&self, place: DVec2) -> Pixel {
        let neighbours = |at: f64, count: usize| {
            let at = (at - 0.5).max(0.0).min((count - 1) as f64);
            let before = at as usize;
            (before, (before + 1).min(count - 1), at - before as f64)
        };
        let (left, right, across) = neighbours(place.x, self.width);
        let (top, bottom, down) = neighbours(place.y, self.height);
        let mut colour = Pixel::default();
        for (channel, level) in colour.iter_mut().enumerate() {
            let at = |row: usize, column: usize| {
                f64::from(self.bytes[(row * self.width + column) * size_of::<Pixel>() + channel])
            };
            let along = |row| at(row, left) * (1.0 - across) + at(row, right) * across;
            *level = (along(top) * (1.0 - down) + along(bottom) * down + 0.5) as u8;
        }
        colour
    }
}
