//! Where the table is on the page, for what begins outside the stage.

use gloo::utils::document;
use sandtable::internal::editing::Region;
use sandtable::internal::geometry::{Point, Table};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element, HtmlElement};

use crate::table::Frame;

/// From the top left of the window.
pub type Pixel = (f64, f64);

pub struct Viewport {
    frame: Frame,
    /// The table with its rim, which is larger than the stage when zoomed.
    world: DomRect,
    stage: DomRect,
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

impl Viewport {
    pub fn measure(table: &Table, is_turned: bool) -> Option<Self> {
        Some(Self {
            frame: Frame { is_turned, ..Frame::of(table) },
            world: find(".world")?.get_bounding_client_rect(),
            stage: find(".surface")?.get_bounding_client_rect(),
        })
    }

    /// Nothing, unless the table is showing there.
    pub fn point_under(&self, (x, y): Pixel) -> Option<Point> {
        let ((left, top), (right, bottom)) = self.visible();
        ((left..right).contains(&x) && (top..bottom).contains(&y)).then(|| self.point((x, y)))
    }

    /// The part of the table that is in view.
    pub fn region(&self) -> Region {
        let (top_left, bottom_right) = self.visible();
        Region(self.point(top_left), self.point(bottom_right))
    }

    fn visible(&self) -> (Pixel, Pixel) {
        let (world, stage) = (&self.world, &self.stage);
        (
            (world.left().max(stage.left()), world.top().max(stage.top())),
            (world.right().min(stage.right()), world.bottom().min(stage.bottom())),
        )
    }

    fn point(&self, (x, y): Pixel) -> Point {
        let scale = self.world.width().max(1.0) / self.frame.extent().0;
        self.frame.point(((x - self.world.left()) / scale, (y - self.world.top()) / scale))
    }
}
