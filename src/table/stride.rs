//! One move: the route that makes the most of an allowance, and room to stand at the end of it.

use std::ops::Range;

use pathfinding::prelude::astar;

use super::{Angle, Base, Going, Ground, Length, Obstacles, Point, Position, Route, Segment};

/// Kept in hand, so that rounding a stopping point cannot tip a move over its limit.
const HAIR: Length = Length::tenths(4);

/// How far a figure may go in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        self.better_route(from, to, allowance, |route| allowance.share_used(route))
    }

    /// For a journey of several moves, in which an obstacle slows only the move that crosses it.
    /// It goes round, if it can, whatever is too wide to cross in one move.
    pub fn quickest_route(
        &self,
        from: Position,
        to: Position,
        allowance: Allowance,
    ) -> Option<Route> {
        let footing = Footing { ground: self, allowance, crowd: &[] };
        let moves = |route: &Route| {
            if route.crosses.is_some() && footing.gulfs(route, HAIR * 2).next().is_some() {
                return f64::INFINITY;
            }
            (route.length + allowance.open - allowance.limit_for(route)).in_mm()
        };
        self.better_route(from, to, allowance, moves)
    }

    fn better_route(
        &self,
        from: Position,
        to: Position,
        allowance: Allowance,
        cost: impl Fn(&Route) -> f64,
    ) -> Option<Route> {
        let across = self.route(from, to, Obstacles::Cross)?;
        let across_cost = cost(&across);
        let is_free = allowance.open == allowance.crossing && across_cost.is_finite();
        if across.crosses.is_none() || is_free {
            return Some(across);
        }
        match self.route(from, to, Obstacles::Avoid) {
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
        let move_to = |spot: Point| {
            let route = self.cheapest_route(from, Position::Man(spot), allowance)?;
            allowance.permits(&route).then_some(route)
        };
        let move_near = |ideal: Point| self.standing_room(ideal, crowd).take(12).find_map(move_to);
        if allowance.permits(journey)
            && let Some(arrival) = move_near(journey.end())
        {
            return Some(arrival);
        }

        let footing = Footing { ground: self, allowance, crowd };
        let detour = footing.detour(journey);
        let way = detour.as_ref().unwrap_or(journey);
        let mut stops = footing.stops(way).into_iter().map(|distance| way.after(distance));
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
        let rings = [4, 9, 15, 21, 29, 42, 58, 76].into_iter().flat_map(move |mm| {
            let bearings = (0..360).step_by(30).map(Angle::degrees);
            bearings.map(move |bearing| wanted.offset(bearing, Length::mm(mm), Length::ZERO))
        });
        std::iter::once(wanted).chain(rings).filter(move |&spot| self.has_room(spot, crowd))
    }

    /// Whether a base here would be on the table, and clear of terrain and of the crowd.
    pub fn has_room(&self, centre: Point, crowd: &[Point]) -> bool {
        self.table().holds(centre, Base::RADIUS)
            && crowd.iter().all(|other| other.distance(centre) >= Base::RADIUS * 2)
            && self.in_the_way(centre).is_none()
    }
}

/// Where a man may stop. He can pass over obstacles and other bases, but only within one move.
struct Footing<'a> {
    ground: &'a Ground,
    allowance: Allowance,
    crowd: &'a [Point],
}

