//! Making way through a crowd: as far along a route as there is room, or else round the side.

use glam::DVec2;

use super::crowd::{Crowd, CrowdRules, Element, Move};
use crate::geometry::{Angle, Polygon, Polyline, RouteTree, Stand, Vector};

/// A base that does not fit where its move ends tries again this much shorter.
const BACK_OFF: f64 = 2.5;
/// The turns off its route that a baulked element tries, in degrees.
const SWERVES: [f64; 8] = [14.0, -14.0, 35.0, -35.0, 60.0, -60.0, 85.0, -85.0];
/// A swerve must gain this much over the direct way.
const WORTHWHILE: f64 = 4.0;

/// The move that ends nearest to a point in the open.
pub fn head_for<R: CrowdRules>(crowd: &Crowd<R>, mover: &Element<R>, to: DVec2) -> Option<Move<R>> {
    let mut barriers = crowd.bases_in_the_way(mover, mover.speeds.best());
    barriers.extend_from_slice(crowd.solids_in_the_way(mover));
    let routes = routes_for(crowd, mover, to);
    let along = |route| walk(crowd, mover, route, run(crowd, mover, route, &barriers));
    let miss = |step: &Move<R>| step.end.centre.distance(to).round();
    routes.iter().filter_map(along).min_by(|a, b| miss(a).total_cmp(&miss(b)))
}

/// The ways to a point: through any bad going, round it, and straight.
pub fn routes_for<R: CrowdRules>(crowd: &Crowd<R>, mover: &Element<R>, to: DVec2) -> Vec<Polyline> {
    let (field, from) = (&crowd.field, mover.stand.centre);
    let straight = Polyline::from(from).to(to);
    if mover.is_aerial {
        return vec![straight];
    }
    let bases = crowd.bases_in_the_way(mover, mover.speeds.best());
    let round = |mut barriers: Vec<Polygon>| {
        barriers.extend_from_slice(&bases);
        field.routes_to(to, barriers).single_route(from, f64::MAX)
    };
    let terrains = [field.solid_barriers().to_vec(), field.barriers_but_at(&[from, to])];
    terrains.into_iter().filter_map(round).chain([straight]).collect()
}

/// The move that leaves an element with the least still to go to the goal of its route.
pub fn make_way<R: CrowdRules>(
    crowd: &Crowd<R>,
    mover: &Element<R>,
    tree: &RouteTree,
    route: &Polyline,
) -> Option<Move<R>> {
    let bases = crowd.bases_in_the_way(mover, mover.speeds.best());
    let mut best = walk(crowd, mover, route, run(crowd, mover, route, &bases));
    let made = best.as_ref().map_or(0.0, |step| step.track.length());
    let is_on_road = crowd.field.is_road(mover.stand.centre);
    let hoped = if is_on_road { mover.speeds.best() } else { run(crowd, mover, route, &[]) };
    if mover.is_aerial || made + WORTHWHILE >= hoped.min(route.length()) {
        return best;
    }

    let mut least = route.length() - made - WORTHWHILE;
    for swerve in swerves(mover, tree, route, &bases) {
        let Some(rest) = tree.route(swerve.end()) else { continue };
        let track = swerve.then(&rest);
        let free = run(crowd, mover, &track, &bases);
        if track.length() - free >= least {
            continue;
        }
        let step = walk(crowd, mover, &track, free);
        let to_go = step.as_ref().map_or(f64::MAX, |step| track.length() - step.track.length());
        if to_go < least {
            (best, least) = (step, to_go);
        }
    }
    best
}

/// First legs to either side of a route: slight ones for a whole move, sharp ones for a base's width.
fn swerves<R: CrowdRules>(
    mover: &Element<R>,
    tree: &RouteTree,
    route: &Polyline,
    bases: &[Polygon],
) -> Vec<Polyline> {
    let (start, heading) = route.after(0.0);
    let swerve = |degrees: f64| {
        let length =
            if degrees.abs() < 45.0 { mover.speeds.best() } else { mover.stand.front + 4.0 };
        let leg =
            Polyline::from(start).to(start + DVec2::heading(degrees).rotate(heading) * length);
        let free = leg.free_run(bases).min(leg.free_run(tree.barriers())) - 0.5;
        (free > WORTHWHILE).then(|| leg.cut_at(free))
    };
    SWERVES.into_iter().filter_map(swerve).collect()
}

/// The move to the end of a route and off the table, if the route is short enough and free.
pub fn leave_by<R: CrowdRules>(
    crowd: &Crowd<R>,
    mover: &Element<R>,
    route: &Polyline,
    facing: Angle,
) -> Option<Move<R>> {
    let length = route.length();
    if length > mover.speeds.best() {
        return None;
    }
    let end = mover.stand.at(route.end()).facing(facing);
    let free = run(crowd, mover, route, &crowd.bases_in_the_way(mover, length));
    (free >= length - 0.1).then(|| Move { id: mover.id, track: route.clone(), end, leaves: true })
}

/// Where a party's leader could get to in a straight line on each of many bearings, other bases aside.
pub fn reach_of<R: CrowdRules>(crowd: &Crowd<R>, party: &[Element<R>]) -> Vec<DVec2> {
    let Some(leader) = party.first() else { return Vec::new() };
    let towards = |degrees: u16| {
        let heading = DVec2::heading(degrees.into());
        let free = |member: &Element<R>| {
            let from = member.stand.centre;
            let ray = Polyline::from(from).to(from + heading * member.speeds.best());
            run(crowd, member, &ray, crowd.solids_in_the_way(member))
        };
        leader.stand.centre + heading * party.iter().map(free).fold(f64::MAX, f64::min)
    };
    (0..360).step_by(4).map(towards).collect()
}

/// How far along a track the going and some barriers let an element move.
fn run<R: CrowdRules>(
    crowd: &Crowd<R>,
    mover: &Element<R>,
    track: &Polyline,
    barriers: &[Polygon],
) -> f64 {
    track.cut_at(crowd.allowance(mover, track)).free_run(barriers)
}

/// The move to the furthest place on a track, up to some distance, where the base fits.
pub(super) fn walk<R: CrowdRules>(
    crowd: &Crowd<R>,
    mover: &Element<R>,
    track: &Polyline,
    distance: f64,
) -> Option<Move<R>> {
    let mut gone = distance;
    while gone > Stand::HAIR {
        let (centre, heading) = track.after(gone);
        let (here, facings) = (mover.stand.at(centre), crowd.rules.facings(centre, heading));
        let mut stands = facings.into_iter().map(|facing| here.facing(facing)).chain([here]);
        if let Some(end) = stands.find(|stand| crowd.fits(stand, &[mover.id])) {
            return Some(Move::along(mover.id, track.cut_at(gone), end));
        }
        gone -= BACK_OFF;
    }
    None
}
