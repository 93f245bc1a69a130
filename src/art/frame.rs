//! A piece's own frame: centred on the origin, its width along `x` and its front towards `y`.

use glam::{DVec2, Vec2Swizzles, dvec2};

use super::palette::SHADOW;
use super::svg::{Path, Rect, Svg, Transform};
use crate::chance::{Random, Seed, Stream};
use crate::geometry::{Terrain, Vector};

/// The way shadows fall on the table: the light is in the north-west.
pub const SHADOWS_FALL: DVec2 = dvec2(1.0, 1.0);

/// A run of chance that depends on nothing but a number, so a drawing is the same every time.
pub fn scenery(look: u64) -> Random {
    Random::new(Seed(look), Stream::Scenery)
}

/// All that a drawing may know of a piece. Its place is left out, so moving it changes nothing.
pub struct Frame {
    pub area: Rect,
    /// The way shadows fall in this frame.
    pub shadow: DVec2,
    /// How far this frame is turned on the table.
    pub degrees: f64,
    pub look: usize,
    pub random: Random,
}

impl Frame {
    pub fn draw(svg: &mut Svg, piece: &Terrain, draw: &dyn Fn(&mut Svg, &mut Self)) {
        let footprint = piece.footprint;
        let mut frame = Self {
            area: Rect { centre: DVec2::ZERO, size: footprint.size() },
            shadow: SHADOWS_FALL.seen_from(footprint.angle.into()),
            degrees: footprint.angle.in_degrees().into(),
            look: piece.look.into(),
            random: scenery(piece.look.into()),
        };
        let place = Transform::at(footprint.centre.into()).turned(frame.degrees);
        svg.group(place, |svg| draw(svg, &mut frame));
    }

    /// Draws with the longer side along `x`. It leaves the frame so, and must come last.
    pub fn lengthwise(&mut self, svg: &mut Svg, draw: &dyn Fn(&mut Svg, &mut Self)) {
        if self.area.size.x >= self.area.size.y {
            return draw(svg, self);
        }
        self.area.size = self.area.size.yx();
        self.shadow = -self.shadow.perp();
        self.degrees += 90.0;
        svg.group(Transform::turn(90.0), |svg| draw(svg, self));
    }

    /// Draws as if the shorter side had this length, and scales the drawing to fit.
    /// It leaves the frame so, and must come last.
    pub fn as_if(&mut self, svg: &mut Svg, side: f64, draw: &dyn Fn(&mut Svg, &mut Self)) {
        let scale = self.area.size.min_element() / side;
        self.area.size *= 1.0 / scale;
        svg.group(Transform::at(DVec2::ZERO).scaled(scale), |svg| draw(svg, self));
    }

    /// The one of several alternatives that this piece's look selects.
    pub fn choose<T: Copy, const N: usize>(&self, looks: [T; N]) -> T {
        looks[self.look % N]
    }

    /// The shadow of a block standing on `base`.
    pub fn cast_shadow(&self, svg: &mut Svg, base: Rect, length: f64, opacity: f64) {
        let fall = self.shadow * length;
        let corner =
            |across: f64, down: f64| base.at(across * fall.x.signum(), down * fall.y.signum());
        let (sunny, far) = (corner(-1.0, -1.0), corner(1.0, 1.0));
        let (left, right) = (corner(1.0, -1.0), corner(-1.0, 1.0));
        let outline = [sunny, left, left + fall, far + fall, right + fall, right];
        svg.fill(Path::new().polygon(&outline), SHADOW).opacity(opacity);
    }
}

/// How many things of about this size fill a length: at least one, and at most `most`.
pub fn count(length: f64, each: f64, most: usize) -> usize {
    ((length / each).round() as usize).clamp(1, most)
}

/// The middles of so many equal parts of the span from -1 to 1.
pub fn spread(parts: usize) -> impl Iterator<Item = f64> {
    (0..parts).map(move |part| (2 * part + 1) as f64 / parts as f64 - 1.0)
}
