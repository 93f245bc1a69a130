//! Moving into contact, and close assault.

use sandtable::internal::board::Model;
use sandtable::internal::games::krip_to_pril::pieces::FIGHTING;
use sandtable::internal::geometry::Length;

use crate::playing::{At, HIGH, LOW, Playing};
use crate::scenario::*;

fn in_contact(attacker: Model, target: Model) -> Scenario {
    let scenario = Scenario::new().british("Target", target, 25.0, 18.0);
    scenario.german("Attacker", attacker, 25.0, 18.0 - DEPTH).charging("Target")
}

fn is_locked(game: &Playing, name: &str) -> bool {
    game.0.board().has(game.figure(name).id, FIGHTING)
}

#[test]
fn a_unit_assaults_a_stand_within_a_move_and_ends_touching_it() {
    let at = |gap: f64| {
        let scenario = Scenario::new().german("Puma", LIGHT_TANK, 25.0, 10.0);
        scenario.british("Able", INFANTRY, 25.0, 10.0 + DEPTH + gap).in_phase("general-move")
    };
    assert!(at(5.0 + HAIR).ruling(&["Puma"], "assault", At::Unit("Able")).starts_with("Too far"));

    let game = at(5.0).give(&["Puma"], "assault", At::Unit("Able"));
    let (puma, able) = (game.figure("Puma"), game.figure("Able"));
    assert_eq!(game.0.seen_by(puma.side).range(puma.id, able.id), Some(Length::ZERO));
    assert!(is_locked(&game, "Puma") && is_locked(&game, "Able"));
    assert_eq!(
        game.ruling(&["Puma"], "move", At::Spot(25.0, 9.0)),
        "Puma is locked in close assault"
    );
}

#[test]
fn combat_points_are_twenty_thirty_and_forty() {
    for (model, points) in [(INFANTRY, 20), (LIGHT_TANK, 30), (HEAVY_TANK, 40)] {
        let game = in_contact(model, model).ending_the_bound();
        assert_eq!((game.total(), game.roll(&[50]).total()), (points, points));
    }
}

#[test]
fn the_winner_takes_ten_and_the_loser_twenty_and_a_marker_and_backs_up() {
    let after = |throws| in_contact(LIGHT_TANK, INFANTRY).ending_the_bound().roll(throws);
    let won = after(&[41, 50]);
    assert_eq!([won.record("Attacker"), won.record("Target")], [[5, 10, 0], [4, 20, 1]]);
    assert_eq!([won.place("Attacker"), won.place("Target")], [(25.0, 16.0), (25.0, 28.0)]);

    let lost = after(&[39, 50]);
    assert_eq!([lost.record("Attacker"), lost.record("Target")], [[5, 20, 1], [4, 10, 0]]);
    assert_eq!([lost.place("Attacker"), lost.place("Target")], [(25.0, 6.0), (25.0, 18.0)]);
}

#[test]
fn a_tie_costs_both_ten_and_they_fight_again_next_bound() {
    let mut game = in_contact(LIGHT_TANK, INFANTRY).ending_the_bound().roll(&[40, 50]);
    assert_eq!([game.record("Attacker"), game.record("Target")], [[5, 10, 0], [4, 10, 0]]);
    while game.next_roll() == "nothing" {
        game = game.done();
    }
    assert_eq!((game.0.board().turn(), game.next_roll()), (4, "Attacker assaults Target"));
}

#[test]
fn each_further_unit_adds_half_its_points_and_only_the_leaders_suffer() {
    let game = in_contact(INFANTRY, INFANTRY)
        .german("Tiger", HEAVY_TANK, 25.0, 18.0 + DEPTH)
        .charging("Target")
        .british("Stuart", LIGHT_TANK, 27.0, 18.0 + DEPTH)
        .charging("Tiger")
        .ending_the_bound();
    assert_eq!((game.next_roll(), game.total()), ("Tiger assaults Target", 40 + 10));
    let game = game.roll(&[HIGH]);
    assert_eq!(game.total(), 20 + 15);
    let game = game.roll(&[LOW]);
    assert_eq!([game.record("Attacker"), game.record("Stuart")], [[4, 0, 0], [5, 0, 0]]);
    assert_eq!(game.next_roll(), "Target dices a casualty marker");
}

#[test]
fn the_odds_are_those_of_one_percentage_throw_against_another() {
    let game = Scenario::new().german("Puma", LIGHT_TANK, 25.0, 10.0);
    let game = game.british("Able", INFANTRY, 25.0, 15.0).choosing_units();
    // Ten ahead: 90 of the 10,000 pairs tie, and 1 + 2 + … + 89 lose.
    let odds = game.odds(&["Puma"], "assault", At::Unit("Able"));
    assert_eq!(odds, ["59.05 wins", "0.90 tie", "40.05 loses"]);
}

#[test]
fn a_counter_charge_is_shown_the_odds_of_the_fight_that_is_rolled() {
    let game = in_contact(LIGHT_TANK, INFANTRY).british("Churchill", HEAVY_TANK, 30.0, 16.0);
    let game = game.in_phase("vehicles");
    let preview = game.preview(&["Churchill"], "assault", At::Unit("Attacker"));
    assert_eq!(preview.forecast.unwrap().headline, "40 to 30");
    assert_eq!(preview.details[0], "It would help Target");

    let mut game = game.give(&["Churchill"], "assault", At::Unit("Attacker"));
    while game.next_roll() == "nothing" {
        game = game.done();
    }
    assert_eq!((game.total(), game.roll(&[50]).total()), (30, 20 + 20));
}

#[test]
fn no_unit_fights_twice_in_a_bound_but_separate_fights_are_all_fought() {
    let game = in_contact(INFANTRY, INFANTRY)
        .british("Helper", INFANTRY, 25.0, 18.0 - DEPTH * 2.0)
        .charging("Attacker")
        .german("Late", INFANTRY, 25.0, 18.0 - DEPTH * 3.0)
        .charging("Helper")
        .british("Far", INFANTRY, 45.0, 18.0)
        .german("Other", INFANTRY, 45.0, 18.0 - DEPTH)
        .charging("Far");
    let game = game.ending_the_bound().roll(&[50, 40]);
    assert_eq!(game.next_roll(), "Other assaults Far");
    assert_eq!(game.roll(&[50, 50]).awaiting().0, 4);
}

#[test]
fn a_loser_who_also_loses_a_level_takes_two_markers_and_may_fall_back_twice() {
    let game =
        in_contact(LIGHT_TANK, INFANTRY).worn_to(5, 10).ending_the_bound().roll(&[LOW, HIGH]);
    assert_eq!((game.record("Attacker"), game.next_roll()), ([4, 0, 2], "Attacker checks morale"));
    assert_eq!(game.place("Attacker"), (25.0, 6.0));
    assert_eq!(game.roll(&[HIGH]).place("Attacker"), (25.0, AT_THE_EDGE));
}

#[test]
fn an_assault_cannot_pass_through_another_enemy() {
    let game = Scenario::new().german("Puma", LIGHT_TANK, 25.0, 10.0);
    let game = game.british("Screen", INFANTRY, 25.0, 12.6).british("Able", INFANTRY, 25.0, 16.9);
    let ruling = game.choosing_units().ruling(&["Puma"], "assault", At::Unit("Able"));
    assert_eq!(ruling, "There is no clear way to a free side of Able");
}
