//! How far a man moves, and at what pace.

use sandtable::internal::board::Entry;
use sandtable::internal::games::house_clearing::pieces::SUPPRESSED;
use sandtable::internal::geometry::{TerrainKind, Units};
use sandtable::internal::storage::write_save;

use crate::playing::At::{House, Spot};
use crate::playing::Playing;
use crate::scenario::{BARN, INN, Scenario, at, inside};

fn hale() -> Scenario {
    Scenario::new().man("Hale", at(20.0, 100.0))
}

/// Checks both limits of a move due east from `x`, to the tenth of a millimetre.
#[track_caller]
fn assert_moves(scenario: Scenario, (x, y): (f64, f64), cautious: f64, normal: f64) {
    for units in [Units::Centimetres, Units::Inches] {
        let mut game = scenario.clone().play();
        game.0.read_in(units);
        let pace = |cm| game.preview(&["Hale"], "move", Spot(x + cm, y)).distance.unwrap().1;
        assert_eq!([cautious, cautious + 0.01, normal].map(pace), ["cautious", "normal", "normal"]);
        assert!(game.ruling(&["Hale"], "move", Spot(x + normal + 0.01, y)).starts_with("Too far"));
    }
}

#[test]
fn a_move_is_20_cm_or_a_cautious_10() {
    assert_moves(hale(), (20.0, 100.0), 10.0, 20.0);
}

#[test]
fn each_hindrance_halves_it_but_only_once() {
    let hedged = |scenario: Scenario| scenario.strip(TerrainKind::Hedge, 22.5, 100.0);
    assert_moves(hale().who_is(SUPPRESSED), (20.0, 100.0), 5.0, 10.0);
    assert_moves(hedged(hale()), (20.0, 100.0), 5.0, 10.0);
    assert_moves(hedged(hale().who_is(SUPPRESSED)), (20.0, 100.0), 5.0, 10.0);
    assert_moves(Scenario::new().man("Hale", inside(INN)), (67.3, 60.0), 5.0, 10.0);
}

#[test]
fn going_in_takes_a_half_move() {
    let gets_in_from = |x| {
        let game = Scenario::new().man("Reed", inside(INN)).man("Hale", at(x, 60.0)).play();
        game.give(&["Hale"], "go-to", House(INN)).figure("Hale").place == inside(INN)
    };
    assert!(gets_in_from(42.7) && !gets_in_from(42.69));
}

#[test]
fn a_refusal_gives_the_length_the_limit_and_the_reason() {
    let game = hale().strip(TerrainKind::Hedge, 22.5, 100.0).play();
    assert_eq!(
        game.ruling(&["Hale"], "move", Spot(32.0, 100.0)),
        "Too far: that is 12 cm, and Hale can go 10 cm across a hedge"
    );
    assert_eq!(game.ruling(&["Hale"], "move", Spot(20.0, 130.0)), "That is off the table");
    let game = Scenario::new().man("Hale", inside(BARN)).play();
    assert_eq!(game.ruling(&["Hale"], "go-to", House(BARN)), "Hale is already in the Barn");
}

#[test]
fn a_man_suppressed_as_he_sets_off_gets_half_as_far() {
    let game = Scenario::new().enemy("Kurt", inside(INN)).man("Hale", at(40.0, 60.0)).play();
    let game = game.give(&["Hale"], "move", Spot(20.0, 60.0)).roll(&[6]);
    assert_eq!(game.next_roll_and_total(), ("Kurt fires at Hale", 7 + 2));
    assert!(game.roll(&[7]).distance_from("Hale", 30.0, 60.0) < 0.1);
}

#[test]
fn the_preview_names_the_buildings_that_a_move_sets_off() {
    let game = Scenario::new().man("Hale", at(30.0, 60.0)).play();
    assert_eq!(game.preview(&["Hale"], "move", Spot(37.7, 60.0)).alerts, [INN]);
    assert_eq!(game.preview(&["Hale"], "move", Spot(37.69, 60.0)).alerts, []);
}

#[test]
fn the_player_chooses_the_pace_of_a_move_however_short() {
    let surprised = |verb| {
        let game = Scenario::new().man("Hale", at(37.0, 60.0)).play();
        let game = game.give(&["Hale"], verb, Spot(38.0, 60.0));
        let his_shot = game.clone().roll(&[10]);
        let needed = |entry: &Entry| entry.modifiers.iter().map(|it| it.value).sum();
        let his = his_shot.0.log().find(|entry| entry.result == "no roll could matter");
        [game.roll(&[1]).total(), his.map_or_else(|| his_shot.total(), needed)]
    };
    // The score that the enemy needs to hit him, and the one that he needs at a window.
    assert_eq!(surprised("move-normally"), [7 + 2, 7 + 2 + 4]);
    assert_eq!(surprised("move-cautiously"), [7 + 1, 7 + 2 + 2]);
    assert_eq!(surprised("move"), surprised("move-cautiously"));

    assert_eq!(
        hale().play().ruling(&["Hale"], "move-cautiously", Spot(32.0, 100.0)),
        "Too far: that is 12 cm, and Hale can go 10 cm cautiously"
    );
}

#[test]
fn a_journey_keeps_its_pace_from_turn_to_turn_and_through_a_reload() {
    let game = Scenario::new().man("Hale", at(5.0, 60.0)).play();
    // 47.7 cm to the wall: five cautious moves, and then a half move in.
    assert_eq!(game.preview(&["Hale"], "move-cautiously", House(INN)).takes.unwrap(), "6 turns");
    let game = game.give(&["Hale"], "move-cautiously", House(INN)).end_turn();
    let game = Playing::open(&write_save(&game.0).parse().unwrap()).end_turn();
    assert!(game.distance_from("Hale", 25.0, 60.0) < 0.1);
}

#[test]
fn a_man_may_go_in_at_normal_pace_from_beside_the_wall() {
    let game = Scenario::new().man("Hale", at(50.0, 60.0)).play();
    let game = game.give(&["Hale"], "move-normally", House(INN)).roll(&[5, 1]);
    assert_eq!(game.next_roll_and_total(), ("Rifleman A fires at Hale", 7 + 2));
}
