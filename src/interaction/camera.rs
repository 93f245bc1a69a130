//! Pan and zoom. Positions are in pixels from the top left of the stage.

use crate::geometry::{Length, Point};

use super::Frame;

pub type Pixel = (f64, f64);

/// The closest view, in pixels to the millimetre.
const CLOSEST: f64 = 3.2;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    viewport: Pixel,
    /// The frame as last laid out. During a zoom the page stretches it instead of redrawing.
    pub frame: Frame,
    scale: f64,
    /// Where the top left of the rim is.
    corner: Pixel,
}

impl Camera {
    /// The whole table in view, turned if that makes it clearly larger.
    pub fn fitted(frame: Frame, viewport: Pixel) -> Self {
        let fit = |is_turned| fit(Frame { is_turned, ..frame }, viewport);
        let is_turned = fit(true) > fit(false) * 1.03;
        let scale = fit(is_turned);
        let mut camera = Self {
            viewport,
            frame: Frame { is_turned, scale, ..frame },
            scale,
            corner: (0.0, 0.0),
        };
        camera.pan((0.0, 0.0));
        camera
    }

    pub fn viewport(&self) -> Pixel {
        self.viewport
    }

    pub fn is_zoomed(&self) -> bool {
        self.scale > fit(self.frame, self.viewport) * 1.01
    }

    /// The table stays centred where it fits, and otherwise never leaves a gap at the side.
    pub fn pan(&mut self, by: Pixel) {
        let keep = |corner: f64, extent: f64, viewport: f64| {
            let spare = viewport - extent * self.scale;
            if spare >= 0.0 { spare / 2.0 } else { corner.clamp(spare, 0.0) }
        };
        let extent = self.frame.extent();
        self.corner = (
            keep(self.corner.0 + by.0, extent.0, self.viewport.0),
            keep(self.corner.1 + by.1, extent.1, self.viewport.1),
        );
    }

    pub fn zoom(&mut self, factor: f64, about: Pixel) {
        let widest = fit(self.frame, self.viewport);
        let scale = (self.scale * factor).min(CLOSEST).max(widest);
        let growth = scale / self.scale - 1.0;
        self.scale = scale;
        self.pan(((self.corner.0 - about.0) * growth, (self.corner.1 - about.1) * growth));
    }

    /// Lays the table out afresh at the present scale, so that it is sharp again.
    pub fn settle(&mut self) {
        self.frame.scale = self.scale;
    }

    /// Centres on a point, unless it is comfortably in view already.
    pub fn bring_into_view(&mut self, point: Point) {
        let (across, down) = self.frame.place(point);
        let at = (self.corner.0 + across * self.scale, self.corner.1 + down * self.scale);
        let is_inside = |at: f64, viewport: f64| (viewport * 0.12..viewport * 0.88).contains(&at);
        if !is_inside(at.0, self.viewport.0) || !is_inside(at.1, self.viewport.1) {
            self.pan((self.viewport.0 / 2.0 - at.0, self.viewport.1 / 2.0 - at.1));
        }
    }

    pub fn point_under(&self, pixel: Pixel) -> Point {
        self.frame
            .point(((pixel.0 - self.corner.0) / self.scale, (pixel.1 - self.corner.1) / self.scale))
    }

    pub fn length_of(&self, pixels: f64) -> Length {
        Length::tenths((pixels / self.scale * 10.0).ceil() as i32)
    }

    pub fn style(&self) -> String {
        let ((across, down), drawn) = (self.frame.extent(), self.frame.scale);
        format!(
            "width:{:.1}px;height:{:.1}px;--mm:{drawn:.4};transform:translate({:.0}px,{:.0}px) scale({:.4})",
            across * drawn,
            down * drawn,
            self.corner.0,
            self.corner.1,
            self.scale / drawn
        )
    }
}

fn fit(frame: Frame, viewport: Pixel) -> f64 {
    let (across, down) = frame.extent();
    (viewport.0 / across).min(viewport.1 / down).max(0.05)
}
