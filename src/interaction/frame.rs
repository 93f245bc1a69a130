//! How the table is laid out on the page: its scale, and whether it is turned on end.

use super::{Bounds, Pixel};
use crate::art::RIM;
use crate::geometry::{Angle, Point, Table};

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

    /// The whole table, in pixels.
    pub fn bounds(self) -> Bounds {
        let (across, down) = self.extent();
        Bounds { left: 0.0, top: 0.0, right: across * self.scale, bottom: down * self.scale }
    }

    /// Millimetres across and down from the top left of the rim.
    pub fn place(self, point: Point) -> (f64, f64) {
        let (x, y) = point.in_mm();
        if self.is_turned { (y + RIM, self.table.0 - x + RIM) } else { (x + RIM, y + RIM) }
    }

    /// The same in pixels.
    pub fn pixel(self, point: Point) -> Pixel {
        let (across, down) = self.place(point);
        (across * self.scale, down * self.scale)
    }

    pub fn point(self, (across, down): (f64, f64)) -> Point {
        if self.is_turned {
            Point::from_mm(self.table.0 + RIM - down, across - RIM)
        } else {
            Point::from_mm(across - RIM, down - RIM)
        }
    }

    /// A bearing on the table, as it appears on the screen.
    pub fn on_screen(self, bearing: Angle) -> Angle {
        bearing.turned(if self.is_turned { -90 } else { 0 })
    }
}
