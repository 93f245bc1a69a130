//! Points, bearings and straight lines. `x` runs east and `y` south from the north-west corner.

use std::array;
use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Length;
use super::bounds::Bounds;
use crate::arrange::Arrange;

/// A point on the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[Length; 2]", into = "[Length; 2]")]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub const fn new(x: Length, y: Length) -> Self {
        Self { x, y }
    }

    /// The nearest point to a place given in millimetres.
    pub fn from_mm(x: f64, y: f64) -> Self {
        Self::rounded(x * 10.0, y * 10.0)
    }

    pub fn in_mm(self) -> (f64, f64) {
        (self.x.in_mm(), self.y.in_mm())
    }

    pub fn distance(self, other: Self) -> Length {
        Length::covering((self.distance_squared(other) as f64).sqrt())
    }

    /// The same as comparing the distance, without its square root.
    #[inline(always)]
    pub(super) fn is_within(self, reach: Length, of: Self) -> bool {
        let reach = i64::from(reach.in_tenths());
        self.distance_squared(of) <= reach * reach.abs()
    }

    #[inline(always)]
    pub(super) fn distance_squared(self, other: Self) -> i64 {
        let (dx, dy) = self.vector_to(other);
        dx * dx + dy * dy
    }

    pub fn bearing_to(self, other: Self) -> Angle {
        let (dx, dy) = self.vector_to(other);
        Angle::degrees(libm::atan2(dy as f64, dx as f64).to_degrees().round() as i32)
    }

    /// The point `ahead` of this one along a bearing, and `aside` to the right of that.
    pub fn offset(self, bearing: Angle, ahead: Length, aside: Length) -> Self {
        let (sin, cos) = bearing.sin_cos();
        let (ahead, aside) = (f64::from(ahead.in_tenths()), f64::from(aside.in_tenths()));
        self.shifted(ahead * cos - aside * sin, ahead * sin + aside * cos)
    }

    /// The point a fraction of the way from this one to another.
    pub fn part_way(self, other: Self, fraction: f64) -> Self {
        let (dx, dy) = self.vector_to(other);
        self.shifted(dx as f64 * fraction, dy as f64 * fraction)
    }

    /// The point reached by going straight towards a goal, and no further than an allowance.
    pub fn towards(self, goal: Self, allowance: Length) -> Self {
        let distance = self.distance(goal);
        if distance <= allowance {
            return goal;
        }
        // Rounding to a point can add a hair to the full move.
        let after = |length: Length| self.part_way(goal, length.in_mm() / distance.in_mm());
        let full = after(allowance);
        if self.distance(full) <= allowance { full } else { after(allowance - Length::tenths(2)) }
    }

    /// Twelve points round this one, clockwise from the east.
    pub fn ring(self, radius: Length) -> impl Iterator<Item = Self> {
        let bearings = (0..360).step_by(30).map(Angle::degrees);
        bearings.map(move |bearing| self.offset(bearing, radius, Length::ZERO))
    }

    fn shifted(self, dx: f64, dy: f64) -> Self {
        Self::rounded(f64::from(self.x.in_tenths()) + dx, f64::from(self.y.in_tenths()) + dy)
    }

    fn rounded(x: f64, y: f64) -> Self {
        let limit = f64::from(Length::LIMIT.in_tenths());
        let length = |tenths: f64| Length::tenths(tenths.round().clamp(-limit, limit) as i32);
        Self::new(length(x), length(y))
    }

    #[inline(always)]
    fn vector_to(self, other: Self) -> (i64, i64) {
        ((other.x - self.x).in_tenths().into(), (other.y - self.y).in_tenths().into())
    }
}