impl Footing<'_> {
    /// How far from a gulf a detour looks for places to stop.
    const DETOUR: Length = Length::cm(10);

    /// The stretches of a route where he cannot stop, in order, as distances along it.
    fn stretches(&self, legs: impl Iterator<Item = Segment>) -> Vec<Range<Length>> {
        let (mut stretches, mut so_far) = (Vec::new(), Length::ZERO);
        for leg in legs {
            let length = leg.length();
            let at = |fraction| so_far + Length::covering(fraction * f64::from(length.in_tenths()));
            let terrain = self.ground.ways(Obstacles::Avoid).spans_on(leg).map(|(_, span)| span);
            let bases = self.crowd.iter().filter_map(|&base| leg.span_near(base, Base::RADIUS * 2));
            stretches.extend(terrain.chain(bases).map(|span| at(span.start)..at(span.end)));
            so_far = so_far + length;
        }
        stretches.sort_by_key(|stretch| stretch.start);
        stretches.dedup_by(|next, kept| {
            let joins = next.start <= kept.end + HAIR;
            if joins {
                kept.end = kept.end.max(next.end);
            }
            joins
        });
        stretches
    }

    fn is_gulf(&self, stretch: &Range<Length>, spare: Length) -> bool {
        stretch.end - stretch.start + HAIR + spare > self.allowance.crossing
    }

    /// The stretches that one move cannot clear with something to spare.
    fn gulfs(&self, route: &Route, spare: Length) -> impl Iterator<Item = Range<Length>> {
        self.stretches(route.legs()).into_iter().filter(move |stretch| self.is_gulf(stretch, spare))
    }

    /// The distances along a route at which this move might end, furthest first.
    fn stops(&self, route: &Route) -> Vec<Length> {
        let stretches = self.stretches(route.legs());
        let limits = [self.allowance.open, self.allowance.crossing];
        let mut stops = Vec::from(limits.map(|limit| route.length.min(limit - HAIR)));
        let furthest = stops[0].max(stops[1]);
        stops.extend(stretches.iter().map(|stretch| stretch.start - Length::tenths(1)));
        stops.retain(|stop| (HAIR..=furthest).contains(stop));
        stops.sort_by(|a, b| b.cmp(a));
        stops
    }

    /// A way to the journey's end with no gulf in it, if the journey is nearing one.
    ///
    /// Stepping aside one move at a time can dither for ever, so this plans the whole way.
    fn detour(&self, journey: &Route) -> Option<Route> {
        let gulfs: Vec<_> = self.gulfs(journey, HAIR).collect();
        if gulfs.first()?.start > self.allowance.open + Self::DETOUR {
            return None;
        }
        let mut stones = self.stepping_stones(journey, &gulfs);
        stones.extend(journey.points.iter().filter(|&&at| self.ground.has_room(at, self.crowd)));
        stones.push(journey.end());

        // More is spared than above, so that the next move does not find a gulf in this plan.
        let is_passable = |leg: Segment| {
            self.ground.ways(Obstacles::Cross).is_clear(leg)
                && !self.stretches([leg].into_iter()).iter().any(|s| self.is_gulf(s, HAIR * 3))
        };
        let onward = |&here: &Point| {
            let legs = stones.iter().map(move |&stone| Segment::new(here, stone));
            legs.filter(|&leg| is_passable(leg)).map(|leg| (leg.to, leg.length().in_tenths()))
        };
        let (start, end) = (*journey.points.first()?, journey.end());
        let (points, _) =
            astar(&start, onward, |at| at.distance(end).in_tenths(), |&at| at == end)?;
        Some(self.ground.route_through(points))
    }

    /// Places to stop beside the pieces and bases near each gulf.
    fn stepping_stones(&self, journey: &Route, gulfs: &[Range<Length>]) -> Vec<Point> {
        let line =
            |gulf: &Range<_>| Segment::new(journey.after(gulf.start), journey.after(gulf.end));
        let gulfs: Vec<Segment> = gulfs.iter().map(line).collect();
        let mut stones = Vec::new();
        for &base in self.crowd {
            let bearings = (0..360).step_by(30).map(Angle::degrees);
            stones.extend(bearings.map(|way| base.offset(way, Length::mm(27), Length::ZERO)));
        }
        let pieces = self.ground.table().terrain.iter();
        for piece in pieces.filter(|piece| piece.kind.going() != Going::Open) {
            for side in piece.outline_grown(Base::RADIUS).sides() {
                let steps = side.length().in_tenths() / Base::RADIUS.in_tenths() + 1;
                let share = |step| f64::from(step) / f64::from(steps);
                stones.extend((0..steps).map(|step| side.from.part_way(side.to, share(step))));
            }
        }
        stones.retain(|&stone| {
            gulfs.iter().any(|gulf| gulf.distance(stone) <= Self::DETOUR)
                && self.ground.has_room(stone, self.crowd)
        });
        stones
    }
}
