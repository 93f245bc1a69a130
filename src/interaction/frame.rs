//! How the table is laid out on the page: its scale, and whether it is turned on end.

use crate::art::RIM;
use crate::geometry::{Point, Table};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The table's width and depth in millimetres, without its rim.
    pub table: (f64, f64),
    /// Pixels to the millimetre.
    pub scale: f64,
    /// Shown with its west edge at the bottom, to fill a tall screen.
    pub is_turned: bool,
}

impl Frame {
    pub fn of(table: &Table) -> Self {
        Self { table: (table.width.in_mm(), table.depth.in_mm()), scale: 1.0, is_turned: false }
    }

    /// Across and down, rim included, in millimetres.
    pub fn extent(self) -> (f64, f64) {
        let (width, depth) = (self.table.0 + 2.0 * RIM, self.table.1 + 2.0 * RIM);
        if self.is_turned { (depth, width) } else { (width, depth) }
    }

    /// Millimetres across and down from the top left of the rim.
    pub fn place(self, point: Point) -> (f64, f64) {
        let (x, y) = point.in_mm();
        if self.is_turned { (y + RIM, self.table.0 - x + RIM) } else { (x + RIM, y + RIM) }
    }

    pub fn point(self, (across, down): (f64, f64)) -> Point {
        if self.is_turned {
            Point::from_mm(self.table.0 + RIM - down, across - RIM)
        } else {
            Point::from_mm(across - RIM, down - RIM)
        }
    }

    /// In percentages, which zooming leaves alone, so that only a real move is animated.
    pub fn percent(self, point: Point) -> (f64, f64) {
        let ((across, down), (width, height)) = (self.place(point), self.extent());
        (across / width * 100.0, down / height * 100.0)
    }

    pub fn style_at(self, point: Point) -> String {
        self.style(self.percent(point))
    }

    /// The style for something at a place given in percentages.
    pub fn style(self, (left, top): (f64, f64)) -> String {
        let (left, top) = (left.clamp(0.0, 100.0), top.clamp(0.0, 100.0));
        format!("left:{left:.3}%;top:{top:.3}%;--slide:-{:.0}", self.slide(left))
    }

    /// For something that follows a finger: a transform needs no layout and no repainting.
    pub fn style_carried_to(self, point: Point) -> String {
        let ((across, down), (width, height)) = (self.place(point), self.extent());
        let pixels = |mm: f64, most: f64| (mm.clamp(0.0, most) * self.scale).round() as i32;
        let slide = self.slide(self.percent(point).0.clamp(0.0, 100.0));
        let (x, y) = (pixels(across, width), pixels(down, height));
        format!("left:0;top:0;transform:translate({x}px,{y}px);--slide:-{slide:.0}")
    }

    /// How much of a label lies left of its place, as a percentage. Near either side it slides
    /// inwards, so that it is never cut off.
    fn slide(self, left: f64) -> f64 {
        let margin = (9000.0 / (self.extent().0 * self.scale)).min(50.0);
        50.0 * (left.min(margin) + (left - 100.0 + margin).max(0.0)) / margin
    }
}
