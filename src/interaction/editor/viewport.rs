//! Where the table is on the page, for what begins outside the stage.

use crate::editing::Region;
use crate::geometry::Point;
use crate::interaction::{Bounds, Frame, Pixel};

/// In pixels from the top left of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The table with its rim, which is larger than the stage when zoomed.
    pub world: Bounds,
    pub stage: Bounds,
}

impl Viewport {
    /// Nothing, unless the table is showing there.
    pub(super) fn point_under(self, frame: Frame, (x, y): Pixel) -> Option<Point> {
        let Bounds { left, top, right, bottom } = self.visible();
        let is_showing = (left..right).contains(&x) && (top..bottom).contains(&y);
        is_showing.then(|| self.point(frame, (x, y)))
    }

    /// The part of the table that is in view.
    pub(super) fn region(self, frame: Frame) -> Region {
        let Bounds { left, top, right, bottom } = self.visible();
        Region(self.point(frame, (left, top)), self.point(frame, (right, bottom)))
    }

    fn visible(self) -> Bounds {
        self.world.within(self.stage)
    }

    fn point(self, frame: Frame, (x, y): Pixel) -> Point {
        let scale = (self.world.right - self.world.left).max(1.0) / frame.extent().0;
        frame.point(((x - self.world.left) / scale, (y - self.world.top) / scale))
    }
}
