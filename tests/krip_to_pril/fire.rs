//! Ranges, hit chances and sight.

use serde_json::json;

use crate::playing::{At, HIGH, LOW, Playing};
use crate::scenario::*;
use sandtable::internal::board::Model;

/// A German due north of a British unit in the open, with so many inches between their stands.
fn facing(firer: Model, target: Model, gap: f64) -> Playing {
    let scenario = Scenario::new().german("Firer", firer, 25.0, 2.0);
    scenario.british("Target", target, 25.0, 2.0 + DEPTH + gap).choosing_units()
}

fn chance(game: Playing) -> i32 {
    game.fire("Firer", "Target").total()
}

fn ruling(game: &Playing) -> String {
    game.ruling(&["Firer"], "fire", At::Unit("Target"))
}

#[test]
fn each_unit_has_its_range_and_loses_ten_beyond_half_of_it() {
    for (firer, range, hit) in
        [(INFANTRY, 15.0, 60), (LIGHT_TANK, 20.0, 70), (HEAVY_TANK, 25.0, 80)]
    {
        assert_eq!(chance(facing(firer, INFANTRY, range / 2.0)), hit);
        assert_eq!(chance(facing(firer, INFANTRY, range / 2.0 + HAIR)), hit - 10);
        assert_eq!(chance(facing(firer, INFANTRY, range)), hit - 10);
        assert!(ruling(&facing(firer, INFANTRY, range + HAIR)).starts_with("Out of range"));
    }
}

#[test]
fn only_infantry_lose_twenty_for_firing_at_a_tank() {
    assert_eq!(chance(facing(INFANTRY, LIGHT_TANK, 5.0)), 40);
    assert_eq!(chance(facing(INFANTRY, HEAVY_TANK, 5.0)), 40);
    assert_eq!(chance(facing(LIGHT_TANK, HEAVY_TANK, 5.0)), 70);
}

#[test]
fn a_target_whose_centre_is_in_a_town_or_wood_is_twenty_harder_to_hit() {
    let at = |x, y| {
        let scenario = Scenario::new().german("Firer", HEAVY_TANK, x, y - 8.0);
        chance(scenario.british("Target", INFANTRY, x, y).choosing_units())
    };
    assert_eq!([at(6.0, 14.95), at(6.0, 15.0), at(40.0, 30.0)], [80, 60, 60]);
}

#[test]
fn the_chance_is_never_under_ten() {
    let worst = Scenario::new().german("Firer", INFANTRY, 6.0, 4.0);
    let worst = worst.british("Target", HEAVY_TANK, 6.0, 19.0);
    assert_eq!(chance(worst.clone().choosing_units()), 10);
    assert_eq!(chance(worst.house_rules(json!({ "fire": { "cover": -50 } })).choosing_units()), 10);
}

#[test]
fn two_throws_each_hit_on_the_chance_or_less_for_ten_points() {
    let after = |throws| facing(INFANTRY, INFANTRY, 5.0).fire("Firer", "Target").roll(throws);
    assert_eq!(after(&[61, 61]).record("Target"), [4, 0, 0]);
    assert_eq!(after(&[61, 60]).record("Target"), [4, 10, 0]);
    assert_eq!(after(&[60, 60]).record("Target"), [4, 20, 0]);
}

#[test]
fn a_town_or_wood_blocks_sight_across_it_but_not_out_of_it() {
    let between = |(x, y), (far_x, far_y)| {
        let scenario = Scenario::new().german("Firer", HEAVY_TANK, x, y);
        ruling(&scenario.british("Target", INFANTRY, far_x, far_y).choosing_units())
    };
    assert_eq!(between((6.0, 12.0), (6.0, 26.0)), "Krip blocks sight");
    assert_eq!(between((34.0, 30.0), (46.0, 30.0)), "A wood blocks sight");
    assert_eq!(between((6.0, 16.0), (6.0, 26.0)), "allowed");
}

#[test]
fn units_in_contact_neither_fire_nor_are_fired_at() {
    let game = Scenario::new()
        .british("Target", INFANTRY, 25.0, 12.0)
        .british("Other", INFANTRY, 30.0, 12.0)
        .german("Locked", LIGHT_TANK, 25.0, 12.0 - DEPTH)
        .charging("Target")
        .german("Firer", LIGHT_TANK, 20.0, 5.0)
        .choosing_units();
    assert_eq!(ruling(&game), "Target is in contact, and cannot be fired at");
    assert_eq!(
        game.ruling(&["Locked"], "fire", At::Unit("Other")),
        "Locked is in contact, and cannot fire"
    );
}

#[test]
fn the_odds_are_those_of_two_throws() {
    let game = Scenario::new().german("Firer", LIGHT_TANK, 25.0, 2.0).points(3, 0);
    let game = game.british("Target", INFANTRY, 25.0, 9.0).worn_to(1, 10);
    let odds = |phase| game.clone().in_phase(phase).odds(&["Firer"], "fire", At::Unit("Target"));
    // 0.7², 2 × 0.7 × 0.3 and 0.3², and then four fifths of each.
    assert_eq!(odds("chosen-units"), ["49.00 destroyed", "42.00 hurt", "9.00 no hits"]);
    assert_eq!(
        odds("active-reaction"),
        ["39.20 destroyed", "33.60 hurt", "7.20 no hits", "20.00 order lost"]
    );
}

#[test]
fn in_return_fire_each_unit_fires_once_and_none_is_wasted_on_a_wreck() {
    let game = Scenario::new()
        .german("Worn", INFANTRY, 25.0, 10.0)
        .worn_to(1, 10)
        .german("Fresh", INFANTRY, 28.0, 10.0)
        .british("First", INFANTRY, 25.0, 16.0)
        .british("Second", INFANTRY, 28.0, 16.0)
        .in_phase("return-fire");
    let game = game.give(&["First", "Second"], "fire", At::Unit("Worn")).roll(&[LOW, LOW]);
    assert!(game.figure("Worn").removed);
    assert_eq!(
        game.ruling(&["First"], "fire", At::Unit("Fresh")),
        "First has acted in this phase already"
    );
    assert_eq!(game.fire("Second", "Fresh").roll(&[HIGH, HIGH]).awaiting().0, 4);
}
