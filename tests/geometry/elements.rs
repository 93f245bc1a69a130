//! A crowd of elements under the plainest rules, worked on paper. Bases are 60 mm by 20, and move 100.

use std::sync::Arc;

use glam::{DVec2, dvec2};
use sandtable::internal::geometry::elements::*;
use sandtable::internal::geometry::{Angle, Face, Ground, Length, Stand, Table, Vector};

const EAST: i32 = 0;
const WEST: i32 = 180;

/// Everybody blocks everybody, and may attack anybody.
#[derive(Clone, Copy)]
struct Plain;

impl CrowdRules for Plain {
    type Id = usize;
    /// The way that its army faces.
    type Side = i32;
    type Status = ();

    fn must_go_round(_: &Crowd<Self>, _: &Element<Self>, _: &Element<Self>) -> bool {
        true
    }

    fn may_attack(_: &Crowd<Self>, _: &Element<Self>, _: &Element<Self>) -> bool {
        true
    }

    fn may_line_up(_: &Crowd<Self>, _: &Element<Self>, _: &Stand) -> bool {
        true
    }

    fn shuns_bad_going(_: &Element<Self>) -> bool {
        false
    }

    fn facings(&self, _: DVec2, heading: DVec2) -> [Angle; 2] {
        [heading.bearing(); 2]
    }
}

/// On a bare table a metre square.
fn crowd(places: &[(f64, f64, i32)]) -> Crowd<Plain> {
    let ground = Ground::new(Table::bare(Length::cm(100), Length::cm(100)));
    let element = |(id, &(x, y, side)): (usize, &(f64, f64, i32))| Element {
        id,
        side,
        stand: Stand::new(dvec2(x, y), Angle::degrees(side), 60.0, 20.0),
        speeds: Speeds { good: 100.0, bad: 100.0, road: 100.0 },
        is_aerial: false,
        status: (),
    };
    Crowd {
        rules: Plain,
        field: Arc::new(Field::new(&ground, 60.0, &|_, shape| vec![shape])),
        elements: places.iter().enumerate().map(element).collect(),
    }
}

fn ends(moves: &[Move<Plain>]) -> Vec<(usize, f64, f64)> {
    moves.iter().map(|step| (step.id, step.end.centre.x, step.end.centre.y)).collect()
}

#[test]
fn a_move_in_the_open_stops_at_the_full_allowance() {
    let crowd = crowd(&[(100.0, 500.0, EAST)]);
    let step = head_for(&crowd, &crowd.elements[0], dvec2(400.0, 900.0));
    assert_eq!(ends(step.as_slice()), [(0, 160.0, 580.0)]);
}

#[test]
fn contact_needs_the_enemy_within_a_move_and_the_place_within_a_slide() {
    // The edges are 95 apart. The place in contact is 94.5 ahead and 40 aside, which makes 102.6.
    let crowd = crowd(&[(100.0, 500.0, EAST), (215.0, 540.0, WEST), (221.0, 440.0, WEST)]);
    let contact = |enemy: usize, slide| {
        shortest_contact(&crowd, &crowd.elements[0], &crowd.elements[enemy], &[Face::Front], slide)
    };
    assert!(contact(1, 2.0).is_none());
    assert!(contact(2, 50.0).is_none());
    let moves = [contact(1, 3.0).unwrap().approach];
    assert_eq!(ends(&moves), [(0, 194.5, 540.0)]);
    assert_eq!(crowd.after(&moves).foe_id(1), Some(0));
}

#[test]
fn a_friend_behind_is_pushed_back_but_an_enemy_or_the_edge_blocks() {
    let pushed = |places| {
        let crowd = crowd(places);
        push_back(&crowd, &crowd.elements[0], 20.0).map(|moves| ends(&moves))
    };
    let column = [(100.0, 500.0, EAST), (75.0, 500.0, EAST)];
    assert_eq!(pushed(&column), Some(vec![(1, 59.5, 500.0), (0, 80.0, 500.0)]));
    assert_eq!(pushed(&[(100.0, 500.0, EAST), (75.0, 500.0, WEST)]), None);
    assert_eq!(pushed(&[(25.0, 500.0, EAST)]), None);
}

#[test]
fn a_group_is_joined_edge_to_edge_and_keeps_its_shape() {
    let crowd = crowd(&[500.0, 560.5, 621.0, 690.0].map(|y| (100.0, y, EAST)));
    assert_eq!(group_of(&crowd, 0, &[1, 2, 3]), [1, 2]);
    assert_eq!(group_of(&crowd, 0, &[2, 3]), [0; 0]);
    let moves = move_group(&crowd, &crowd.get_all(&[0, 1]), dvec2(900.0, 500.0)).unwrap();
    assert_eq!(ends(&moves), [(0, 200.0, 500.0), (1, 200.0, 560.5)]);
}
