//! The short cuts that keep a full table quick change no answer, and do save the work.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::{Ground, Length, Obstacles, Point, Position, TerrainKind};
use sandtable::internal::rulebook::Offer;
use sandtable::internal::storage::Shared;

use crate::oracle::{RADIUS, is_obstacle, is_solid};
use crate::tables::{
    allowance, anywhere, ground, indoors, jumble, man, piece, point, seeded, shapes, someone,
    standing, start,
};

const CROWDED: &str = include_str!("../../benches/crowded-table.txt");

#[test]
fn a_limit_only_withholds_a_route_that_is_over_it() {
    let (mut random, mut bent) = (seeded(1), 0);
    for _ in 0..200 {
        let ground = jumble(&mut random, 20);
        let (from, to) = (start(&mut random, &ground), someone(&mut random, &ground));
        for obstacles in [Obstacles::Cross, Obstacles::Avoid] {
            let Some(route) = ground.route(from, to, obstacles) else { continue };
            let within = |limit| ground.route_within(from, to, obstacles, limit);
            assert_eq!(within(route.length).as_ref(), Some(&route));
            assert_eq!(within(route.length - Length::tenths(1)), None);
            bent += usize::from(route.points.len() > 2);
        }
        for allowance in [allowance(40, 20), allowance(20, 10), allowance(20, 20)] {
            let cheapest = ground.cheapest_route(from, to, allowance);
            let permitted = cheapest.filter(|route| allowance.permits(route));
            assert_eq!(ground.permitted_route(from, to, allowance), permitted);
        }
    }
    assert!(bent > 100, "{bent}");
}

#[test]
fn a_limit_does_not_change_which_of_two_equal_routes_is_taken() {
    let (mut random, mut bent) = (seeded(2), 0);
    for _ in 0..300 {
        // Square walls on a coarse grid leave many routes with a mirror image.
        let mut spot = || [(); 2].map(|()| f64::from(random.within(1..=11)) * 50.0).into();
        let wall = |_| piece(TerrainKind::HighWall, spot(), (20.0, 20.0), 0);
        let ground = ground(Vec::from_iter((0..40).map(wall)));
        let (x, y) = spot();
        let (from, to) = (man(x, y - 25.0), man(x, 575.0));
        let Some(route) = ground.route(from, to, Obstacles::Cross) else { continue };
        bent += usize::from(route.points.len() > 2);
        assert_eq!(ground.route_within(from, to, Obstacles::Cross, route.length), Some(route));
    }
    assert!(bent > 100, "{bent}");
}

#[test]
fn what_a_table_remembers_changes_no_move() {
    let (mut random, mut moves) = (seeded(3), 0);
    for _ in 0..10 {
        let used = jumble(&mut random, 40);
        let from = Position::Man(standing(&mut random, &used));
        let to = indoors(&mut random, &used);
        let mut crowd: Vec<Point> = Vec::new();
        for allowance in [[allowance(20, 10); 4], [allowance(10, 5); 4]].concat() {
            let stride = |ground: &Ground| {
                let journey = ground.quickest_route(from, to, allowance)?;
                ground.stride_along(from, &journey, allowance, &crowd)
            };
            let remembered = stride(&used);
            assert_eq!(remembered, stride(&Ground::new(used.table().clone())));
            moves += usize::from(remembered.is_some());
            crowd.extend(remembered.map(|route| route.end()));
        }
    }
    assert!(moves > 30, "{moves}");
}

#[test]
fn the_grid_misses_no_piece_on_a_full_table() {
    let mut random = seeded(4);
    let ground = jumble(&mut random, 80);
    let bars = |kind| is_solid(kind) || is_obstacle(kind);
    let [inner, outer] = [RADIUS - 0.6, RADIUS].map(|margin| shapes(&ground, bars, margin));
    for _ in 0..5_000 {
        let at = anywhere(&mut random);
        match ground.in_the_way(point(at)) {
            Some(_) => assert!(outer.iter().any(|shape| shape.holds(at)), "{at:?}"),
            None => assert!(!inner.iter().any(|shape| shape.holds(at)), "{at:?}"),
        }
    }
}

#[test]
fn previews_on_the_fullest_table_look_at_few_pieces_and_then_at_fewer() {
    let Ok(Shared::Challenge(setup)) = Shared::read(CROWDED, TITLES) else { panic!() };
    let game = Game::start(setup, MatchId(1)).unwrap();
    let looks_to_preview_everything = || {
        let before = game.board().ground().looks();
        let orders: Vec<_> = game.offers(&[]).iter().flat_map(Offer::orders).collect();
        assert!(orders.iter().filter(|order| game.preview(order).is_ok()).count() > 16);
        game.board().ground().looks() - before
    };
    // Sixteen men each make for sixteen buildings. Each may look at every piece 25 times.
    let (first, again) = (looks_to_preview_everything(), looks_to_preview_everything());
    assert!(first < 16 * 16 * 500 * 25, "{first}");
    assert!(again < 16 * 16 * 500, "{again}");
}
