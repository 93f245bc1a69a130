//! Finds the words on a plan places where they cover no others. All is in the table's millimetres.

use crate::geometry::{Length, Point, Table};
use crate::interaction::{Bounds, Pixel};

/// So many letters' heights fit across a page and down the drawing, at a little over 8 points.
const LINES: Pixel = (58.0, 39.0);
/// The room for one bold letter, as shares of its height. Fonts differ, so it is generous.
const LETTER: Pixel = (0.64, 1.25);
/// How many half lines a caption may stand off from what it names.
const FURTHEST: u8 = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub text: String,
    pub bounds: Bounds,
    /// From its edge to what it names, if it had to stand off.
    pub stem: Option<(Pixel, Pixel)>,
}

pub struct Lettering {
    pub height: f64,
    pub captions: Vec<Caption>,
    room: Bounds,
    taken: Vec<Bounds>,
}

impl Lettering {
    pub fn on(table: &Table) -> Self {
        let (width, depth) = (table.width.in_mm(), table.depth.in_mm());
        let height = (width / LINES.0).max(depth / LINES.1);
        let room = Bounds::of([(0.0, 0.0), (width, depth)]).grown(-height / 4.0);
        Self { height, captions: Vec::new(), room, taken: Vec::new() }
    }

    pub fn size_of(&self, text: &str) -> Pixel {
        (self.height * LETTER.0 * (text.chars().count() as f64 + 0.5), self.height * LETTER.1)
    }

    pub fn keep_off(&mut self, ground: Bounds) {
        self.taken.push(ground);
    }

    /// Names `ground`, as near to `at` as there is room. Earlier captions get the better places,
    /// and one that has none is left out.
    pub fn write(&mut self, text: String, at: Point, ground: Bounds) {
        let size = self.size_of(&text);
        let ring = |step| at.ring(Length::from_mm(f64::from(step) * self.height / 2.0));
        let is_free = |place: &Bounds| !self.taken.iter().any(|it| it.overlaps(*place));
        let places = (0..=FURTHEST).flat_map(ring);
        let mut places = places.map(|it| Bounds::around(it.in_mm(), size).kept_within(self.room));
        let Some(bounds) = places.find(is_free) else { return };
        let stands_off = !bounds.grown(self.height / 2.0).overlaps(ground);
        let stem = stands_off.then(|| (bounds.nearest_to(at.in_mm()), at.in_mm()));
        self.taken.push(bounds);
        self.captions.push(Caption { text, bounds, stem });
    }
}
