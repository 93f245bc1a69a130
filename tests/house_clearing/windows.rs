//! The second table of Section 1: an enemy at a window.

use sandtable::internal::games::house_clearing::pieces::{
    HIDING, LOADING, NEUTRALIZED, SUPPRESSED,
};
use sandtable::internal::geometry::TerrainKind;

use crate::playing::At::{Him, House, Spot};
use crate::playing::Playing;
use crate::scenario::{BARN, INN, Scenario, at, inside};

fn kurt() -> Scenario {
    Scenario::new().enemy("Kurt", inside(INN))
}

/// Hale stands in full view, 22.7 cm off.
fn watched(scenario: Scenario) -> Playing {
    scenario.man("Hale", at(30.0, 60.0)).play()
}

#[test]
fn window_table() {
    let after = |face| watched(kurt()).end_turn().roll(&[face]);
    assert!(after(1).has("Kurt", LOADING));
    assert!(after(2).has("Kurt", HIDING) && after(5).has("Kurt", HIDING));
    assert_eq!(after(6).next_roll_and_total(), ("Kurt fires at Hale", 7 + 1));
}

#[test]
fn window_modifiers() {
    assert_eq!(watched(kurt()).end_turn().next_roll_and_total(), ("Kurt sees Hale", 0));
    for (marker, adds) in [(SUPPRESSED, 1), (HIDING, -1), (LOADING, -1)] {
        assert_eq!(watched(kurt().who_is(marker)).end_turn().total(), adds, "{marker:?}");
    }
    let under_fire = watched(kurt()).give(&["Hale"], "fire", Him("Kurt")).roll(&[1]);
    assert_eq!(under_fire.next_roll_and_total(), ("Kurt sees Hale", 1));
}

#[test]
fn each_man_closing_in_counts_if_he_fled_here_in_an_earlier_turn() {
    let closing_in = |arrived| {
        let game = kurt().who_fled_here(arrived, false).man("Hale", at(40.0, 60.0));
        let game = game.man("Reed", at(45.0, 50.0)).who_moved("normal");
        let game = game.man("Far", at(10.0, 50.0)).who_moved("normal").man("Still", at(45.0, 70.0));
        game.play().give(&["Hale"], "move", Spot(45.0, 60.0)).total()
    };
    assert_eq!((closing_in(1), closing_in(2)), (2, 0));
}

#[test]
fn he_rolls_first_only_within_15_cm() {
    let fire_from = |x| kurt().man("Hale", at(x, 60.0)).play().give(&["Hale"], "fire", Him("Kurt"));
    assert_eq!(fire_from(37.7).next_roll(), "Kurt sees Hale");
    assert_eq!(fire_from(37.69).next_roll(), "Hale fires at Kurt");

    let move_from =
        |x| kurt().man("Hale", at(x, 60.0)).play().give(&["Hale"], "move", Spot(30.0, 60.0));
    for (x, seen_at) in [(37.7, 37.7), (37.69, 30.0)] {
        let game = move_from(x);
        assert_eq!(
            (game.next_roll(), game.figure("Hale").place),
            ("Kurt sees Hale", at(seen_at, 60.0))
        );
    }
}

#[test]
fn a_man_whose_target_ducks_keeps_his_action() {
    let game = kurt().man("Hale", at(40.0, 60.0)).play();
    let game = game.give(&["Hale"], "fire", Him("Kurt")).roll(&[3]);
    game.assert_logged("Hale holds his fire");
    assert_eq!(game.ruling(&["Hale"], "go-to", House(INN)), "allowed");
}

#[test]
fn he_rolls_once_a_turn_and_stays_down_until_the_next_roll() {
    for (face, reason) in [(1, "reloading"), (3, "is hiding")] {
        let game = watched(kurt().man("Reed", at(30.0, 70.0)));
        let game = game.give(&["Reed"], "move", Spot(31.0, 70.0)).roll(&[face]).end_turn();
        assert_eq!((game.turn(), game.next_roll()), (3, "nothing"));
        assert!(game.ruling(&["Hale"], "fire", Him("Kurt")).contains(reason));
        let game = game.end_turn().roll(&[7, 1]);
        assert_eq!(game.ruling(&["Hale"], "fire", Him("Kurt")), "allowed");
    }
}

#[test]
fn he_does_not_roll_when_neutralized_or_with_nobody_in_sight() {
    for scenario in [kurt().who_is(NEUTRALIZED), kurt().strip(TerrainKind::HighWall, 35.0, 60.0)] {
        assert_eq!(watched(scenario).end_turn().turn(), 3);
    }
}

#[test]
fn he_does_not_fire_into_a_building_that_holds_a_comrade() {
    let game = kurt().man("Hale", inside(BARN)).enemy("Otto", inside(BARN)).who_is(HIDING);
    let game = game.play().end_turn().roll(&[10]);
    game.assert_logged("Kurt has no shot at Hale: One of his own side is in the Barn");
}

#[test]
fn a_man_who_reloads_cannot_fire_indoors_that_turn() {
    let game = kurt().man("Hale", at(50.0, 60.0)).play();
    let game = game.give(&["Hale"], "go-to", House(INN)).roll(&[1, 5]);
    assert_eq!(game.next_roll(), "Kurt faces Hale in the Inn");
    let game = game.roll(&[5, 5]);
    game.assert_logged("Kurt has no shot at Hale");
    assert_eq!(game.end_turn().roll(&[5]).next_roll(), "Kurt fires at Hale");
}
