//! The grid, against plain geometry and brute force.

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::geometry::{Hex, HexKind, HexMap, Length, Point};

fn jungle(seed: u64) -> HexMap {
    let mut random = Random::new(Seed(seed), Stream::Layout);
    let mut map = HexMap::covering(Length::feet(3), Length::feet(2), HexKind::Open);
    for hex in map.clone().hexes().filter(|_| random.chance(22)) {
        map.paint(hex, HexKind::Jungle);
    }
    map
}

/// On a perfect grid, with hexes 1 across.
fn centre(hex: Hex) -> (f64, f64) {
    (f64::from(hex.column) * 0.75_f64.sqrt(), f64::from(hex.row) + f64::from(hex.column % 2) / 2.0)
}

/// Whether a line, moved a hair to one side, enters a hex: clips it by each of the six sides.
fn enters(from: Hex, to: Hex, nudge: f64, hex: Hex) -> bool {
    let ((ax, ay), (bx, by), (hx, hy)) = (centre(from), centre(to), centre(hex));
    let (dx, dy) = (bx - ax, by - ay);
    let (x, y) = (ax - dy * nudge - hx, ay + dx * nudge - hy);
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for side in 0..6 {
        let (ny, nx) = f64::from(30 + 60 * side).to_radians().sin_cos();
        let (room, rate) = (0.5 - (x * nx + y * ny), dx * nx + dy * ny);
        match rate {
            1e-9.. => leave = leave.min(room / rate),
            ..-1e-9 => enter = enter.max(room / rate),
            _ if room < 0.0 => return false,
            _ => {}
        }
    }
    enter < leave
}

#[test]
fn sight_agrees_with_a_thread_laid_either_side_of_the_line() {
    let (map, mut clear) = (jungle(1), 0);
    for (from, to) in map.hexes().flat_map(|from| map.hexes().map(move |to| (from, to))) {
        let between = || map.all(HexKind::Jungle).filter(|&hex| hex != from && hex != to);
        let is_clear = [1e-6, -1e-6]
            .into_iter()
            .any(|nudge| !between().any(|hex| enters(from, to, nudge, hex)));
        assert_eq!(map.sees(from, to), is_clear, "{from:?} to {to:?}");
        clear += usize::from(is_clear);
    }
    assert!((3000..20_000).contains(&clear), "{clear}");
}

#[test]
fn the_table_is_17_hexes_by_10_and_neighbours_are_60_mm_apart() {
    let map = jungle(1);
    assert_eq!((map.columns(), map.rows_in(0), map.rows_in(1)), (17, 10, 9));
    for hex in map.hexes() {
        let is_next =
            |other: &Hex| (595..=605).contains(&other.centre().distance(hex.centre()).in_tenths());
        let mut around: Vec<Hex> = map.around(hex).collect();
        around.sort();
        assert_eq!(around, map.hexes().filter(is_next).collect::<Vec<_>>());
    }
}

#[test]
fn range_is_the_fewest_steps() {
    let map = jungle(1);
    for from in map.hexes().step_by(7) {
        let walk = map.walk(&[from], u8::MAX, &|_| Some(1));
        for to in map.hexes() {
            assert_eq!(walk.cost(to), Some(from.range(to)));
        }
    }
}

#[test]
fn a_path_costs_what_the_walk_says_and_no_step_could_better_it() {
    let map = jungle(2);
    let going = |hex| if map.gives_cover(hex) { 3 } else { 1 };
    let walk = map.walk(&[Hex::new(8, 4)], u8::MAX, &|hex| Some(going(hex)));
    for (hex, cost) in walk.reached() {
        let path = walk.path(hex);
        assert!(
            path[0] == Hex::new(8, 4) && path.windows(2).all(|pair| pair[0].range(pair[1]) == 1)
        );
        assert_eq!(path[1..].iter().map(|&hex| going(hex)).sum::<u8>(), cost);
        assert!(map.around(hex).all(|next| walk.cost(next).unwrap() <= cost + going(next)));
    }
}

#[test]
fn a_point_snaps_to_the_nearest_centre() {
    let (map, mut random) = (jungle(1), Random::new(Seed(1), Stream::Bots));
    for _ in 0..2000 {
        let point = Point::from_mm(random.between(-20.0, 930.0), random.between(-20.0, 630.0));
        let nearest = map.hexes().map(|hex| hex.centre().distance(point)).min();
        assert_eq!(map.hex_at(point).map(|hex| hex.centre().distance(point)), nearest);
    }
}

#[test]
fn a_ring_of_hexes_has_an_outer_and_an_inner_outline() {
    let ring: Vec<Hex> = Hex::new(4, 4).neighbours().into_iter().flatten().collect();
    let mut sides: Vec<usize> = Hex::outline(&ring).iter().map(Vec::len).collect();
    sides.sort_unstable();
    assert_eq!(sides, [6, 18]);
}
