//! Shortest routes from anywhere to one goal, round convex barriers.

use std::cell::OnceCell;
use std::iter::successors;
use std::ops::RangeInclusive;

use glam::DVec2;

use super::polygon::Corner;
use super::search::{Reached, cheapest_first};
use super::{Polygon, Polyline};

/// Routes bend this far outside a barrier's corner.
const BERTH: f64 = 0.3;
/// More than the rounding error in the length of any route.
const SLACK: f64 = 1e-6;

/// One search serves a whole crowd that is making for the same place. Its barriers may be stands
/// that move, whereas [`Ground::route`](super::Ground::route) knows only the terrain.
pub struct RouteTree {
    goal: DVec2,
    barriers: Vec<Polygon>,
    /// Where a route may bend, from north-west to south-east.
    bounds: RangeInclusive<DVec2>,
    /// Worked out only if somebody cannot go straight there.
    waypoints: OnceCell<Vec<Waypoint>>,
}

/// A corner from which the goal can be reached.
struct Waypoint {
    at: DVec2,
    to_go: f64,
    next: Option<usize>,
}

impl RouteTree {
    pub fn new(goal: DVec2, barriers: Vec<Polygon>, bounds: RangeInclusive<DVec2>) -> Self {
        Self { goal, barriers, bounds, waypoints: OnceCell::new() }
    }

    pub fn barriers(&self) -> &[Polygon] {
        &self.barriers
    }

    pub fn route(&self, from: DVec2) -> Option<Polyline> {
        self.straight_route(from)
            .or_else(|| self.route_by(self.waypoints.get_or_init(|| self.search(None)), from))
    }

    /// The same route, if it is within a limit. It is quicker where no other will be asked for.
    pub fn single_route(&self, from: DVec2, limit: f64) -> Option<Polyline> {
        self.straight_route(from)
            .or_else(|| self.route_by(&self.search(Some((from, limit))), from))
            .filter(|route| route.length() <= limit)
    }

    fn straight_route(&self, from: DVec2) -> Option<Polyline> {
        self.is_clear(from, self.goal).then(|| Polyline::from(from).to(self.goal))
    }

    fn route_by(&self, waypoints: &[Waypoint], from: DVec2) -> Option<Polyline> {
        let (mut first, mut least) = (None, f64::MAX);
        for waypoint in waypoints {
            let length = from.distance(waypoint.at) + waypoint.to_go;
            if length < least && self.is_clear(from, waypoint.at) {
                (first, least) = (Some(waypoint), length);
            }
        }
        let bends = successors(Some(first?), |bend| waypoints.get(bend.next?));
        Some(bends.map(|bend| bend.at).fold(Polyline::from(from), Polyline::to).to(self.goal))
    }

    fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        !self.barriers.iter().any(|barrier| barrier.bars(from, to))
    }

    fn is_open(&self, point: DVec2) -> bool {
        point.cmpge(*self.bounds.start()).all()
            && point.cmple(*self.bounds.end()).all()
            && !self.barriers.iter().any(|barrier| barrier.contains(point))
    }

    /// Outwards from the goal, so the waypoints come nearest first. Given a start and a length to
    /// beat, it gives up once no corner could do better. Until then it runs just as the full search
    /// does, so both choose alike between equal routes.
    fn search(&self, mut single: Option<(DVec2, f64)>) -> Vec<Waypoint> {
        let corners = self.barriers.iter().flat_map(|barrier| barrier.corners_at(BERTH));
        let corners: Vec<Corner> = corners.filter(|corner| self.is_open(corner.at)).collect();
        // Looking whether a leg is clear is the costly part, so only a short cut is looked at.
        let mut least = vec![f64::MAX; corners.len()];
        let reached = cheapest_first(f64::MAX, &mut |from| {
            let (bend, so_far) = from.map_or((None, 0.0), |n| (Some(&corners[n]), least[n]));
            let here = bend.map_or(self.goal, |bend| bend.at);
            let mut legs = Vec::new();
            if let Some((start, to_beat)) = single.as_mut().filter(|_| bend.is_some()) {
                let length = so_far + start.distance(here);
                if length < *to_beat && self.is_clear(*start, here) {
                    *to_beat = length;
                }
                let has_hope = |(corner, &to_go): (&Corner, &f64)| {
                    to_go >= so_far && to_go + start.distance(corner.at) < *to_beat + SLACK
                };
                if !corners.iter().zip(&least).any(has_hope) {
                    return legs;
                }
            }
            for (n, corner) in corners.iter().enumerate() {
                if least[n] <= so_far || bend.is_some_and(|bend| !bend.grazes(corner)) {
                    continue;
                }
                let leg = corner.at.distance(here);
                if so_far + leg < least[n] && self.is_clear(corner.at, here) {
                    least[n] = so_far + leg;
                    legs.push((n, leg));
                }
            }
            legs
        });
        let waypoint = |found: &Reached| Waypoint {
            at: corners[found.node].at,
            to_go: found.cost,
            next: found.by.and_then(|by| reached.iter().position(|other| other.node == by)),
        };
        reached.iter().map(waypoint).collect()
    }
}
