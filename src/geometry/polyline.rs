//! A chain of straight legs: the middle of a road, or the line that the centre of a base follows.

use glam::DVec2;

use super::{Point, Polygon, Route, Vector};

/// Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Polyline(Vec<DVec2>);

impl Polyline {
    pub fn from(start: DVec2) -> Self {
        Self(vec![start])
    }

    pub fn to(mut self, point: DVec2) -> Self {
        self.0.push(point);
        self
    }

    /// Carries on along another line, which starts where this one ends.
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

    pub fn legs(&self) -> impl DoubleEndedIterator<Item = (DVec2, DVec2)> {
        self.0.windows(2).map(|leg| (leg[0], leg[1]))
    }

    pub fn length(&self) -> f64 {
        self.legs().map(|(from, to)| from.distance(to)).sum()
    }

    /// The point reached after going so far, or the end, and the heading there.
    pub fn after(&self, distance: f64) -> (DVec2, DVec2) {
        let mut left = distance;
        for (from, to) in self.legs() {
            let length = from.distance(to);
            if left <= length {
                let heading = (to - from).unit();
                return (from + heading * left, heading);
            }
            left -= length;
        }
        (self.end(), self.legs().next_back().map_or(DVec2::ZERO, |(from, to)| (to - from).unit()))
    }

    /// The point so far along and so far to the right. Beyond an end, its leg runs on.
    pub fn beside(&self, distance: f64, aside: f64) -> DVec2 {
        let (mut left, mut point) = (distance, DVec2::ZERO);
        for (from, to) in self.legs() {
            let heading = (to - from).unit();
            point = from + heading * left + heading.perp() * aside;
            left -= from.distance(to);
            if left <= 0.0 {
                break;
            }
        }
        point
    }

    /// The point on the line that is nearest to a place.
    pub fn nearest(&self, place: DVec2) -> DVec2 {
        let (mut nearest, mut least) = (place, f64::MAX);
        for (from, to) in self.legs() {
            let leg = to - from;
            let point = from + leg * ((place - from).dot(leg) / leg.dot(leg)).clamp(0.0, 1.0);
            let distance_squared = point.distance_squared(place);
            if distance_squared < least {
                (nearest, least) = (point, distance_squared);
            }
        }
        nearest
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
    pub fn free_run(&self, barriers: &[Polygon]) -> f64 {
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

    /// Rounded to exact points.
    pub fn route(&self) -> Route {
        let mut points: Vec<Point> = self.0.iter().map(|&point| point.into()).collect();
        points.dedup();
        Route::through(points)
    }
}
