//! Shortest ways to one goal, round convex barriers.

use std::cell::OnceCell;

use glam::DVec2;

use super::shape::{Corner, Shape};
use super::stand::FRONT;
use super::track::Track;

/// Routes bend this far outside a barrier's corner.
const BERTH: f64 = 0.3;

/// One search serves a whole crowd that is making for the same place.
pub struct Guide {
    goal: DVec2,
    barriers: Vec<Shape>,
    table: DVec2,
    /// Worked out only if somebody cannot go straight there.
    waypoints: OnceCell<Vec<Waypoint>>,
}

/// A corner from which the goal can be reached.
struct Waypoint {
    at: DVec2,
    to_go: f64,
    next: Option<usize>,
}

impl Guide {
    pub fn new(goal: DVec2, barriers: Vec<Shape>, table: DVec2) -> Self {
        Self { goal, barriers, table, waypoints: OnceCell::new() }
    }

    pub fn barriers(&self) -> &[Shape] {
        &self.barriers
    }

    pub fn route(&self, from: DVec2) -> Option<Track> {
        if self.is_clear(from, self.goal) {
            return Some(Track::from(from).to(self.goal));
        }
        let waypoints = self.waypoints.get_or_init(|| self.search());
        let (mut next, mut least) = (None, f64::MAX);
        for (n, waypoint) in waypoints.iter().enumerate() {
            let length = from.distance(waypoint.at) + waypoint.to_go;
            if length < least && self.is_clear(from, waypoint.at) {
                (next, least) = (Some(n), length);
            }
        }
        next?;
        let mut track = Track::from(from);
        while let Some(n) = next {
            track = track.to(waypoints[n].at);
            next = waypoints[n].next;
        }
        Some(track.to(self.goal))
    }

    fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        !self.barriers.iter().any(|barrier| barrier.bars(from, to))
    }

    fn is_open(&self, point: DVec2) -> bool {
        let margin = FRONT / 2.0;
        (margin..=self.table.x - margin).contains(&point.x)
            && (0.0..=self.table.y).contains(&point.y)
            && !self.barriers.iter().any(|barrier| barrier.contains(point))
    }

    /// Dijkstra's search outwards from the goal, so the waypoints come nearest first.
    fn search(&self) -> Vec<Waypoint> {
        let corners = self.barriers.iter().flat_map(|barrier| barrier.corners_at(BERTH));
        let from_the_goal = |corner: Corner| {
            let is_direct = self.is_clear(corner.at, self.goal);
            let to_go = if is_direct { corner.at.distance(self.goal) } else { f64::MAX };
            (corner, Waypoint { at: corner.at, to_go, next: None })
        };
        let mut open: Vec<_> =
            corners.filter(|corner| self.is_open(corner.at)).map(from_the_goal).collect();

        let mut settled = Vec::new();
        loop {
            let reached = (0..open.len()).filter(|&n| open[n].1.to_go < f64::MAX);
            let Some(nearest) =
                reached.min_by(|&a, &b| open[a].1.to_go.total_cmp(&open[b].1.to_go))
            else {
                return settled;
            };
            let (bend, waypoint) = open.swap_remove(nearest);
            for (corner, other) in &mut open {
                if !bend.is_grazed_from(other.at) || !corner.is_grazed_from(bend.at) {
                    continue;
                }
                let to_go = waypoint.to_go + other.at.distance(bend.at);
                if to_go < other.to_go && self.is_clear(other.at, bend.at) {
                    (other.to_go, other.next) = (to_go, Some(settled.len()));
                }
            }
            settled.push(waypoint);
        }
    }
}
