//! Loss points, levels, morale, falling back and casualty markers.

use crate::playing::{HIGH, LOW, Playing};
use crate::scenario::*;
use sandtable::internal::board::Model;

/// A British unit takes two hits, and the Germans are then stopped.
fn hit_twice(model: Model, levels: i16, carried: i16, y: f64) -> Playing {
    let scenario = Scenario::new().german("Tiger", HEAVY_TANK, 25.0, 8.0);
    let scenario = scenario.british("Target", model, 25.0, y).worn_to(levels, carried);
    scenario.choosing_units().fire("Tiger", "Target").roll(&[LOW, LOW, LOW])
}

#[test]
fn thirty_points_cost_a_level_and_a_marker_and_the_rest_carry_over() {
    assert_eq!(hit_twice(INFANTRY, 4, 5, 15.0).record("Target"), [4, 25, 0]);
    assert_eq!(hit_twice(INFANTRY, 4, 10, 15.0).record("Target"), [3, 0, 1]);
    assert_eq!(hit_twice(INFANTRY, 4, 25, 15.0).record("Target"), [3, 15, 1]);
}

#[test]
fn a_unit_is_destroyed_with_its_last_level_and_takes_no_check() {
    assert!(!hit_twice(INFANTRY, 1, 5, 15.0).figure("Target").removed);
    let game = hit_twice(INFANTRY, 1, 10, 15.0);
    assert!(game.figure("Target").removed);
    assert_eq!(game.next_roll(), "nothing");
}

#[test]
fn morale_passes_on_seventy_less_ten_for_each_level_lost_before() {
    for (levels, needs) in [(6, 70), (5, 60), (4, 50), (3, 40), (2, 30)] {
        let game = hit_twice(HEAVY_TANK, levels, 10, 15.0);
        assert_eq!(game.clone().roll(&[needs]).place("Target"), (25.0, 15.0));
        assert_eq!(game.roll(&[needs + 1]).place("Target"), (25.0, 25.0));
    }
}

#[test]
fn two_levels_lost_in_a_phase_are_two_checks_at_its_end() {
    let game = Scenario::new()
        .german("Tiger", HEAVY_TANK, 25.0, 2.0)
        .german("Puma", LIGHT_TANK, 28.0, 2.0)
        .british("Target", INFANTRY, 25.0, 10.0)
        .worn_to(4, 20)
        .choosing_units();
    let game = game.fire("Tiger", "Target").roll(&[LOW, LOW, HIGH]);
    let game = game.fire("Puma", "Target").roll(&[LOW, LOW, LOW]);
    assert_eq!((game.record("Target"), game.total()), ([2, 0, 2], 70));
    let game = game.roll(&[HIGH]);
    assert_eq!((game.next_roll(), game.total()), ("Target checks morale", 60));
    assert_eq!(game.roll(&[HIGH]).place("Target"), (25.0, 30.0));
}

#[test]
fn a_unit_that_would_fall_back_off_the_table_stops_at_its_edge_and_is_not_lost() {
    let game = hit_twice(INFANTRY, 4, 10, 30.0).roll(&[HIGH]);
    assert_eq!((game.record("Target"), game.figure("Target").removed), ([3, 0, 1], false));
    let (x, y) = game.place("Target");
    assert!(x == 25.0 && (36.0 - AT_THE_EDGE - y).abs() < 0.15, "{x} {y}");
}

#[test]
fn a_marker_costs_five_to_twenty_points_with_equal_chances_and_is_removed() {
    let game = Scenario::new().german("Anton", INFANTRY, 25.0, 12.0).with_markers(1);
    let game = game.ending_the_bound();
    let costs = [(1, 5), (25, 5), (26, 10), (50, 10), (51, 15), (75, 15), (76, 20), (100, 20)];
    for (throw, cost) in costs {
        assert_eq!(game.clone().roll(&[throw]).record("Anton"), [4, cost, 0]);
    }
}

#[test]
fn a_marker_earned_by_dicing_waits_for_the_next_bound_but_its_check_does_not() {
    let game = Scenario::new().german("Anton", INFANTRY, 25.0, 12.0).worn_to(3, 20).with_markers(2);
    let game = game.british("Able", INFANTRY, 25.0, 20.0).ending_the_bound().roll(&[HIGH, LOW]);
    assert_eq!((game.next_roll(), game.total()), ("Anton checks morale", 60));
    let game = game.roll(&[HIGH]);
    assert_eq!((game.record("Anton"), game.place("Anton")), ([2, 15, 1], (25.0, 2.0)));
    assert_eq!(game.awaiting().0, 4);
}
