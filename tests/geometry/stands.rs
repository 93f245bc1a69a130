//! Rectangular bases, worked on paper. South is 90 degrees, so a base facing it has west on its right.

use glam::{DVec2, dvec2};
use sandtable::internal::geometry::{Angle, Face, Stand};

/// 60 mm wide and 20 mm deep.
fn stand(x: f64, y: f64, degrees: i32) -> Stand {
    Stand::new(dvec2(x, y), Angle::degrees(degrees), 60.0, 20.0)
}

#[test]
fn a_base_lines_up_half_a_millimetre_from_each_edge() {
    let defender = stand(100.0, 100.0, 90);
    for (face, centre, degrees) in [
        (Face::Front, dvec2(100.0, 125.5), 270),
        (Face::Rear, dvec2(100.0, 74.5), 90),
        (Face::Left, dvec2(145.5, 80.0), 180),
        (Face::Right, dvec2(54.5, 80.0), 0),
    ] {
        let attacker = defender.against(face, 30.0);
        assert_eq!((attacker.centre, attacker.facing), (centre, Angle::degrees(degrees)));
        assert_eq!(attacker.lined_up_on(&defender), Some(face));
        assert!(!attacker.overlaps(&defender));
    }
    assert_eq!(stand(110.0, 120.5, 270).lined_up_on(&defender), None);
}

#[test]
fn bases_abreast_have_their_fronts_level() {
    let centres = stand(100.0, 100.0, 90).abreast(40.0).map(|place| place.centre);
    assert_eq!(centres, [dvec2(160.5, 90.0), dvec2(39.5, 90.0)]);
}

#[test]
fn a_turned_base_overlaps_by_its_corner() {
    // At 45 degrees it reaches (20 + 60) / 2 / √2 = 28.3 mm west, and the other 10 mm east.
    let square = stand(100.0, 100.0, 0);
    assert!(square.overlaps(&stand(138.0, 100.0, 45)));
    assert!(!square.overlaps(&stand(139.0, 100.0, 45)));
    assert!(square.touches(&stand(139.0, 100.0, 45)));
    assert!(!square.touches(&stand(140.0, 100.0, 45)));
}

#[test]
fn swept_ground_starts_at_the_leading_edge() {
    let base = stand(100.0, 100.0, 0);
    let swept = [50.0, -8.0].map(|distance| base.swept(distance));
    assert_eq!(swept.map(|strip| (strip.centre.x, strip.depth)), [(135.0, 50.0), (86.0, 8.0)]);
}

#[test]
fn a_base_may_stand_flush_with_the_edge_of_the_table() {
    let table = DVec2::splat(200.0);
    assert!(stand(10.0, 170.0, 0).is_on(table));
    assert!(!stand(9.9, 170.0, 0).is_on(table));
    assert!(!stand(10.0, 170.1, 0).is_on(table));
}
