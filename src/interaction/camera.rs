//! Pan and zoom. Positions are in pixels from the top left of the stage.

use super::{Bounds, Frame, Pixel};
use crate::geometry::{Length, Point};

/// The closest view, in pixels to the millimetre.
const CLOSEST: f64 = 3.2;
/// The closest that it goes by itself, and the most that it then magnifies the whole table.
const CLOSE_UP: f64 = 1.5;
const CLOSE_UP_GAIN: f64 = 2.4;
/// Less is not worth the movement.
const LEAST_GAIN: f64 = 1.2;
/// The ground that is shown round a contact, in millimetres.
const SURROUNDINGS: f64 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Shot {
    scale: f64,
    /// Where the top left of the rim is.
    corner: Pixel,
}

/// Who is pointing the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Errand {
    None,
    /// It has gone to a contact, and will come back to this.
    Visiting(Shot),
    /// The player has taken it over, until the fighting stops.
    Held,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    viewport: Pixel,
    /// The frame as last laid out. During a pinch the page stretches it instead of redrawing.
    frame: Frame,
    shot: Shot,
    errand: Errand,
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
            shot: Shot { scale, corner: (0.0, 0.0) },
            errand: Errand::None,
        };
        camera.pan((0.0, 0.0));
        camera
    }

    pub fn viewport(&self) -> Pixel {
        self.viewport
    }

    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The scale at which the whole table is in view.
    pub fn widest(&self) -> f64 {
        fit(self.frame, self.viewport)
    }

    /// Whether the player has zoomed in.
    pub fn is_zoomed(&self) -> bool {
        let own = if let Errand::Visiting(home) = self.errand { home } else { self.shot };
        own.scale > self.widest() * 1.01
    }

    /// What is in view, in the frame's pixels. It may reach past the rim.
    pub fn window(&self) -> Bounds {
        let (Shot { scale, corner }, (width, height)) = (self.shot, self.viewport);
        let laid_out = |x: f64, y: f64| {
            let shrink = self.frame.scale / scale;
            ((x - corner.0.round()) * shrink, (y - corner.1.round()) * shrink)
        };
        Bounds::of([laid_out(0.0, 0.0), laid_out(width, height)])
    }

    /// How far to move and stretch a table laid out in `frame`, to show it as this camera does.
    pub fn transform(&self, frame: Frame) -> (Pixel, f64) {
        let Shot { scale, corner } = self.shot;
        ((corner.0.round(), corner.1.round()), scale / frame.scale)
    }

    /// The table stays centred where it fits, and otherwise never leaves a gap at the side.
    pub fn pan(&mut self, by: Pixel) {
        let Shot { scale, corner } = self.shot;
        let keep = |corner: f64, extent: f64, viewport: f64| {
            let spare = viewport - extent * scale;
            if spare >= 0.0 { spare / 2.0 } else { corner.clamp(spare, 0.0) }
        };
        let extent = self.frame.extent();
        self.shot.corner = (
            keep(corner.0 + by.0, extent.0, self.viewport.0),
            keep(corner.1 + by.1, extent.1, self.viewport.1),
        );
    }

    pub fn zoom(&mut self, factor: f64, about: Pixel) {
        let Shot { scale, corner } = self.shot;
        self.shot.scale = (scale * factor).min(CLOSEST).max(self.widest());
        let growth = self.shot.scale / scale - 1.0;
        self.pan(((corner.0 - about.0) * growth, (corner.1 - about.1) * growth));
    }

    /// Lays the table out afresh at the present scale, so that it is sharp again.
    pub fn settle(&mut self) {
        self.frame.scale = self.shot.scale;
    }

    /// Centres on a point, unless it is comfortably in view already.
    pub fn bring_into_view(&mut self, point: Point) {
        let comfortable = (self.viewport.0 * 0.76, self.viewport.1 * 0.76);
        let at = self.on_stage(self.frame.place(point));
        if !Bounds::around(self.middle(), comfortable).holds(Bounds::of([at])) {
            self.centre_on(self.frame.place(point));
        }
    }

    /// Goes to where some figures are fighting, unless the player has hold of it.
    pub fn visit(&mut self, contact: &[Point]) {
        let home = match self.errand {
            Errand::Held => return,
            Errand::Visiting(home) => home,
            Errand::None => self.shot,
        };
        let figures = Bounds::of(contact.iter().map(|&point| self.frame.place(point)));
        let (across, down) = figures.grown(SURROUNDINGS).size();
        let closest = (self.widest() * CLOSE_UP_GAIN).min(CLOSE_UP).max(home.scale);
        let scale = (self.viewport.0 / across).min(self.viewport.1 / down).min(closest);

        let margin = figures.grown(SURROUNDINGS / 4.0);
        let corners = [(margin.left, margin.top), (margin.right, margin.bottom)];
        let is_in_view = Bounds::around(self.middle(), self.viewport)
            .holds(Bounds::of(corners.map(|corner| self.on_stage(corner))));
        if is_in_view && scale < self.shot.scale * LEAST_GAIN {
            return;
        }
        self.errand = Errand::Visiting(home);
        self.shot.scale = scale.max(self.widest());
        self.centre_on(figures.centre());
        self.settle();
    }

    /// The player has moved it during a fight, so it stays where he puts it.
    pub fn hold(&mut self) {
        self.errand = Errand::Held;
    }

    /// The fighting has stopped while he has a finger on it.
    pub fn stay(&mut self) {
        self.errand = Errand::None;
    }

    /// The fighting has stopped.
    pub fn come_back(&mut self) {
        if let Errand::Visiting(home) = std::mem::replace(&mut self.errand, Errand::None) {
            self.shot = home;
            self.settle();
        }
    }

    pub fn middle(&self) -> Pixel {
        (self.viewport.0 / 2.0, self.viewport.1 / 2.0)
    }

    pub fn point_under(&self, (x, y): Pixel) -> Point {
        let Shot { scale, corner } = self.shot;
        self.frame.point(((x - corner.0.round()) / scale, (y - corner.1.round()) / scale))
    }

    pub fn length_of(&self, pixels: f64) -> Length {
        Length::tenths((pixels / self.shot.scale * 10.0).ceil() as i32)
    }

    fn on_stage(&self, (across, down): (f64, f64)) -> Pixel {
        let Shot { scale, corner } = self.shot;
        (corner.0 + across * scale, corner.1 + down * scale)
    }

    fn centre_on(&mut self, place: (f64, f64)) {
        let (at, middle) = (self.on_stage(place), self.middle());
        self.pan((middle.0 - at.0, middle.1 - at.1));
    }
}

fn fit(frame: Frame, viewport: Pixel) -> f64 {
    let (across, down) = frame.extent();
    (viewport.0 / across).min(viewport.1 / down).max(0.05)
}
