//! An enemy who runs for it.

use sandtable::internal::board::{CardFace, Place};
use sandtable::internal::games::house_clearing::pieces::{HIDING, PRISONER, RUNNING};

use crate::playing::At::{Him, House, Spot};
use crate::playing::Playing;
use crate::scenario::{BARN, CHAPEL, COTTAGE, INN, Scenario, at, inside};

fn bolts(scenario: Scenario) -> Playing {
    scenario.man("Hale", inside(INN)).enemy("Kurt", inside(INN)).begin_turn().roll(&[8])
}

/// How far Kurt has come from the Inn's north wall, in whole centimetres.
fn run_north(game: &Playing) -> f64 {
    let Place::At(centre) = game.figure("Kurt").place else { panic!("Kurt is not in the open") };
    (52.7 - centre.y.in_mm() / 10.0).round()
}

#[test]
fn he_runs_10_cm_then_20_a_turn_and_hides_in_the_nearest_building() {
    let game = bolts(Scenario::new());
    assert_eq!(run_north(&game), 10.0);
    let game = game.end_turn();
    assert_eq!(run_north(&game), 30.0);
    let game = game.end_turn();
    assert_eq!(game.figure("Kurt").place, inside(COTTAGE));
    assert!(game.has("Kurt", HIDING) && !game.has("Kurt", RUNNING));
}

#[test]
fn he_passes_over_a_building_that_holds_friends() {
    bolts(Scenario::new().man("Reed", inside(COTTAGE))).assert_logged("Kurt runs for the Barn");
}

#[test]
fn men_who_have_not_acted_may_fire_at_him_as_a_target_moving_normally() {
    let game = Scenario::new().men(&["Hale", "Reed"], inside(INN)).play();
    let game = game.give(&["Hale"], "search", House(INN)).roll(&[8, 6]);
    assert_eq!(
        game.ruling(&["Hale"], "fire", Him("Rifleman A")),
        "Hale has already acted this turn"
    );
    assert_eq!(game.give(&["Reed"], "fire", Him("Rifleman A")).total(), 7 + 2);
}

#[test]
fn fire_slows_or_stops_him() {
    let after =
        |face| bolts(Scenario::new()).give(&["Hale"], "fire", Him("Kurt")).roll(&[face]).end_turn();
    assert_eq!(run_north(&after(7)), 20.0);
    assert_eq!(run_north(&after(8)), 10.0);
    after(8).assert_logged("Kurt cannot run: he is neutralized");
}

#[test]
fn with_nowhere_to_go_he_holds_and_the_log_says_why() {
    let every_door_shut = Scenario::new()
        .man("Reed", inside(BARN))
        .man("Novak", inside(COTTAGE))
        .man("Ortiz", inside(CHAPEL));
    let after = |face| bolts(every_door_shut.clone()).roll(&[face]);
    assert!(after(4).has("Kurt", PRISONER));
    assert_eq!(
        (after(5).next_roll(), after(5).figure("Kurt").place),
        ("Kurt fires at Hale", inside(INN))
    );
    after(5).assert_logged("Kurt has nowhere to go");
}

#[test]
fn any_draw_turns_up_a_man_who_fled_there_in_place_of_the_card() {
    let game = Scenario::new().enemy("Kurt", inside(INN)).who_fled_here(1, true);
    let game = game.man("Hale", at(40.0, 60.0)).play();
    let game = game.give(&["Hale"], "move", Spot(41.0, 60.0)).roll(&[5]).end_turn();
    assert_eq!((game.turn(), game.next_roll()), (3, "nothing"), "he keeps away from the windows");
    let game = game.give(&["Hale"], "move", Spot(40.0, 60.0)).roll(&[1]);
    assert_eq!(game.last_entry().cards, [CardFace::Named("Kurt".into())]);
    assert_eq!((game.next_roll(), game.enemies()), ("Kurt fires at Hale", 1));
}
