//! What is drawn on the table agrees with what is ruled.

use sandtable::internal::chance::Random;
use sandtable::internal::geometry::{Ground, Position, TerrainId};

use crate::oracle::{Shape, Xy, is_opaque, turned};
use crate::tables::{
    HOUSE, allowance, anywhere, ground, jumble, piece, point, seeded, shapes, someone, start,
};

/// A verdict on a point, unless it is different anywhere on a ring round it.
fn settled(at: Xy, radius: f64, verdict: impl Fn(Xy) -> bool) -> Option<bool> {
    let here = verdict(at);
    let mut ring = (0..8).map(|eighth| turned(at, eighth * 45, (radius, 0.0)));
    ring.all(|near| verdict(near) == here).then_some(here)
}

/// Asserts that shadows fall where sight is blocked, and counts the points seen and unseen.
fn check_shadows(ground: &Ground, viewer: Position, random: &mut Random, case: &str) -> [u32; 2] {
    let shadows = ground.shadows(viewer);
    let lookouts: Vec<Vec<Shape>> =
        shadows.iter().map(|set| set.0.iter().map(|ring| Shape::through(ring)).collect()).collect();
    let screens = shapes(ground, is_opaque, 1.0);
    let mut counts = [0, 0];
    for at in (0..60).map(|_| anywhere(random)) {
        let is_hidden = |at| !ground.sight(viewer, Position::Spot(point(at))).is_clear();
        if screens.iter().any(|screen| screen.holds(at)) {
            continue;
        }
        if let Some(is_hidden) = settled(at, 0.5, is_hidden) {
            let is_dark = lookouts.iter().all(|set| set.iter().any(|shadow| shadow.holds(at)));
            assert_eq!(is_dark, is_hidden, "{case}: {viewer:?} to {at:?}");
            counts[usize::from(is_hidden)] += 1;
        }
    }
    counts
}

#[test]
fn shadows_fall_where_sight_is_blocked() {
    let (mut seen, mut unseen) = (0, 0);
    for seed in 0..600 {
        let random = &mut seeded(seed);
        let ground = jumble(random, 16);
        let viewer = someone(random, &ground);
        let counts = check_shadows(&ground, viewer, random, &format!("seed {seed}"));
        (seen, unseen) = (seen + counts[0], unseen + counts[1]);
    }
    assert!(seen > 4000 && unseen > 4000, "{seen}, {unseen}");
}

#[test]
fn a_house_in_a_terrace_is_shaded_by_its_neighbours() {
    for degrees in (0..360).step_by(15) {
        for gap in [0.0, 0.1, 0.2, 0.3] {
            let house = |along: f64, depth| {
                piece(HOUSE, turned((300.0, 300.0), degrees, (along, 0.0)), (100.0, depth), degrees)
            };
            let terrace = [house(0.0, 80.0), house(100.0 + gap, 80.0), house(-100.0 - gap, 140.0)];
            let (viewer, case) = (Position::In(TerrainId(0)), format!("{degrees}°, {gap} mm"));
            let counts = check_shadows(&ground(terrace), viewer, &mut seeded(1), &case);
            assert!(counts[0] > 0 && counts[1] > 0, "{case}: {counts:?}");
        }
    }
}

#[test]
fn the_reach_outline_holds_the_moves_that_are_permitted() {
    let (mut within, mut beyond, mut near_the_edge) = (0, 0, 0);
    for seed in 0..120 {
        let random = &mut seeded(seed);
        let ground = jumble(random, 16);
        let from = start(random, &ground);
        let allowance =
            [allowance(20, 10), allowance(10, 10), allowance(30, 15)][seed as usize % 3];
        let loops: Vec<_> =
            ground.reach(from, allowance).iter().map(|l| Shape::through(l)).collect();
        let is_permitted = |at| {
            let route = ground.cheapest_route(from, Position::Man(point(at)), allowance);
            route.is_some_and(|route| allowance.permits(&route))
        };
        for at in (0..100).map(|_| anywhere(random)) {
            let is_drawn = loops.iter().filter(|outline| outline.holds(at)).count() % 2 == 1;
            if is_drawn == is_permitted(at) {
                *(if is_drawn { &mut within } else { &mut beyond }) += 1;
            } else {
                // The outline is traced on a 5 mm grid, so it may clip corners and miss slivers.
                let verdict = settled(at, 5.0, is_permitted);
                assert_eq!(verdict, None, "seed {seed}: {from:?} to {at:?}");
                near_the_edge += 1;
            }
        }
    }
    let counts = format!("{within}, {beyond}, {near_the_edge}");
    assert!(within > 600 && beyond > 600 && near_the_edge < 60, "{counts}");
}
