//! Where along a route a move can end, and ways round stretches too long to clear in one.

use std::ops::Range;

use pathfinding::prelude::astar;

use super::BASE_RADIUS;
use super::{Allowance, Going, Ground, Length, Obstacles, Point, Route, Segment};
use crate::arrange::Arrange;

/// Kept in hand, so that rounding a stopping point cannot tip a move over its limit.
pub(super) const HAIR: Length = Length::tenths(4);

/// Where a man may stop. He can pass over obstacles and other bases, but only within one move.
pub(super) struct StoppingPlaces<'a> {
    pub ground: &'a Ground,
    pub allowance: Allowance,
    pub crowd: &'a [Point],
}

impl StoppingPlaces<'_> {
    /// How far from a gulf a detour looks for places to stop.
    const DETOUR: Length = Length::cm(10);

    /// The stretches of a route where he cannot stop, in order, as distances along it.
    fn stretches(&self, legs: impl Iterator<Item = Segment>) -> Vec<Range<Length>> {
        let (mut stretches, mut so_far) = (Vec::new(), Length::ZERO);
        for leg in legs {
            let length = leg.length();
            let at = |fraction| so_far + Length::covering(fraction * f64::from(length.in_tenths()));
            let terrain =
                self.ground.route_graph(Obstacles::Avoid).spans_on(leg).map(|(_, span)| span);
            let bases = self.crowd.iter().filter_map(|&base| leg.span_near(base, BASE_RADIUS * 2));
            stretches.extend(terrain.chain(bases).map(|span| at(span.start)..at(span.end)));
            so_far = so_far + length;
        }
        stretches.arrange_by_key(|stretch| stretch.start);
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
    pub fn gulfs(&self, route: &Route, spare: Length) -> impl Iterator<Item = Range<Length>> {
        self.stretches(route.legs()).into_iter().filter(move |stretch| self.is_gulf(stretch, spare))
    }

    /// The distances along a route at which this move might end, furthest first.
    pub fn stops(&self, route: &Route) -> Vec<Length> {
        let stretches = self.stretches(route.legs());
        let limits = [self.allowance.open, self.allowance.crossing];
        let mut stops = Vec::from(limits.map(|limit| route.length.min(limit - HAIR)));
        let furthest = stops[0].max(stops[1]);
        stops.extend(stretches.iter().map(|stretch| stretch.start - Length::tenths(1)));
        stops.retain(|stop| (HAIR..=furthest).contains(stop));
        stops.arrange_by(|a, b| b.cmp(a));
        stops
    }

    /// A way to the journey's end with no gulf in it, if the journey is nearing one.
    ///
    /// Stepping aside one move at a time can dither for ever, so this plans the whole way.
    pub fn detour(&self, journey: &Route) -> Option<Route> {
        let gulfs: Vec<_> = self.gulfs(journey, HAIR).collect();
        if gulfs.first()?.start > self.allowance.open + Self::DETOUR {
            return None;
        }
        let mut stones = self.stepping_stones(journey, &gulfs);
        stones.extend(journey.points.iter().filter(|&&at| self.ground.has_room(at, self.crowd)));
        stones.push(journey.end());

        // More is spared than above, so that the next move does not find a gulf in this plan.
        let is_passable = |leg: Segment| {
            self.ground.route_graph(Obstacles::Cross).is_clear(leg)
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
            stones.extend(base.ring(Length::mm(27)));
        }
        let pieces = self.ground.table().terrain.iter();
        for piece in pieces.filter(|piece| piece.kind.going() != Going::Open) {
            for side in piece.outline_grown(BASE_RADIUS).sides() {
                let steps = side.length().in_tenths() / BASE_RADIUS.in_tenths() + 1;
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
