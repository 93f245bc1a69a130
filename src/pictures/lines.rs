//! Cutting, joining and simplifying the lines of a map.

use glam::DVec2;

use crate::geometry::Vector;

/// Ends this close, in millimetres, are one point.
const HAIR: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line(pub DVec2, pub DVec2);

impl Line {
    pub fn length(self) -> f64 {
        self.0.distance(self.1)
    }

    pub fn direction(self) -> DVec2 {
        (self.1 - self.0).unit()
    }

    pub fn at(self, fraction: f64) -> DVec2 {
        self.0.part_way(self.1, fraction)
    }

    pub fn part(self, from: f64, to: f64) -> Self {
        Self(self.at(from), self.at(to))
    }

    pub fn is_a_point(self) -> bool {
        self.length() < HAIR
    }

    /// The fractions of the way along it at which it enters and leaves an upright box.
    pub fn span_within(self, least: DVec2, most: DVec2) -> Option<(f64, f64)> {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in 0..2 {
            let (start, run) = (self.0[axis], self.1[axis] - self.0[axis]);
            let (low, high) = (least[axis] - HAIR - start, most[axis] + HAIR - start);
            if run != 0.0 {
                enters = enters.max((low / run).min(high / run));
                leaves = leaves.min((low / run).max(high / run));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        ((leaves - enters) * self.length() > HAIR * 10.0).then_some((enters, leaves))
    }

    pub fn clipped(self, least: DVec2, most: DVec2) -> Option<Self> {
        let is_inside = |end: DVec2| end.cmpge(least).all() && end.cmple(most).all();
        if is_inside(self.0) && is_inside(self.1) {
            return Some(self).filter(|line| !line.is_a_point());
        }
        self.span_within(least, most).map(|(enters, leaves)| self.part(enters, leaves))
    }

    fn distance(self, point: DVec2) -> f64 {
        let along = (point - self.0).dot(self.direction()).clamp(0.0, self.length());
        point.distance(self.0 + self.direction() * along)
    }
}

/// Fewer lines, from which no old one strays by more than `tolerance`. Nothing, as soon as it is
/// clear that there would be more than `most`.
pub fn simplified(lines: &[Line], tolerance: f64, most: usize) -> Option<Vec<Line>> {
    let runs = lines.chunk_by(|one, next| one.1.distance(next.0) < HAIR);
    let (mut waiting, mut kept) = (Vec::from_iter(runs.rev()), Vec::new());
    while let Some(run) = waiting.pop() {
        if kept.len() + waiting.len() >= most {
            return None;
        }
        let chord = Line(run.first()?.0, run.last()?.1);
        let joints = run.iter().map(|line| chord.distance(line.0)).enumerate().skip(1);
        match joints.max_by(|one, other| one.1.total_cmp(&other.1)) {
            Some((joint, astray)) if astray > tolerance => {
                waiting.extend([&run[joint..], &run[..joint]]);
            }
            _ => kept.push(chord),
        }
    }
    Some(kept)
}
