//! Ranges, and how the ruler reads them out.

use sandtable::internal::chance::Random;
use sandtable::internal::geometry::{
    Edge, Ground, Length, Position, Ruler, TerrainId, TerrainKind, Units,
};

use crate::oracle::{RADIUS, Shape, Xy, distance};
use crate::tables::{HOUSE, anywhere, ground, jumble, man, off, piece, point, seeded};

fn stand(centre: Xy, size: Xy, degrees: i32) -> Position {
    Position::Stand(piece(TerrainKind::Field, centre, size, degrees).footprint)
}

fn anything(random: &mut Random, pieces: u32) -> Position {
    match random.below(5) {
        3 => Position::Disc(point(anywhere(random)), Length::mm(random.within(3..=60))),
        0 => Position::Spot(point(anywhere(random))),
        1 => Position::Man(point(anywhere(random))),
        2 => stand(anywhere(random), (20.0, 40.0), random.within(0..=359)),
        _ => Position::In(TerrainId(random.below(pieces) as u16)),
    }
}

fn core_and_radius(ground: &Ground, position: Position) -> (Shape, f64) {
    match position {
        Position::Spot(at) => (Shape::through(&[at]), 0.0),
        Position::Man(at) => (Shape::through(&[at]), RADIUS),
        Position::Disc(at, radius) => (Shape::through(&[at]), radius.in_mm()),
        Position::Stand(base) => (Shape::on(base, false, 0.0), 0.0),
        Position::In(id) => (Shape::of(&ground.table()[id], 0.0), 0.0),
        Position::OffTable(_) => unreachable!(),
    }
}

#[test]
fn range_agrees_with_the_nearest_of_many_points_round_each_rim() {
    // Rounding moves each outline by up to 0.15 mm, and the range is then rounded up.
    let tolerance = 0.4;
    for seed in 0..40 {
        let random = &mut seeded(seed);
        let ground = jumble(random, 12);
        for _ in 0..40 {
            let (a, b) = (anything(random, 12), anything(random, 12));
            let [(ours, our_radius), (theirs, their_radius)] =
                [a, b].map(|position| core_and_radius(&ground, position));
            let gaps = (ours.rim(0.5).map(|at| theirs.clearance(at)))
                .chain(theirs.rim(0.5).map(|at| ours.clearance(at)));
            let gap = gaps.fold(f64::INFINITY, f64::min);
            let expected = (gap - our_radius - their_radius).max(0.0);

            let (range, case) = (ground.range(a, b), format!("seed {seed}: {a:?} to {b:?}"));
            assert!((range.in_mm() - expected).abs() < tolerance, "{case}: {range:?}, {expected}");
            assert_eq!(range, ground.range(b, a), "{case}");
            if gap > tolerance {
                let tape = ground.range_line(a, b).unwrap();
                let (from, to) = (tape.from.in_mm(), tape.to.in_mm());
                let errors = [distance(from, to) - gap, ours.clearance(from), theirs.clearance(to)];
                assert!(errors.iter().all(|error| error.abs() < tolerance), "{case}: {errors:?}");
            }
        }
    }
}

#[test]
fn touching_bases_read_zero_and_a_hair_apart_do_not() {
    let ground = ground([piece(HOUSE, (300.0, 300.0), (100.0, 80.0), 90)]);
    let touching = [
        (man(100.0, 100.0), (126.0, 100.0)),
        (man(100.0, 100.0), (124.0, 110.0)),
        (stand((100.0, 100.0), (20.0, 40.0), 0), (123.0, 115.0)),
        (Position::In(TerrainId(0)), (353.0, 300.0)),
        (Position::In(TerrainId(0)), (352.0, 355.0)),
    ];
    for (other, (x, y)) in touching {
        assert_eq!(ground.range(other, man(x, y)), Length::ZERO, "{other:?}");
        assert_eq!(ground.range(other, man(x + 0.1, y)), Length::tenths(1), "{other:?}");
    }
    assert_eq!(Units::Centimetres.label(Length::ZERO), "0 cm");
    assert_eq!(Units::Inches.label(Length::ZERO), "0 in");
}

#[test]
fn a_target_exactly_at_a_limit_is_within_it_and_any_further_is_not() {
    let (ground, firer) = (ground([]), man(50.0, 50.0));
    // Each pair of legs makes a right triangle whose long side is the limit plus two radii.
    let cases = [
        (Length::cm(30), (326.0, 0.0)),
        (Length::cm(30), (195.6, 260.8)),
        (Length::inches(10), (0.0, 280.0)),
        (Length::inches(10), (78.4, 268.8)),
    ];
    for (limit, (x, y)) in cases {
        assert_eq!(ground.range(firer, man(50.0 + x, 50.0 + y)), limit);
        assert!(ground.range(firer, man(50.1 + x, 50.0 + y)) > limit);
        assert!(ground.range(firer, man(50.0 + x, 50.1 + y)) > limit);
    }
}

#[test]
fn off_the_table_is_out_of_range() {
    assert!(ground([]).range(off(&[Edge::West]), man(13.0, 300.0)) > Length::feet(8));
}

fn reading(label: &str) -> f64 {
    label.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn in_either_unit_a_label_reads_over_a_limit_exactly_when_the_length_is_over_it() {
    let limits = (1..=120).map(Length::cm).chain((1..=48).map(Length::inches));
    for limit in limits {
        for (units, unit_mm) in [(Units::Centimetres, 10.0), (Units::Inches, 25.4)] {
            let ruler = Ruler { units, limits: vec![limit] };
            for length in (-40..=40).map(|tenths| limit + Length::tenths(tenths)) {
                let read = reading(&ruler.label(length));
                let case = format!("{length:?} against {limit:?} in {units:?}");
                assert_eq!(read > reading(&ruler.label(limit)), length > limit, "{case}");
                let excess = read - length.in_mm() / unit_mm;
                assert!((-1e-9..0.2).contains(&excess), "{case} reads {read}");
            }
        }
    }
}

#[test]
fn labels_are_spelt_with_at_most_one_decimal() {
    let label =
        |units, tenths| Ruler { units, limits: vec![Length::cm(30)] }.label(Length::tenths(tenths));
    assert_eq!(label(Units::Centimetres, 3000), "30 cm");
    assert_eq!(label(Units::Centimetres, 3001), "30.1 cm");
    // 30 cm is 11.81 in, so the limit and a hair more would both round up to 11.9.
    assert_eq!(label(Units::Inches, 3000), "11.9 in");
    assert_eq!(label(Units::Inches, 3001), "12 in");
}
