//! Routes round convex barriers, worked on paper.

use glam::{DVec2, dvec2};
use sandtable::internal::geometry::{Polygon, Polyline, RouteTree};

fn block(west: f64, north: f64, east: f64, south: f64) -> Polygon {
    let corners = [(west, north), (east, north), (east, south), (west, south)];
    Polygon::new(corners.map(DVec2::from).into())
}

/// From one side of some barriers to the other, on a table whose north edge is given.
fn length_past(barriers: &[Polygon], north: f64) -> Option<f64> {
    let bounds = dvec2(0.0, north)..=dvec2(200.0, 200.0);
    let tree = RouteTree::new(dvec2(100.0, 100.0), barriers.into(), bounds);
    tree.route(dvec2(0.0, 100.0)).map(|route| route.length().round())
}

#[test]
fn a_route_takes_the_shorter_way_that_is_open() {
    // Routes bend 0.3 mm outside a corner, so each slant is the long side of 40 by 30, or by 75.
    let wall = [block(40.3, 70.3, 59.7, 174.7)];
    assert_eq!(length_past(&[], 0.0), Some(100.0));
    assert_eq!(length_past(&wall, 0.0), Some(50.0 + 20.0 + 50.0));
    assert_eq!(length_past(&wall, 80.0), Some(85.0 + 20.0 + 85.0));
    assert_eq!(length_past(&[block(40.0, -10.0, 60.0, 210.0)], 0.0), None);
}

#[test]
fn a_single_route_is_the_same_as_from_a_full_search_even_between_equals() {
    // Each block is square to the goal, so a start on the middle line has two equal ways round.
    let barriers = [40.0, 90.0, 140.0]
        .map(|west| block(west, 100.0 - west / 2.0, west + 20.0, 100.0 + west / 2.0));
    let tree =
        RouteTree::new(dvec2(190.0, 100.0), barriers.into(), DVec2::ZERO..=DVec2::splat(200.0));
    for (x, y) in (0..20).flat_map(|x| (0..20).map(move |y| (x, y))) {
        let from = dvec2(x.into(), y.into()) * 10.0;
        for limit in [150.0, 250.0, f64::MAX] {
            let expected = tree.route(from).filter(|route| route.length() <= limit);
            assert_eq!(tree.single_route(from, limit), expected, "from {from}, within {limit}");
        }
    }
}

#[test]
fn a_line_may_slide_along_a_barrier_or_leave_it_but_not_enter() {
    let barrier = block(0.0, 0.0, 100.0, 100.0);
    assert_eq!(barrier.stops(dvec2(-50.0, 0.0), dvec2(150.0, 0.0)), None);
    assert_eq!(barrier.stops(dvec2(5.0, 50.0), dvec2(-50.0, 50.0)), None);
    assert_eq!(barrier.stops(dvec2(5.0, 50.0), dvec2(20.0, 50.0)), Some(0.0));

    let line = Polyline::from(dvec2(-40.0, 20.0)).to(dvec2(-40.0, 50.0)).to(dvec2(60.0, 50.0));
    assert_eq!(line.free_run(&[barrier]).round(), 30.0 + 40.0);
}

#[test]
fn a_polyline_is_measured_round_its_bends() {
    let first_leg = Polyline::from(DVec2::ZERO).to(dvec2(32.0, 0.0));
    let line = first_leg.clone().to(dvec2(32.0, 64.0));
    assert_eq!(line.after(40.0), (dvec2(32.0, 8.0), DVec2::Y));
    assert_eq!(line.cut_at(40.0), first_leg.to(dvec2(32.0, 8.0)));
    assert_eq!(line.beside(40.0, 5.0), dvec2(27.0, 8.0));
    assert_eq!(line.nearest(dvec2(50.0, 16.0)), dvec2(32.0, 16.0));
}
