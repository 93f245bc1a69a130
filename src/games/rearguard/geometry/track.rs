//! The line that the centre of a base follows.

use glam::DVec2;

use super::shape::Shape;
use crate::geometry::{Point, Route, Vector};

/// Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Track(Vec<DVec2>);

impl Track {
    pub fn from(start: DVec2) -> Self {
        Self(vec![start])
    }

    pub fn to(mut self, point: DVec2) -> Self {
        self.0.push(point);
        self
    }

    /// Carries on along another track, which starts where this one ends.
    pub fn then(mut self, rest: &Self) -> Self {
        self.0.extend(&rest.0[1..]);
        self
    }

    pub fn start(&self) -> DVec2 {
        self.0[0]
    }

    pub fn end(&self) -> DVec2 {
        self.0[self.0.len() - 1]
    }

    fn legs(&self) -> impl Iterator<Item = (DVec2, DVec2)> {
        self.0.windows(2).map(|leg| (leg[0], leg[1]))
    }

    pub fn length(&self) -> f64 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    /// The point reached after going so far, or the end, and the heading there.
    pub fn after(&self, distance: f64) -> (DVec2, DVec2) {
        let (mut left, mut heading) = (distance, DVec2::ZERO);
        for (from, to) in self.legs() {
            let length = from.distance(to);
            heading = (to - from).unit();
            if left <= length {
                return (from + heading * left, heading);
            }
            left -= length;
        }
        (self.end(), heading)
    }

    pub fn cut_at(&self, distance: f64) -> Self {
        let (mut cut, mut gone) = (Self::from(self.start()), 0.0);
        for (from, to) in self.legs() {
            gone += from.distance(to);
            if gone >= distance {
                break;
            }
            cut = cut.to(to);
        }
        cut.to(self.after(distance).0)
    }

    /// How far it runs before it meets any of some barriers.
    pub fn free_run(&self, barriers: &[Shape]) -> f64 {
        let mut gone = 0.0;
        for (from, to) in self.legs() {
            let share =
                barriers.iter().filter_map(|barrier| barrier.stops(from, to)).reduce(f64::min);
            gone += from.distance(to) * share.unwrap_or(1.0);
            if share.is_some() {
                break;
            }
        }
        gone
    }

    pub fn route(&self) -> Route {
        let mut points: Vec<Point> = self.0.iter().map(|&point| point.into()).collect();
        points.dedup();
        let length = points.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        Route { points, length, crosses: None }
    }
}
