//! One move: the route that makes the most of an allowance, and room to stand at the end of it.

use super::shortest_way::UNLIMITED;
use super::stopping_places::{HAIR, StoppingPlaces, is_clear_of};
use super::{Ground, Length, Obstacles, Point, Position, Route};

/// How far a figure may go in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Allowance {
    /// By a route that crosses nothing.
    pub open: Length,
    /// By a route that crosses an obstacle.
    pub crossing: Length,
}

impl Allowance {
    pub fn limit_for(self, route: &Route) -> Length {
        if route.crosses.is_some() { self.crossing } else { self.open }
    }

    pub fn permits(self, route: &Route) -> bool {
        route.length <= self.limit_for(route)
    }

    /// Whether it permits every route that another does.
    pub fn covers(self, other: Self) -> bool {
        self.open >= other.open && self.crossing >= other.crossing
    }

    /// The part of the allowance that a route uses; over 1 is too far.
    fn share_used(self, route: &Route) -> f64 {
        route.length.in_mm() / self.limit_for(route).in_mm()
    }
}

impl Ground {
    /// Over the obstacles or round them, whichever uses less of the allowance.
    pub fn cheapest_route(
        &self,
        from: Position,
        to: Position,
        allowance: Allowance,
    ) -> Option<Route> {
        self.cheapest_within(from, to, allowance, UNLIMITED)
    }

    /// The same route, if the allowance permits it. It is far quicker to find that it does not.
    pub fn permitted_route(
        &self,
        from: Position,
        to: Position,
        allowance: Allowance,
    ) -> Option<Route> {
        // A way round obstacles can shave a corner that the way across them does not.
        let limit = allowance.open.max(allowance.crossing) + Length::cm(1);
        self.cheapest_within(from, to, allowance, limit).filter(|route| allowance.permits(route))
    }

    fn cheapest_within(
        &self,
        from: Position,
        to: Position,
        allowance: Allowance,
        limit: Length,
    ) -> Option<Route> {
        let share = |route: &Route| allowance.share_used(route);
        self.better_route([from, to], allowance, limit, &share, allowance.open.in_mm())
    }

    /// For a journey of several moves, in which an obstacle slows only the move that crosses it.
    /// It goes round, if it can, whatever is too wide to cross in one move.
    pub fn quickest_route(
        &self,
        from: Position,
        to: Position,
        allowance: Allowance,
    ) -> Option<Route> {
        let places = StoppingPlaces { ground: self, allowance, crowd: &[] };
        let moves = |route: &Route| {
            if route.crosses.is_some() && places.gulfs(route, HAIR * 2).next().is_some() {
                return f64::INFINITY;
            }
            (route.length + allowance.open - allowance.limit_for(route)).in_mm()
        };
        let search = || self.better_route([from, to], allowance, UNLIMITED, &moves, 1.0);
        self.journeys.answer((from, to, allowance), search)
    }

    /// A route that crosses nothing costs 1 for every `mm_a_unit` of its length.
    fn better_route(
        &self,
        [from, to]: [Position; 2],
        allowance: Allowance,
        limit: Length,
        cost: &dyn Fn(&Route) -> f64,
        mm_a_unit: f64,
    ) -> Option<Route> {
        let across = self.route_within(from, to, Obstacles::Cross, limit)?;
        let across_cost = cost(&across);
        let is_free = allowance.open == allowance.crossing && across_cost.is_finite();
        if across.crosses.is_none() || is_free {
            return Some(across);
        }
        let to_beat = Length::from_mm((across_cost * mm_a_unit + 1.0).min(limit.in_mm()));
        match self.route_within(from, to, Obstacles::Avoid, to_beat) {
            Some(round) if cost(&round) <= across_cost => Some(round),
            _ => Some(across),
        }
    }

    /// One move along a journey: as far as the allowance and the crowd of other bases permit.
    pub fn stride_along(
        &self,
        from: Position,
        journey: &Route,
        allowance: Allowance,
        crowd: &[Point],
    ) -> Option<Route> {
        let question = (from, journey.clone(), allowance, crowd.to_vec());
        self.strides.answer(question, || self.find_stride(from, journey, allowance, crowd))
    }

    fn find_stride(
        &self,
        from: Position,
        journey: &Route,
        allowance: Allowance,
        crowd: &[Point],
    ) -> Option<Route> {
        let move_to = |spot: Point| self.permitted_route(from, Position::Man(spot), allowance);
        let move_near = |ideal: Point| self.standing_room(ideal, crowd).take(12).find_map(move_to);
        if allowance.permits(journey)
            && let Some(arrival) = move_near(journey.end())
        {
            return Some(arrival);
        }

        let places = StoppingPlaces { ground: self, allowance, crowd };
        let detour = places.detour(journey);
        let way = detour.as_ref().unwrap_or(journey);
        let mut stops = places.stops(way).into_iter().map(|distance| way.after(distance));
        stops.find_map(|spot| self.has_room(spot, crowd).then(|| move_to(spot))?).or_else(|| {
            let limits = [allowance.open, allowance.crossing, allowance.crossing / 2];
            limits.into_iter().find_map(|limit| move_near(way.after(limit - HAIR)))
        })
    }

    /// Spots where a base fits, nearest to `wanted` first, out to about three bases away.
    pub fn standing_room<'a>(
        &'a self,
        wanted: Point,
        crowd: &'a [Point],
    ) -> impl Iterator<Item = Point> + 'a {
        let rings = [4, 9, 15, 21, 29, 42, 58, 76]
            .into_iter()
            .flat_map(move |mm| wanted.ring(Length::mm(mm)));
        std::iter::once(wanted).chain(rings).filter(move |&spot| self.has_room(spot, crowd))
    }

    /// Whether a base here would be on the table, and clear of terrain and of the crowd.
    pub fn has_room(&self, centre: Point, crowd: &[Point]) -> bool {
        is_clear_of(crowd, centre) && self.route_graph(Obstacles::Avoid).has_room(centre)
    }
}
