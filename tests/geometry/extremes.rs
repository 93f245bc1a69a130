//! The largest, smallest and fullest tables that are allowed. Overflow panics in a test build.

use sandtable::internal::chance::Random;
use sandtable::internal::geometry::{
    Edge, Ground, Length, Point, Position, Table, TerrainId, TerrainKind as Kind,
};

use crate::oracle::distance;
use crate::tables::{HOUSE, allowance, ground, off, piece, point, seeded};

const EIGHT_FEET: f64 = 2438.4;

fn fullest(random: &mut Random, (width, depth): (i32, i32), sides: &[f64]) -> Ground {
    use Kind::*;
    let mut table = Table::bare(Length::feet(width), Length::feet(depth));
    for kind in [HOUSE, Hedge, Tree, HighWall, Pond, Well, Lane].into_iter().cycle().take(500) {
        let centre = [table.width, table.depth].map(|side| {
            let between = random.between(0.0, side.in_mm());
            *random.pick(&[0.0, side.in_mm(), between, between, between]).unwrap()
        });
        let size = [(); 2].map(|()| *random.pick(sides).unwrap());
        table.terrain.push(piece(kind, centre.into(), size.into(), random.within(0..=359)));
    }
    table.validate().unwrap();
    Ground::new(table)
}

/// Asks every question between awkward positions, and returns how many had a route.
fn ask_everything(ground: &Ground) -> usize {
    let (table, allowance) = (ground.table(), allowance(10, 5));
    let positions = [
        Position::Man(table.centre()),
        Position::Man(point((300.0, 200.0))),
        Position::Spot(Point::new(table.width, table.depth)),
        Position::Stand(table.terrain[1].footprint),
        Position::In(TerrainId(0)),
        Position::In(TerrainId(2)),
        off(&Edge::ALL),
        off(&[]),
    ];
    let mut routes = 0;
    for from in positions {
        ground.shadows(from);
        for to in positions {
            assert_eq!(ground.range(from, to), ground.range(to, from));
            assert_eq!(ground.sight(from, to).is_clear(), ground.sight(to, from).is_clear());
            ground.cover(from, to);
            ground.range_line(from, to);
            if let Some(journey) = ground.quickest_route(from, to, allowance) {
                let crow_flies = distance(journey.points[0].in_mm(), journey.end().in_mm());
                assert!(journey.length.in_mm() >= crow_flies - 1e-6);
                let stride = ground.stride_along(from, &journey, allowance, &[]);
                assert!(stride.is_none_or(|stride| stride.length <= allowance.open));
                routes += 1;
            }
        }
    }
    for from in [positions[0], positions[4], positions[7]] {
        ground.reach(from, allowance);
    }
    routes
}

#[test]
fn the_largest_table_full_of_the_smallest_pieces() {
    assert!(ask_everything(&fullest(&mut seeded(1), (6, 4), &[2.0])) > 10);
}

#[test]
fn any_table_full_of_the_longest_and_largest_pieces() {
    for size in [(1, 1), (4, 6), (6, 1)] {
        ask_everything(&fullest(&mut seeded(2), size, &[2.0, 2.1, EIGHT_FEET]));
    }
}

#[test]
fn a_move_may_be_of_no_length_or_of_the_longest() {
    let ground = ground([piece(Kind::Hedge, (300.0, 300.0), (EIGHT_FEET, 2.0), 0)]);
    let (from, to) = (Position::Man(point((300.0, 100.0))), point((300.0, 500.0)));
    for (cm, end) in [(0, point((300.0, 100.0))), (1000, to)] {
        let allowance = allowance(cm, cm);
        let journey = ground.quickest_route(from, Position::Man(to), allowance).unwrap();
        let stride = ground.stride_along(from, &journey, allowance, &[]);
        assert_eq!(stride.map_or(journey.points[0], |stride| stride.end()), end);
        ground.reach(from, allowance);
    }
}
