//! Shortest routes for a man's base.

use super::BASE_RADIUS;
use super::route_search::RouteSearch;
use super::shortest_way::UNLIMITED;
use super::{Ground, Length, Point, Position, Segment, TerrainId};

/// Whether a route may cross walls, hedges and the like. None passes through anything solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacles {
    Cross,
    Avoid,
}

/// The way that the centre of a base travels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    /// Never empty.
    pub points: Vec<Point>,
    pub length: Length,
    /// The first obstacle on the way.
    pub crosses: Option<TerrainId>,
}

impl Route {
    /// One that crosses nothing.
    pub fn through(points: Vec<Point>) -> Self {
        let length = points.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        Self { points, length, crosses: None }
    }

    pub fn end(&self) -> Point {
        self.points.last().copied().unwrap_or_default()
    }

    pub fn legs(&self) -> impl Iterator<Item = Segment> + '_ {
        self.points.windows(2).map(|pair| Segment::new(pair[0], pair[1]))
    }

    /// The point reached after going so far, or the end.
    pub fn after(&self, distance: Length) -> Point {
        let mut left = distance;
        for leg in self.legs() {
            if left < leg.length() {
                return leg.from.part_way(leg.to, left.in_mm() / leg.length().in_mm());
            }
            left = left - leg.length();
        }
        self.end()
    }
}

/// Points along a path, with both its ends, each less than `spacing` from the next.
pub fn points_along(path: &[Point], spacing: Length) -> Vec<Point> {
    let mut points = Vec::from_iter(path.first().copied());
    for pair in path.windows(2) {
        let steps = pair[0].distance(pair[1]).in_tenths() / spacing.in_tenths() + 1;
        let share = |step| f64::from(step) / f64::from(steps);
        points.extend((1..=steps).map(|step| pair[0].part_way(pair[1], share(step))));
    }
    points
}

impl Ground {
    /// The shortest route. One that starts or ends in a building does so with the base against
    /// its wall, and one from off the table starts at the best point of the allowed edges.
    pub fn route(&self, from: Position, to: Position, obstacles: Obstacles) -> Option<Route> {
        self.route_within(from, to, obstacles, UNLIMITED)
    }

    /// The same route, if it is no longer than a limit. The less the limit, the quicker it is found.
    pub fn route_within(
        &self,
        from: Position,
        to: Position,
        obstacles: Obstacles,
        limit: Length,
    ) -> Option<Route> {
        let [starts, goals] = [from, to].map(|position| self.thresholds(position, obstacles));
        let graph = self.route_graph(obstacles);
        let points = RouteSearch::shortest(graph, &starts, &goals, limit + Length::mm(1))?;
        Some(self.route_through(points)).filter(|route| route.length <= limit)
    }

    pub(super) fn route_through(&self, points: Vec<Point>) -> Route {
        let route = Route::through(points);
        let crosses = route.legs().find_map(|leg| {
            let spans = self.route_graph(Obstacles::Avoid).barriers.spans_on(leg).into_iter();
            let first = spans.min_by(|a, b| a.1.start.total_cmp(&b.1.start).then(a.0.cmp(&b.0)));
            first.map(|(id, _)| id)
        });
        Route { crosses, ..route }
    }

    /// The piece that leaves no room for a base at this point, if there is one.
    pub fn in_the_way(&self, centre: Point) -> Option<TerrainId> {
        self.route_graph(Obstacles::Avoid).barriers.at(centre)
    }

    /// The lines on which a route from or to a position may start or end.
    pub(super) fn thresholds(&self, position: Position, obstacles: Obstacles) -> Vec<Segment> {
        let clear_parts = |line| self.route_graph(obstacles).clear_parts(line);
        match position {
            Position::In(id) => {
                self.table()[id].outline_grown(BASE_RADIUS).sides().flat_map(clear_parts).collect()
            }
            Position::OffTable(edges) => {
                let lines = edges.iter().map(|edge| self.table().edge(edge, BASE_RADIUS));
                lines.flat_map(clear_parts).collect()
            }
            base => vec![Segment::new(self.centre(base), self.centre(base))],
        }
    }
}
