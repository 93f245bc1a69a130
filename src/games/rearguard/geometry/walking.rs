//! Making way through a crowd: as far along a route as there is room, or else round the side.

use glam::DVec2;

use super::crowd::{Crowd, Element, Move};
use super::field::FRONT;
use crate::geometry::{Polygon, Polyline, RouteTree, Stand, Vector};

/// A base that does not fit where its move ends tries again this much shorter.
const BACK_OFF: f64 = 2.5;
/// The turns off its route that a baulked element tries, in degrees.
const SWERVES: [f64; 8] = [14.0, -14.0, 35.0, -35.0, 60.0, -60.0, 85.0, -85.0];
/// A swerve must gain this much over the direct way.
const WORTHWHILE: f64 = 4.0;

impl Crowd {
    /// How far along a track the going and the other bases let an element move.
    pub(super) fn run(&self, mover: &Element, track: &Polyline, bases: &[Polygon]) -> f64 {
        let allowance = if mover.is_aerial {
            mover.speeds.good
        } else {
            self.field.allowance(track, mover.speeds)
        };
        track.cut_at(allowance).free_run(bases)
    }

    /// The move to the furthest place on a track, up to some distance, where the base fits.
    pub(super) fn walk(&self, mover: &Element, track: &Polyline, distance: f64) -> Option<Move> {
        let mut gone = distance;
        while gone > 0.5 {
            let (centre, heading) = track.after(gone);
            let (here, bridge) = (mover.stand.at(centre), &self.field.bridge);
            let onward = heading.bearing();
            let is_filing_over = bridge.is_at_hand(centre) && heading.dot(bridge.onward) > 0.0;
            let facings =
                if is_filing_over { [bridge.facing(), onward] } else { [onward, bridge.facing()] };
            let mut stands = facings.into_iter().map(|facing| here.facing(facing)).chain([here]);
            if let Some(end) = stands.find(|stand| self.fits(stand, &[mover.id])) {
                return Some(Move::along(mover.id, track.cut_at(gone), end));
            }
            gone -= BACK_OFF;
        }
        None
    }

    /// The move that leaves an element with the least still to go along a guide's route.
    pub(super) fn press_on(
        &self,
        mover: &Element,
        guide: &RouteTree,
        route: &Polyline,
    ) -> Option<Move> {
        let bases = self.in_the_way(mover, mover.speeds.best());
        let mut best = self.walk(mover, route, self.run(mover, route, &bases));
        let made = best.as_ref().map_or(0.0, |step| step.track.length());
        let is_on_road = self.field.is_road(mover.stand.centre);
        let hoped = if is_on_road { mover.speeds.best() } else { self.run(mover, route, &[]) };
        if mover.is_aerial || made + WORTHWHILE >= hoped.min(route.length()) {
            return best;
        }

        let mut least = route.length() - made - WORTHWHILE;
        for swerve in Self::swerves(mover, guide, route, &bases) {
            let Some(rest) = guide.route(swerve.end()) else { continue };
            let track = swerve.then(&rest);
            let run = self.run(mover, &track, &bases);
            if track.length() - run >= least {
                continue;
            }
            let step = self.walk(mover, &track, run);
            let to_go = step.as_ref().map_or(f64::MAX, |step| track.length() - step.track.length());
            if to_go < least {
                (best, least) = (step, to_go);
            }
        }
        best
    }

    /// First legs to either side of a route: slight ones for a whole move, sharp ones for a base's width.
    fn swerves(
        mover: &Element,
        guide: &RouteTree,
        route: &Polyline,
        bases: &[Polygon],
    ) -> Vec<Polyline> {
        let (start, heading) = route.after(0.0);
        let swerve = |degrees: f64| {
            let length = if degrees.abs() < 45.0 { mover.speeds.best() } else { FRONT + 4.0 };
            let leg =
                Polyline::from(start).to(start + DVec2::heading(degrees).rotate(heading) * length);
            let free = leg.free_run(bases).min(leg.free_run(guide.barriers())) - 0.5;
            (free > WORTHWHILE).then(|| leg.cut_at(free))
        };
        SWERVES.into_iter().filter_map(swerve).collect()
    }

    /// The move over the bridge, if the route there is short enough and free.
    pub(super) fn cross(&self, mover: &Element, route: &Polyline) -> Option<Move> {
        let length = route.length();
        if length > mover.speeds.best() {
            return None;
        }
        let end = mover.stand.at(route.end()).facing(self.field.bridge.facing());
        let run = self.run(mover, route, &self.in_the_way(mover, length));
        (run >= length - 0.1)
            .then(|| Move { crosses: true, ..Move::along(mover.id, route.clone(), end) })
    }

    /// An aerial flies straight to the bridge, and then along it like anyone else.
    pub(super) fn flight_path(&self, from: DVec2) -> Polyline {
        let bridge = &self.field.bridge;
        let track = Polyline::from(from);
        if bridge.is_at_hand(from) { track } else { track.to(bridge.near_end) }.to(bridge.exit())
    }

    /// Puts a lifted element down after its move. With none, it keeps its place, unless one that
    /// moved before it has taken that: then it is jostled to the nearest room, never forwards.
    pub(super) fn put_down(&mut self, mover: Element, step: Option<Move>) -> Option<Move> {
        let step = step.or_else(|| self.jostled(&mover).map(|end| Move::straight(&mover, end)));
        self.elements.push(mover);
        step.inspect(|step| self.make(step))
    }

    /// The nearest room along the top edge, for an arrival whose own place is still blocked.
    fn way_in(&self, mover: &Element) -> Option<Stand> {
        let entry = mover.stand.advanced(mover.stand.depth);
        let aside = (0..(self.field.size.x / BACK_OFF) as u32).map(|n| f64::from(n) * BACK_OFF);
        let mut places =
            aside.flat_map(|aside| [aside, -aside]).map(|aside| entry.at(entry.point(0.0, aside)));
        places.find(|place| self.fits(place, &[]))
    }

    fn jostled(&self, mover: &Element) -> Option<Stand> {
        if mover.is_waiting() {
            return self.way_in(mover);
        }
        if self.fits(&mover.stand, &[]) {
            return None;
        }
        let exit = self.field.bridge.exit();
        let is_no_gain = |centre: DVec2| centre.distance(exit) >= mover.stand.centre.distance(exit);
        let is_firm = |centre: DVec2| mover.speeds.bad > 0.0 || !self.field.is_bad_going(centre);
        let behind =
            self.room_near(mover.stand, &[], &|centre| is_no_gain(centre) && is_firm(centre));
        behind.or_else(|| self.room_near(mover.stand, &[], &|_| true))
    }
}