impl From<[Length; 2]> for Point {
    fn from([x, y]: [Length; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for [Length; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

/// A bearing in whole degrees, clockwise from east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "i32")]
pub struct Angle(i32);

impl Angle {
    pub const fn degrees(degrees: i32) -> Self {
        Self(degrees.rem_euclid(360))
    }

    pub const fn in_degrees(self) -> i32 {
        self.0
    }

    pub const fn turned(self, degrees: i32) -> Self {
        Self::degrees(self.0 + degrees)
    }

    /// From `libm`, so that every platform gets the same bits.
    pub fn sin_cos(self) -> (f64, f64) {
        static TABLE: LazyLock<[(f64, f64); 360]> =
            LazyLock::new(|| array::from_fn(|degrees| libm::sincos((degrees as f64).to_radians())));
        TABLE[self.0 as usize]
    }
}

impl From<i32> for Angle {
    fn from(degrees: i32) -> Self {
        Self::degrees(degrees)
    }
}

/// A straight line between two points, ends included. The ends may be the same point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    pub fn length(self) -> Length {
        self.from.distance(self.to)
    }

    /// The first of the shortest lines that pass a test, which is spared any that could not win.
    pub(super) fn shortest_where(
        lines: impl IntoIterator<Item = Self>,
        passes: impl Fn(Self) -> bool,
    ) -> Option<Self> {
        let (mut shortest, mut least) = (None, i64::MAX);
        for line in lines {
            let squared = line.from.distance_squared(line.to);
            if squared < least && passes(line) {
                (shortest, least) = (Some(line), squared);
            }
        }
        shortest
    }

    pub fn middle(self) -> Point {
        self.from.part_way(self.to, 0.5)
    }

    /// The part of the line that is nearer to a point than `radius`, as fractions of the way along
    /// it. The part is a little generous, so that its ends are still outside once rounded.
    pub(super) fn span_near(self, point: Point, radius: Length) -> Option<Range<f64>> {
        if !self.is_within(radius - Length::tenths(1), point) {
            return None;
        }
        let squared = self.from.distance_squared(self.to).max(1) as f64;
        let (radius, aside) = (f64::from(radius.in_tenths() + 1), self.side_of(point) as f64);
        let half = (radius * radius * squared - aside * aside).sqrt() / squared;
        let middle = self.fraction_at(point);
        Some((middle - half).max(0.0)..(middle + half).min(1.0))
    }

    /// What is left of the line when some spans, as fractions of the way along it, are cut out.
    pub(super) fn without(self, mut spans: Vec<Range<f64>>) -> Vec<Self> {
        spans.arrange_by(|a, b| a.start.total_cmp(&b.start));
        let at = |fraction| self.from.part_way(self.to, fraction);
        let (mut parts, mut done) = (Vec::new(), 0.0);
        for span in spans.into_iter().chain(std::iter::once(1.0..1.0)) {
            if span.start > done {
                parts.push(Self::new(at(done), at(span.start)));
            }
            done = span.end.max(done);
        }
        parts
    }

    /// Positive to the right of the line, negative to its left and zero on it. Exact.
    #[inline(always)]
    pub(super) fn side_of(self, point: Point) -> i64 {
        let (ax, ay) = self.from.vector_to(self.to);
        let (bx, by) = self.from.vector_to(point);
        ax * by - ay * bx
    }

    /// How far along the line a point lies, from 0 at its start to 1 at its end.
    fn fraction_at(self, point: Point) -> f64 {
        let (ax, ay) = self.from.vector_to(self.to);
        let (bx, by) = self.from.vector_to(point);
        (ax * bx + ay * by) as f64 / (ax * ax + ay * ay).max(1) as f64
    }

    pub fn nearest_to(self, point: Point) -> Point {
        if self.from == self.to {
            return self.from;
        }
        self.from.part_way(self.to, self.fraction_at(point).clamp(0.0, 1.0))
    }

    pub fn distance(self, point: Point) -> Length {
        match self.fraction_at(point) {
            ..=0.0 => self.from.distance(point),
            1.0.. => self.to.distance(point),
            _ => {
                let length = (self.from.distance_squared(self.to) as f64).sqrt();
                Length::covering(self.side_of(point).abs() as f64 / length)
            }
        }
    }

    /// The same as comparing the distance, but quick for a point that is nowhere near.
    #[inline(always)]
    pub(super) fn is_within(self, reach: Length, of: Point) -> bool {
        let near = Bounds { north_west: of, south_east: of }.grown(reach);
        !near.is_far_from(self) && self.distance(of) <= reach
    }

    /// To within a unit, where a line that does not run due north or south is so far east.
    pub(super) fn y_at(self, x: Length) -> Length {
        let (dx, dy) = self.from.vector_to(self.to);
        self.from.y + Length::tenths((i64::from((x - self.from.x).in_tenths()) * dy / dx) as i32)
    }

    /// The four lines from an end of one segment to the nearest point of the other.
    /// Unless the two cross, the shortest line between them is one of these.
    pub(super) fn bridges_to(self, other: Self) -> [Self; 4] {
        [
            Self::new(self.from, other.nearest_to(self.from)),
            Self::new(self.to, other.nearest_to(self.to)),
            Self::new(self.nearest_to(other.from), other.from),
            Self::new(self.nearest_to(other.to), other.to),
        ]
    }
}
