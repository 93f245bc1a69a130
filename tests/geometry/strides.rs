//! Moves along a journey: each is legal, and together they arrive.

use sandtable::internal::geometry::{
    Allowance, Ground, Obstacles, Point, Position, Terrain, TerrainId, TerrainKind as Kind,
};

use crate::oracle::{RADIUS, distance, is_obstacle, is_solid, turned};
use crate::routes::assert_walkable;
use crate::tables::{
    HOUSE, allowance, ground, indoors, jumble, man, piece, point, seeded, shapes, standing, start,
};

const ALLOWANCES: [Allowance; 3] = [allowance(20, 10), allowance(10, 10), allowance(5, 5)];

/// Walks as a bot does, checking each move. Returns how many it took, or where it was after `most`.
fn walk(
    ground: &Ground,
    (mut here, goal): (Position, Position),
    allowance: Allowance,
    crowd: &[Point],
    most: usize,
) -> Result<usize, Position> {
    let no_standing = shapes(ground, |kind| is_solid(kind) || is_obstacle(kind), RADIUS - 0.5);
    for moves in 1..=most {
        let last_move = ground.cheapest_route(here, goal, allowance).ok_or(here)?;
        if allowance.permits(&last_move) {
            return Ok(moves);
        }
        let journey = ground.quickest_route(here, goal, allowance).ok_or(here)?;
        let stride = ground.stride_along(here, &journey, allowance, crowd).ok_or(here)?;

        let (end, case) = (stride.end().in_mm(), format!("from {here:?} with {allowance:?}"));
        assert_walkable(ground, &stride, Obstacles::Cross, &case);
        let limit = if stride.crosses.is_some() { allowance.crossing } else { allowance.open };
        assert!(stride.length <= limit, "{case}: {stride:?}");
        assert!(!no_standing.iter().any(|piece| piece.holds(end)), "{case}: {stride:?}");
        // Bases may touch, and a gap is measured up to the next 0.1 mm.
        let is_apart = |other: &Point| distance(other.in_mm(), end) > RADIUS * 2.0 - 0.1;
        assert!(crowd.iter().all(is_apart), "{case}: {stride:?}");
        if let Position::Man(centre) = here {
            assert_eq!(stride.points[0], centre);
        }
        here = Position::Man(stride.end());
    }
    Err(here)
}

/// Asserts that a man gets to a house 400 mm away, past things set about the half-way point, from
/// a spread of starts and with each allowance.
fn assert_gets_past(things: &[Terrain], crowd: &[Point]) {
    let ground = ground([&[piece(HOUSE, (300.0, 550.0), (100.0, 74.0), 0)], things].concat());
    for allowance in ALLOWANCES {
        for step in 0..12 {
            let from = man(270.0 + 5.0 * f64::from(step), 100.0 - 3.7 * f64::from(step));
            let most = 900 / allowance.crossing.in_mm() as usize;
            let walked = walk(&ground, (from, Position::In(TerrainId(0))), allowance, crowd, most);
            assert!(walked.is_ok(), "{things:?}, {allowance:?}: from {from:?} to {walked:?}");
        }
    }
}

#[test]
fn open_ground_takes_the_fewest_moves() {
    let ground = ground([piece(HOUSE, (300.0, 550.0), (100.0, 74.0), 0)]);
    let ends = (man(300.0, 110.0), Position::In(TerrainId(0)));
    let moves = ALLOWANCES.map(|allowance| walk(&ground, ends, allowance, &[], 20));
    assert_eq!(moves, [Ok(2), Ok(4), Ok(8)], "390 mm");
}

#[test]
fn a_man_gets_over_a_hedge_at_any_slant() {
    for degrees in (0..=80).step_by(10) {
        assert_gets_past(&[piece(Kind::Hedge, (300.0, 300.0), (380.0, 14.0), degrees)], &[]);
        assert_gets_past(&[piece(Kind::Wall, (300.0, 300.0), (900.0, 8.0), degrees / 2)], &[]);
    }
}

#[test]
fn a_man_gets_round_a_cart_too_wide_to_cross() {
    for degrees in (0..180).step_by(30) {
        let cart = piece(Kind::Cart, (300.0, 300.0), (90.0, 45.0), degrees);
        let fence = piece(Kind::Fence, (300.0, 430.0), (600.0, 3.0), 0);
        assert_gets_past(std::slice::from_ref(&cart), &[]);
        assert_gets_past(&[cart, fence], &[]);
    }
}

#[test]
fn a_man_gets_past_a_cart_parked_against_the_building() {
    assert_gets_past(&[piece(Kind::Cart, (300.0, 483.0), (120.0, 60.0), 0)], &[]);
}

#[test]
fn a_man_gets_past_a_block_of_other_bases() {
    for (files, ranks, degrees) in [(1, 1, 0), (1, 5, 0), (5, 1, 0), (5, 2, 0), (4, 3, 30)] {
        let place = |n: i32| (f64::from(n % files - files / 2) * 27.0, f64::from(n / files) * 27.0);
        let crowd = (0..files * ranks).map(|n| point(turned((300.0, 280.0), degrees, place(n))));
        assert_gets_past(&[], &crowd.collect::<Vec<_>>());
    }
}

#[test]
fn a_man_gets_over_a_wall_lined_with_other_bases() {
    let crowd = [-27.0, 0.0, 27.0].map(|aside| point((300.0 + aside, 317.0)));
    assert_gets_past(&[piece(Kind::Wall, (300.0, 300.0), (600.0, 8.0), 0)], &crowd);
}

#[test]
fn a_man_bound_for_a_taken_spot_stops_beside_it() {
    let (ground, from, taken) = (ground([]), man(300.0, 150.0), point((300.0, 300.0)));
    let journey = ground.quickest_route(from, Position::Man(taken), ALLOWANCES[0]).unwrap();
    let stride = ground.stride_along(from, &journey, ALLOWANCES[0], &[taken]).unwrap();
    assert!((26.0..30.0).contains(&distance(stride.end().in_mm(), taken.in_mm())), "{stride:?}");
}

#[test]
fn strides_reach_any_building_that_can_be_walked_to() {
    let (mut walks, mut stuck) = (0, Vec::new());
    for seed in 0..2000 {
        let random = &mut seeded(seed);
        let ground = jumble(random, 14);
        let (from, goal) = (start(random, &ground), indoors(random, &ground));
        let mut crowd: Vec<Point> = (0..8).map(|_| standing(random, &ground)).collect();
        if let Position::Man(centre) = from {
            crowd.retain(|other| distance(other.in_mm(), centre.in_mm()) >= RADIUS * 2.0);
        }
        let Some(round) = ground.route(from, goal, Obstacles::Avoid) else { continue };
        let pieces = shapes(&ground, |kind| is_solid(kind) || is_obstacle(kind), RADIUS * 3.0);
        for allowance in ALLOWANCES {
            // Passing over a base takes 52 mm, so against a shorter move one can cork a passage.
            if allowance.crossing.in_mm() < RADIUS * 4.0 {
                crowd.retain(|base| !pieces.iter().any(|piece| piece.holds(base.in_mm())));
            }
            let most = 4 + 2 * (round.length.in_mm() / allowance.crossing.in_mm()) as usize;
            let walked = walk(&ground, (from, goal), allowance, &crowd, most);
            stuck.extend(walked.err().map(|at| (seed, allowance.open, at)));
            walks += 1;
        }
    }
    assert!(walks > 4000 && stuck.is_empty(), "{} of {walks}: {stuck:?}", stuck.len());
}
