//! Shortest and cheapest routes.

use sandtable::internal::geometry::{
    Edge, Ground, Length, Obstacles, Position, Route, TerrainId, TerrainKind as Kind,
};

use crate::oracle::{
    RADIUS, Shape, Xy, distance, is_obstacle, is_solid, samples, shortest, turned,
};
use crate::tables::{
    HOUSE, SIDE, allowance, ground, is_on_table, jumble, man, off, piece, point, seeded, shapes,
    someone, start,
};

fn bars(obstacles: Obstacles) -> impl Fn(Kind) -> bool + Copy {
    move |kind| is_solid(kind) || obstacles == Obstacles::Avoid && is_obstacle(kind)
}

/// The lines where a route may begin or end, `out` from a wall or a table's edge.
fn ends(ground: &Ground, position: Position, out: f64) -> Vec<(Xy, Xy)> {
    let (near, far) = (out, SIDE - out);
    let line = |edge| match edge {
        Edge::West => ((near, near), (near, far)),
        Edge::North => ((near, near), (far, near)),
        Edge::East => ((far, near), (far, far)),
        Edge::South => ((near, far), (far, far)),
    };
    match position {
        Position::Man(centre) => vec![(centre.in_mm(), centre.in_mm())],
        Position::In(id) => Shape::of(&ground.table()[id], out).sides,
        Position::OffTable(edges) => edges.iter().map(line).collect(),
        _ => unreachable!(),
    }
}

/// The best of all routes by way of any corners, between points every 5 mm along the ends.
///
/// It turns a little wider than a base needs to, so the true shortest route is no longer.
fn brute_force(ground: &Ground, from: Position, to: Position, mode: Obstacles) -> Option<f64> {
    let wide = RADIUS + 0.1;
    let barriers = shapes(ground, bars(mode), RADIUS - 0.1);
    let is_open = |a, b| !barriers.iter().any(|barrier| barrier.is_met_by(a, b));
    let is_free = |&at: &Xy| is_on_table(at, RADIUS) && is_open(at, at);
    let [starts, goals] = [from, to].map(|position| {
        let lines = ends(ground, position, wide).into_iter();
        lines.flat_map(|(a, b)| samples(a, b, 5.0)).filter(is_free).collect::<Vec<_>>()
    });
    let rounded = shapes(ground, bars(mode), wide);
    let turns: Vec<Xy> = rounded.iter().flat_map(Shape::corners).filter(is_free).collect();
    shortest(&starts, &turns, &goals, is_open)
}

/// Asserts that a route stays on the table and out of barriers, and is honest about itself.
pub fn assert_walkable(ground: &Ground, route: &Route, mode: Obstacles, case: &str) {
    let legs: Vec<(Xy, Xy)> = route.legs().map(|leg| (leg.from.in_mm(), leg.to.in_mm())).collect();
    let meets = |kinds: &dyn Fn(Kind) -> bool, margin: f64| {
        let pieces = shapes(ground, kinds, margin);
        legs.iter().any(|&(a, b)| pieces.iter().any(|piece| piece.is_met_by(a, b)))
    };
    // A base has 0.3 mm of play, and rounding may add 0.2 mm to that or take it away.
    assert!(!meets(&bars(mode), RADIUS - 0.5), "{case}: {route:?} passes through a barrier");
    match route.crosses {
        Some(_) => assert!(meets(&is_obstacle, RADIUS - 0.1), "{case}: {route:?} crosses nothing"),
        None => assert!(!meets(&is_obstacle, RADIUS - 0.5), "{case}: {route:?} crosses unpaid"),
    }
    assert!(route.points.iter().all(|at| is_on_table(at.in_mm(), RADIUS)), "{case}: {route:?}");
    let excess = route.length.in_mm() - legs.iter().map(|&(a, b)| distance(a, b)).sum::<f64>();
    assert!((-1e-6..=0.1 * legs.len() as f64).contains(&excess), "{case}: {route:?} mismeasured");
}

fn assert_matches_brute_force(mode: Obstacles) {
    let (mut turning, mut impossible) = (0, 0);
    for seed in 0..600 {
        let random = &mut seeded(seed);
        let ground = jumble(random, 16);
        for _ in 0..8 {
            let (from, to) = (start(random, &ground), someone(random, &ground));
            let case = format!("seed {seed}: {from:?} to {to:?}");
            let best = brute_force(&ground, from, to, mode);
            let Some(route) = ground.route(from, to, mode) else {
                assert_eq!(best, None, "{case}: no route found");
                impossible += 1;
                continue;
            };
            assert_walkable(&ground, &route, mode, &case);
            for (position, end) in [(from, route.points[0]), (to, route.end())] {
                let tip = Shape::through(&[end]);
                let is_on =
                    |&(a, b): &(Xy, Xy)| samples(a, b, 0.2).any(|at| tip.clearance(at) < 0.3);
                assert!(ends(&ground, position, RADIUS).iter().any(is_on), "{case}: {route:?}");
            }
            // Each leg is rounded up by as much as 0.1 mm, and each end may be 0.2 mm further off.
            let slack = 0.4 + 0.1 * route.points.len() as f64;
            let is_best = best.is_none_or(|best| route.length.in_mm() <= best + slack);
            assert!(is_best, "{case}: {route:?} is longer than {best:?}");
            turning += usize::from(route.points.len() > 2 && best.is_some());
        }
    }
    assert!(turning > 100 && impossible > 0, "{turning}, {impossible}");
}

