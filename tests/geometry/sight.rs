//! Line of sight and cover.

use sandtable::internal::geometry::{
    Edge, Ground, Position, Sight, Terrain, TerrainId, TerrainKind as Kind,
};

use crate::oracle::{RADIUS, Shape, Xy, is_low, is_opaque, mix, turned};
use crate::tables::{HOUSE, ground, jumble, man, off, piece, point, seeded, someone, standing};

/// Sight-blockers are widened by 0.2 mm to shut seams, and rounding moves a corner by up to 0.2 mm.
const GRAZE: f64 = 0.4;

/// Asserts a verdict on lines past some pieces, however the whole scene is turned or mirrored.
fn assert_every_way_up(kind: Kind, pieces: &[(Xy, Xy)], lines: &[(Xy, Xy)], is_clear: bool) {
    for (degrees, mirror) in (0..360).flat_map(|degrees| [(degrees, 1.0), (degrees, -1.0)]) {
        let place = |(x, y): Xy| turned((300.03, 299.96), degrees, (x * mirror, y));
        let pieces = pieces.iter().map(|&(centre, size)| piece(kind, place(centre), size, degrees));
        let ground = ground(pieces.collect::<Vec<_>>());
        for &(a, b) in lines {
            let [from, to] = [a, b].map(|end| Position::Man(point(place(end))));
            let verdicts = [ground.sight(from, to), ground.sight(to, from)].map(Sight::is_clear);
            assert_eq!(verdicts, [is_clear; 2], "{a:?} to {b:?} at {degrees}°, mirror {mirror}");
        }
    }
}

#[test]
fn an_l_joint_of_high_walls_blocks_sight() {
    let butted = [((50.0, -3.0), (100.0, 6.0)), ((-3.0, 47.0), (6.0, 106.0))];
    let lines = [((-80.0, -80.0), (80.0, 80.0)), ((0.0, -80.0), (0.0, 150.0))];
    assert_every_way_up(Kind::HighWall, &butted, &lines, false);
}

#[test]
fn high_walls_that_meet_only_at_a_corner_block_sight() {
    let walls = [((50.05, -3.05), (100.1, 6.1)), ((-3.05, 50.05), (6.1, 100.1))];
    let lines = [((-80.0, -80.0), (80.0, 80.0)), ((-20.0, -90.0), (20.0, 90.0))];
    assert_every_way_up(Kind::HighWall, &walls, &lines, false);
}

#[test]
fn a_t_joint_of_high_walls_blocks_sight() {
    let walls = [((0.0, -3.0), (200.0, 6.0)), ((0.0, 50.0), (6.0, 100.0))];
    let lines = [((-150.0, 0.0), (150.0, 0.0)), ((-80.0, -80.0), (80.0, 80.0))];
    assert_every_way_up(Kind::HighWall, &walls, &lines, false);
}

#[test]
fn the_seam_of_touching_buildings_blocks_sight() {
    let houses = [((-50.05, 0.0), (100.1, 80.0)), ((45.15, 11.0), (90.3, 70.0))];
    assert_every_way_up(HOUSE, &houses, &[((0.0, -120.0), (0.0, 120.0))], false);
}

#[test]
fn a_one_millimetre_gap_between_buildings_admits_sight() {
    let houses = [((-50.5, 0.0), (100.0, 80.0)), ((45.5, 11.0), (90.0, 70.0))];
    assert_every_way_up(HOUSE, &houses, &[((0.0, -120.0), (0.0, 120.0))], true);
}

#[test]
fn a_man_touching_a_high_wall_sees_along_it_but_not_through_it() {
    let (wall, eye) = ([((0.0, 0.0), (200.0, 2.0))], (0.0, 14.0));
    assert_every_way_up(Kind::HighWall, &wall, &[(eye, (150.0, 14.0))], true);
    assert_every_way_up(Kind::HighWall, &wall, &[(eye, (0.0, -14.0))], false);
}

#[test]
fn nobody_sees_on_to_or_off_the_table() {
    let (ground, waiting) = (ground([]), off(&[Edge::West]));
    assert_eq!(ground.sight(waiting, man(20.0, 300.0)), Sight::OffTable);
    assert_eq!(ground.sight(man(20.0, 300.0), waiting), Sight::OffTable);
}

fn eyes(ground: &Ground, position: Position) -> Vec<Xy> {
    match position {
        Position::Man(centre) => vec![centre.in_mm()],
        Position::In(id) => {
            let walls = Shape::of(&ground.table()[id], 0.0).sides;
            walls.into_iter().flat_map(|(a, b)| [a, mix(a, b, 0.5)]).collect()
        }
        _ => unreachable!(),
    }
}

fn is_in(position: Position, id: TerrainId, piece: &Terrain, margin: f64) -> bool {
    match position {
        Position::Man(centre) => {
            piece.kind == Kind::Tree && Shape::of(piece, 0.0).clearance(centre.in_mm()) < margin
        }
        _ => position == Position::In(id),
    }
}

