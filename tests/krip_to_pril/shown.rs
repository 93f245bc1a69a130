//! What the player is shown: records and odds.

use crate::playing::At;
use crate::scenario::*;

#[test]
fn a_record_gives_a_units_fire_and_what_it_has_left() {
    let game =
        Scenario::new().british("Able", INFANTRY, 25.0, 20.0).worn_to(3, 10).choosing_units();
    let lines = [
        "Fire: 2 throws at 60%; −20% at a tank",
        "Range: 15 in; −10% over 7.5 in",
        "Assault: 20 combat points",
        "Move: 5 in",
        "Strength: 3 of 4 levels: 80 more loss points destroy it",
    ];
    assert_eq!(game.profile("Able"), lines);
}

#[test]
fn a_shot_succeeds_if_either_throw_hits_and_the_order_arrives() {
    let scenario = Scenario::new().german("Puma", LIGHT_TANK, 25.0, 2.0).points(10, 10);
    let scenario = scenario.british("Able", INFANTRY, 25.0, 10.0);
    let success = |phase| {
        let game = scenario.clone().in_phase(phase);
        game.preview(&["Puma"], "fire", At::Unit("Able")).forecast.unwrap().success().percent()
    };
    // All but 0.3², and then four fifths of that.
    assert_eq!(["chosen-units", "active-reaction"].map(success), [91, 73]);
}
