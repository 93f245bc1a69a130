//! Path data. Many marks of one colour share a path, which keeps the page light.

use std::fmt::Write;
use std::ops::Deref;

use super::{Number, Rect};
use crate::landscape::{Xy, xy};

#[derive(Default)]
pub struct Path {
    data: String,
    /// Where the pen is after rounding, so that relative steps never drift.
    pen: Xy,
}

impl Path {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn move_to(&mut self, to: Xy) -> &mut Self {
        self.pen = Xy::ZERO;
        self.step('M', &[], to)
    }

    pub fn line_to(&mut self, to: Xy) -> &mut Self {
        self.step('l', &[], to)
    }

    pub fn curve_to(&mut self, control: Xy, to: Xy) -> &mut Self {
        let control = control - self.pen;
        self.step('q', &[control.x, control.y], to)
    }

    pub fn close(&mut self) -> &mut Self {
        self.data.push('z');
        self
    }

    pub fn line(&mut self, from: Xy, to: Xy) -> &mut Self {
        self.move_to(from).line_to(to)
    }

    /// A line of no length, which a stroke turns into a dot.
    pub fn dot(&mut self, at: Xy) -> &mut Self {
        self.move_to(at).data.push_str("h0");
        self
    }

    pub fn polyline(&mut self, points: &[Xy]) -> &mut Self {
        if let [first, rest @ ..] = points {
            self.move_to(*first);
            for &point in rest {
                self.line_to(point);
            }
        }
        self
    }

    pub fn polygon(&mut self, corners: &[Xy]) -> &mut Self {
        self.polyline(corners).close()
    }

    pub fn rect(&mut self, rect: Rect) -> &mut Self {
        self.polygon(&rect.corners())
    }

    fn step(&mut self, command: char, controls: &[f64], to: Xy) -> &mut Self {
        let to = xy((to.x * 10.0).round(), (to.y * 10.0).round()) * 0.1;
        let step = to - self.pen;
        self.pen = to;
        self.data.push(command);
        for (index, &value) in controls.iter().chain(&[step.x, step.y]).enumerate() {
            let number = Number::mm(value);
            let space = if index == 0 || number.is_negative() { "" } else { " " };
            // Writing to a string cannot fail.
            let _ = write!(self.data, "{space}{number}");
        }
        self
    }
}

impl Deref for Path {
    type Target = str;

    fn deref(&self) -> &str {
        &self.data
    }
}