#[test]
fn routes_across_obstacles_match_brute_force() {
    assert_matches_brute_force(Obstacles::Cross);
}

#[test]
fn routes_round_obstacles_match_brute_force() {
    assert_matches_brute_force(Obstacles::Avoid);
}

#[track_caller]
fn assert_route(route: Option<Route>, millimetres: f64, crosses: Option<u16>) {
    let route = route.expect("a route");
    assert!((route.length.in_mm() - millimetres).abs() < 0.6, "{route:?} is not {millimetres} mm");
    assert_eq!(route.crosses, crosses.map(TerrainId));
}

#[test]
fn a_man_against_a_wall_can_turn_the_corner_beside_him() {
    for degrees in 0..360 {
        let ground = ground([piece(HOUSE, (300.0, 300.0), (200.0, 100.0), degrees)]);
        let at = |place| Position::Man(point(turned((300.0, 300.0), degrees, place)));
        let route = ground.route(at((111.0, 63.0)), at((113.0, 0.0)), Obstacles::Cross);
        assert_route(route, 2.0 + 63.0, None);
    }
}

#[test]
fn a_building_is_entered_beside_whatever_blocks_its_nearest_wall() {
    let house = piece(HOUSE, (300.0, 100.0), (300.0, 100.0), 0);
    let ground = ground([house, piece(Kind::Cart, (300.0, 155.0), (34.0, 10.0), 0)]);
    // Past the cart's corner at (330, 173), then 10 mm on to the wall.
    let route = ground.route(man(300.0, 213.0), Position::In(TerrainId(0)), Obstacles::Avoid);
    assert_route(route, 50.0 + 10.0, None);
}

#[test]
fn a_man_comes_on_where_a_slanting_wall_meets_the_edge() {
    let ground = ground([piece(Kind::HighWall, (0.0, 300.0), (1200.0, 4.0), 45)]);
    // He keeps 15 mm from the wall's middle line, so he enters 15√2 mm north of (13, 313).
    let route = ground.route(off(&[Edge::West]), man(113.0, 350.0), Obstacles::Cross);
    assert_route(route, distance((13.0, 313.0 - 15.0 * 2_f64.sqrt()), (113.0, 350.0)), None);
}

#[test]
fn a_route_names_the_first_obstacle_that_it_meets() {
    let across = |kind, y| piece(kind, (300.0, y), (600.0, 10.0), 0);
    let ground = ground([across(Kind::Wall, 200.0), across(Kind::Hedge, 300.0)]);
    let (north, south) = (man(300.0, 100.0), man(300.0, 400.0));
    assert_route(ground.route(north, south, Obstacles::Cross), 300.0, Some(0));
    assert_route(ground.route(south, north, Obstacles::Cross), 300.0, Some(1));
    assert_eq!(ground.route(north, south, Obstacles::Avoid), None);
}

/// Two men 90 mm apart, either side of a wall that keeps a base's centre `reach` to one side.
fn past_a_wall(reach: f64) -> (Ground, Position, Position) {
    let wall = piece(Kind::Wall, (300.0, 300.0), ((reach - RADIUS) * 2.0, 4.0), 0);
    (ground([wall]), man(300.0, 255.0), man(300.0, 345.0))
}

#[test]
fn one_move_goes_round_a_short_wall_and_over_a_long_one() {
    // Round is 50 + 30 + 50 of 200 mm, and over is 90 of 100 mm.
    let (ground, from, to) = past_a_wall(40.0);
    assert_route(ground.cheapest_route(from, to, allowance(20, 10)), 130.0, None);
    assert_route(ground.cheapest_route(from, to, allowance(10, 10)), 90.0, Some(0));
    // Round is 78 + 30 + 78 of 200 mm.
    let (ground, from, to) = past_a_wall(72.0);
    assert_route(ground.cheapest_route(from, to, allowance(20, 10)), 90.0, Some(0));
}

#[test]
fn a_journey_counts_a_crossing_as_the_distance_that_it_loses() {
    // Crossing loses 100 mm, so it is worth 190 mm.
    let (ground, from, to) = past_a_wall(72.0);
    assert_route(ground.quickest_route(from, to, allowance(20, 10)), 186.0, None);
    let (ground, from, to) = past_a_wall(80.0);
    assert_route(ground.quickest_route(from, to, allowance(20, 10)), 90.0, Some(0));
}

#[test]
fn a_move_of_exactly_the_allowance_is_permitted_and_no_more() {
    let ((ground, from, _), allowance) = (past_a_wall(200.0), allowance(20, 10));
    let permits = |to| allowance.permits(&ground.cheapest_route(from, to, allowance).unwrap());
    assert!(permits(man(300.0, 55.0)) && !permits(man(300.0, 54.9)));
    assert!(permits(man(300.0, 355.0)) && !permits(man(300.0, 355.1)));
    assert_eq!(ground.cheapest_route(from, from, allowance).unwrap().length, Length::ZERO);
}
