//! Path data. Many marks of one colour share a path, which keeps the page light.

use std::fmt::Write;
use std::ops::Deref;

use glam::{DVec2, dvec2};

use super::{Number, Rect};

#[derive(Default)]
pub struct Path {
    data: String,
    /// Where the pen is after rounding, so that relative steps never drift.
    pen: DVec2,
}

impl Path {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn move_to(&mut self, to: DVec2) -> &mut Self {
        self.pen = DVec2::ZERO;
        self.step('M', &[], to)
    }

    pub fn line_to(&mut self, to: DVec2) -> &mut Self {
        self.step('l', &[], to)
    }

    pub fn curve_to(&mut self, control: DVec2, to: DVec2) -> &mut Self {
        let control = control - self.pen;
        self.step('q', &[control.x, control.y], to)
    }

    pub fn close(&mut self) -> &mut Self {
        self.data.push('z');
        self
    }

    pub fn line(&mut self, from: DVec2, to: DVec2) -> &mut Self {
        self.move_to(from).line_to(to)
    }

    /// A line of no length, which a stroke turns into a dot.
    pub fn dot(&mut self, at: DVec2) -> &mut Self {
        self.move_to(at).data.push_str("h0");
        self
    }

    pub fn polyline(&mut self, points: &[DVec2]) -> &mut Self {
        if let [first, rest @ ..] = points {
            self.move_to(*first);
            for &point in rest {
                self.line_to(point);
            }
        }
        self
    }

    pub fn polygon(&mut self, corners: &[DVec2]) -> &mut Self {
        self.polyline(corners).close()
    }

    pub fn rect(&mut self, rect: Rect) -> &mut Self {
        self.polygon(&rect.corners())
    }

    fn step(&mut self, command: char, controls: &[f64], to: DVec2) -> &mut Self {
        let to = dvec2((to.x * 10.0).round(), (to.y * 10.0).round()) * 0.1;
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
