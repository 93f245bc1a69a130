//! Where along a route a move can end.

use std::ops::Range;

use super::BASE_RADIUS;
use super::{Allowance, Ground, Length, Obstacles, Point, Route, Segment};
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
    pub fn has_room(&self, centre: Point) -> bool {
        self.ground.has_room(centre, self.crowd)
    }

    /// The stretches of a route where he cannot stop, in order, as distances along it.
    fn stretches(&self, legs: &mut dyn Iterator<Item = Segment>) -> Vec<Range<Length>> {
        let (mut stretches, mut so_far) = (Vec::new(), Length::ZERO);
        for leg in legs {
            let length = leg.length();
            let at = |fraction| so_far + Length::covering(fraction * f64::from(length.in_tenths()));
            for (_, span) in self.ground.route_graph(Obstacles::Avoid).barriers.spans_on(leg) {
                stretches.push(at(span.start)..at(span.end));
            }
            for &base in self.crowd {
                if let Some(span) = leg.span_near(base, BASE_RADIUS * 2) {
                    stretches.push(at(span.start)..at(span.end));
                }
            }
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

    /// Less than any length, if there is none.
    fn longest_stretch(&self, leg: Segment) -> Length {
        let stretches = self.stretches(&mut std::iter::once(leg));
        stretches.iter().map(|stretch| stretch.end - stretch.start).max().unwrap_or(-Length::LIMIT)
    }

    fn is_gulf(&self, stretch: Length, spare: Length) -> bool {
        stretch + HAIR + spare > self.allowance.crossing
    }

    /// The stretches that one move cannot clear with something to spare.
    pub fn gulfs(&self, route: &Route, spare: Length) -> impl Iterator<Item = Range<Length>> {
        let stretches = self.stretches(&mut route.legs()).into_iter();
        stretches.filter(move |stretch| self.is_gulf(stretch.end - stretch.start, spare))
    }

    /// Whether a straight leg is free of gulfs and of all that is solid.
    pub fn is_passable(&self, leg: Segment, spare: Length) -> bool {
        let by_terrain = self.ground.longest_stretches.answer(leg, || {
            let is_clear = self.ground.route_graph(Obstacles::Cross).is_clear(leg);
            is_clear.then(|| Self { crowd: &[], ..*self }.longest_stretch(leg))
        });
        let meets_a_base = || self.crowd.iter().any(|&base| leg.is_within(BASE_RADIUS * 2, base));
        by_terrain.is_some_and(|stretch| !self.is_gulf(stretch, spare))
            && !(meets_a_base() && self.is_gulf(self.longest_stretch(leg), spare))
    }

    /// The distances along a route at which this move might end, furthest first.
    pub fn stops(&self, route: &Route) -> Vec<Length> {
        let stretches = self.stretches(&mut route.legs());
        let limits = [self.allowance.open, self.allowance.crossing];
        let mut stops = Vec::from(limits.map(|limit| route.length.min(limit - HAIR)));
        let furthest = stops[0].max(stops[1]);
        stops.extend(stretches.iter().map(|stretch| stretch.start - Length::tenths(1)));
        stops.retain(|stop| (HAIR..=furthest).contains(stop));
        stops.arrange_by(|a, b| b.cmp(a));
        stops
    }
}
