//! Which way a unit falls back, and what stops it.

use crate::playing::{HIGH, LOW, Playing};
use crate::scenario::*;

/// Able, the unit last placed, loses a level to a marker and fails its check.
fn shaken(scenario: Scenario) -> Playing {
    scenario.worn_to(4, 25).with_markers(1).ending_the_bound().roll(&[LOW, HIGH])
}

fn tiger_at(x: f64, y: f64) -> Scenario {
    Scenario::new().german("Tiger", HEAVY_TANK, x, y)
}

#[test]
fn it_goes_ten_inches_straight_away_from_the_nearest_enemy() {
    let from = |x, y| shaken(tiger_at(x, y).british("Able", INFANTRY, 25.0, 18.0)).place("Able");
    assert_eq!([from(25.0, 12.0), from(25.0, 24.0)], [(25.0, 28.0), (25.0, 8.0)]);
    assert_eq!([from(19.0, 18.0), from(31.0, 18.0)], [(35.0, 18.0), (15.0, 18.0)]);
    // Ten inches at 45° is 7.07 each way.
    assert_eq!(from(20.0, 13.0), (32.1, 25.1));
}

#[test]
fn a_unit_at_the_edge_stays_there_at_no_further_cost() {
    let game = shaken(tiger_at(10.0, 10.0).british("Able", INFANTRY, AT_THE_EDGE, 10.0));
    assert_eq!((game.place("Able"), game.record("Able")), ((AT_THE_EDGE, 10.0), [3, 0, 1]));
}

#[test]
fn it_passes_through_a_friend_but_stops_short_of_an_enemy() {
    let past = |scenario: Scenario| shaken(scenario.british("Able", INFANTRY, 25.0, 15.0));
    let game = past(tiger_at(25.0, 12.0).british("Baker", INFANTRY, 25.0, 21.0));
    assert_eq!(game.place("Able"), (25.0, 25.0));

    let game = past(tiger_at(25.0, 12.0).german("Anton", INFANTRY, 25.0, 21.0));
    assert!((17.0..21.0 - DEPTH).contains(&game.place("Able").1), "{:?}", game.place("Able"));
}

#[test]
fn a_unit_that_is_surrounded_stays_where_it_is() {
    let ring = [(25.0, 15.0 + DEPTH), (23.0, 15.0), (27.0, 15.0)];
    let ring = ring.into_iter().fold(tiger_at(25.0, 15.0 - DEPTH + HAIR), |scenario, (x, y)| {
        scenario.german("Anton", INFANTRY, x, y)
    });
    let game = shaken(ring.british("Able", INFANTRY, 25.0, 15.0));
    assert_eq!((game.place("Able"), game.record("Able")), ((25.0, 15.0), [3, 0, 1]));
}

#[test]
fn one_beaten_in_an_assault_at_the_edge_takes_only_the_printed_loss_and_edges_clear() {
    let edge = 36.0 - AT_THE_EDGE;
    let game = Scenario::new().british("Able", INFANTRY, 25.0, edge);
    let game = game.german("Tiger", HEAVY_TANK, 25.0, edge - DEPTH).charging("Able");
    let game = game.ending_the_bound().roll(&[HIGH, LOW]);
    assert_eq!((game.record("Able"), game.figure("Able").removed), ([4, 20, 1], false));
    let (x, y) = game.place("Able");
    assert!((1.0..3.0).contains(&(x - 25.0).abs()) && y == edge, "{x} {y}");
    assert_eq!(game.roll(&[LOW]).flags("Able"), [true, true]);
}

#[test]
fn at_a_real_table_the_player_is_told_how_and_asked_nothing() {
    let game = shaken(tiger_at(25.0, 12.0).british("Able", INFANTRY, 25.0, 35.0).at_a_real_table());
    let way = "Move Able 10 in straight away from the nearest enemy. Stop at the table’s edge";
    assert!(game.told().concat().starts_with(way), "{:?}", game.told());
    assert!(game.0.question().unwrap().title.starts_with("Which towns"));
}
