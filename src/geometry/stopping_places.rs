//! Where along a route a move can end.

use std::ops::Range;

use super::BASE_RADIUS;
use super::stretches::Stretches;
use super::{Allowance, Ground, Length, Obstacles, Point, Route, Segment};
use crate::arrange::Arrange;

/// Kept in hand, so that rounding a stopping point cannot tip a move over its limit.
pub(super) const HAIR: Length = Length::tenths(4);

/// Whether a base at a point would overlap none of some others.
pub(super) fn is_clear_of(crowd: &[Point], centre: Point) -> bool {
    let too_near = BASE_RADIUS * 2 - Length::tenths(1);
    !crowd.iter().any(|other| other.is_within(too_near, centre))
}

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
    fn stretches(&self, route: &Route) -> Vec<Range<Length>> {
        let (mut stretches, mut so_far) = (Stretches::default(), Length::ZERO);
        for leg in route.legs() {
            let along = so_far..so_far + leg.length();
            self.any_span_on(leg, &mut |span| {
                stretches.add(&along, span);
                false
            });
            so_far = along.end;
        }
        stretches.in_order()
    }

    /// Tests each part of a leg that a base or a piece takes up, until one passes.
    fn any_span_on(&self, leg: Segment, passes: &mut dyn FnMut(Range<f64>) -> bool) -> bool {
        for &base in self.crowd {
            if leg.span_near(base, BASE_RADIUS * 2).is_some_and(&mut *passes) {
                return true;
            }
        }
        let terrain = &self.ground.route_graph(Obstacles::Avoid).barriers;
        terrain.any_span_on(leg, &mut |_, span| passes(span))
    }

    fn is_gulf(&self, stretch: Length, spare: Length) -> bool {
        stretch + HAIR + spare > self.allowance.crossing
    }

    /// The stretches that one move cannot clear with something to spare.
    pub fn gulfs(&self, route: &Route, spare: Length) -> impl Iterator<Item = Range<Length>> {
        let stretches = self.stretches(route).into_iter();
        stretches.filter(move |stretch| self.is_gulf(stretch.end - stretch.start, spare))
    }

    pub fn has_a_gulf(&self, leg: Segment, spare: Length) -> bool {
        let (mut stretches, along) = (Stretches::default(), Length::ZERO..leg.length());
        self.any_span_on(leg, &mut |span| self.is_gulf(stretches.add(&along, span), spare))
    }

    /// The distances along a route at which this move might end, furthest first.
    pub fn stops(&self, route: &Route) -> Vec<Length> {
        let stretches = self.stretches(route);
        let limits = [self.allowance.open, self.allowance.crossing];
        let mut stops = Vec::from(limits.map(|limit| route.length.min(limit - HAIR)));
        let furthest = stops[0].max(stops[1]);
        stops.extend(stretches.iter().map(|stretch| stretch.start - Length::tenths(1)));
        stops.retain(|stop| (HAIR..=furthest).contains(stop));
        stops.arrange_by(|a, b| b.cmp(a));
        stops
    }
}