/// What stands between two men, when every doubt of up to `margin` goes against seeing.
fn screens(ground: &Ground, a: Position, b: Position, margin: f64) -> Vec<(TerrainId, Shape)> {
    let screens = ground.table().pieces().filter(|&(id, piece)| {
        is_opaque(piece.kind) && !is_in(a, id, piece, -margin) && !is_in(b, id, piece, -margin)
    });
    screens.map(|(id, piece)| (id, Shape::of(piece, 0.0))).collect()
}

fn sees(ground: &Ground, a: Position, b: Position, margin: f64) -> bool {
    let (screens, targets) = (screens(ground, a, b, margin), eyes(ground, b));
    let is_clear = |from, to| !screens.iter().any(|(_, screen)| screen.is_within(margin, from, to));
    eyes(ground, a).iter().any(|&from| targets.iter().any(|&to| is_clear(from, to)))
}

#[test]
fn sight_agrees_with_brute_force_and_is_mutual() {
    let (mut clear, mut blocked, mut grazing) = (0, 0, 0);
    for seed in 0..600 {
        let random = &mut seeded(seed);
        let ground = jumble(random, 18);
        for _ in 0..30 {
            let (a, b) = (someone(random, &ground), someone(random, &ground));
            let (sight, case) = (ground.sight(a, b), format!("seed {seed}: {a:?} to {b:?}"));
            assert_eq!(sight.is_clear(), ground.sight(b, a).is_clear(), "{case}");
            if sees(&ground, a, b, GRAZE) {
                assert!(sight.is_clear(), "{case}");
                clear += 1;
            } else if !sees(&ground, a, b, -GRAZE) {
                let Sight::Blocked(id) = sight else { panic!("{case}") };
                let (blamed, targets) = (Shape::of(&ground.table()[id], 0.0), eyes(&ground, b));
                let is_hit = |from| targets.iter().any(|&to| blamed.is_within(GRAZE, from, to));
                assert!(eyes(&ground, a).into_iter().any(is_hit), "{case} blames {id:?}");
                blocked += 1;
            } else {
                grazing += 1;
            }
        }
    }
    assert!(clear > 1000 && blocked > 1000 && grazing < 300, "{clear}, {blocked}, {grazing}");
}

/// What covers a man in the open, when every doubt of up to `margin` goes in his favour.
fn covers(ground: &Ground, firer: Position, target: Position, margin: f64) -> Vec<TerrainId> {
    let (from, to) = (eyes(ground, firer)[0], eyes(ground, target)[0]);
    let covers = ground.table().pieces().filter(|&(id, piece)| {
        let shape = Shape::of(piece, 0.0);
        let is_close = shape.clearance(to) - RADIUS <= 30.0 + margin;
        is_in(target, id, piece, margin) && !is_in(firer, id, piece, -margin)
            || is_low(piece.kind) && is_close && shape.is_within(margin, from, to)
    });
    covers.map(|(id, _)| id).collect()
}

#[test]
fn cover_agrees_with_brute_force() {
    let (mut covered, mut exposed, mut grazing) = (0, 0, 0);
    for seed in 1000..1600 {
        let random = &mut seeded(seed);
        let ground = jumble(random, 14);
        for _ in 0..20 {
            let [a, b] = [(); 2].map(|()| Position::Man(standing(random, &ground)));
            let (cover, case) = (ground.cover(a, b), format!("seed {seed}: {a:?} at {b:?}"));
            let possible = covers(&ground, a, b, GRAZE);
            if possible.is_empty() || !sees(&ground, a, b, -GRAZE) {
                assert_eq!(cover, None, "{case}");
                exposed += 1;
            } else if sees(&ground, a, b, GRAZE) && !covers(&ground, a, b, -GRAZE).is_empty() {
                assert!(cover.is_some_and(|id| possible.contains(&id)), "{case}");
                covered += 1;
            } else {
                grazing += 1;
            }
        }
    }
    assert!(covered > 200 && exposed > 200 && grazing < 100, "{covered}, {exposed}, {grazing}");
}

#[test]
fn a_wall_covers_a_base_up_to_exactly_three_centimetres_behind_it() {
    let ground = ground([piece(Kind::Wall, (300.0, 300.0), (200.0, 10.0), 0)]);
    let (firer, at_the_limit) = (man(300.0, 100.0), 305.0 + 30.0 + RADIUS);
    assert_eq!(ground.cover(firer, man(300.0, at_the_limit)), Some(TerrainId(0)));
    assert_eq!(ground.cover(firer, man(300.0, at_the_limit + 0.1)), None);
    assert_eq!(ground.cover(firer, man(300.0, 280.0)), None, "he is in front of it");
}

#[test]
fn a_building_covers_a_man_only_from_those_outside_it() {
    let ground = ground([piece(HOUSE, (300.0, 300.0), (100.0, 80.0), 30)]);
    let (inside, outside) = (Position::In(TerrainId(0)), man(100.0, 100.0));
    assert_eq!(ground.cover(outside, inside), Some(TerrainId(0)));
    assert_eq!(ground.cover(inside, outside), None);
    assert_eq!(ground.cover(inside, inside), None);
}
