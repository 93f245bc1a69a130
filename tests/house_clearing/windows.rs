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
    let after = |face| watched(kurt()).give(&["Hale"], "move", Spot(29.0, 60.0)).roll(&[face]);
    assert!(after(1).has("Kurt", LOADING));
    assert!(after(2).has("Kurt", HIDING) && after(5).has("Kurt", HIDING));
    assert_eq!(after(6).next_roll_and_total(), ("Kurt fires at Hale", 7 + 1 + 1));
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
    let game = game.give(&["Hale"], "move", Spot(42.0, 60.0)).roll(&[5]);
    assert_eq!((game.next_roll(), game.times_logged("Kurt sees Hale")), ("nothing", 1));
}

/// Hale and Reed are both in view, and too far off for him to roll first.
fn two_in_view() -> Playing {
    watched(kurt().man("Reed", at(30.0, 70.0)))
}

fn reed_steps(game: Playing) -> Playing {
    game.give(&["Reed"], "move", Spot(31.0, 70.0))
}

fn hale_steps(game: Playing) -> Playing {
    game.give(&["Hale"], "move", Spot(31.0, 60.0))
}

#[test]
fn he_rolls_for_each_man_who_acts_and_may_fire_at_each() {
    let game = hale_steps(reed_steps(two_in_view()).roll(&[6, 1]));
    assert_eq!(game.next_roll(), "Kurt sees Hale");
    let game = game.roll(&[6, 1]).end_turn();
    assert_eq!((game.times_logged("Kurt fires at"), game.turn()), (2, 3));
}

#[test]
fn he_rolls_once_for_an_action_though_he_sees_it_begin_and_end() {
    let game = kurt().man("Hale", at(40.0, 60.0)).play().give(&["Hale"], "move", Spot(42.0, 60.0));
    let game = game.roll(&[3, 5]);
    assert_eq!((game.next_roll(), game.times_logged("Kurt sees Hale")), ("nothing", 1));
}

#[test]
fn he_rolls_for_the_next_man_in_the_turn_that_he_appears() {
    let game = Scenario::new().man("Hale", at(30.0, 60.0)).man("Reed", at(30.0, 70.0)).play();
    let game = game.give(&["Hale"], "move", Spot(38.0, 60.0)).roll(&[1, 1, 1]);
    assert_eq!(game.next_roll(), "nothing");
    assert_eq!(reed_steps(game).next_roll_and_total(), ("Rifleman A sees Reed", 1));
}

#[test]
fn he_rolls_only_once_for_men_who_all_keep_still() {
    let game = two_in_view().end_turn().roll(&[3]);
    assert_eq!((game.turn(), game.times_logged("Kurt sees")), (3, 1));
}

#[test]
fn hiding_lasts_until_his_next_roll_which_may_be_in_the_same_turn() {
    let hidden = reed_steps(two_in_view()).roll(&[3]);
    let next_turn = hidden.clone().end_turn();
    assert!(next_turn.ruling(&["Hale"], "fire", Him("Kurt")).contains("is hiding"));

    let game = hale_steps(hidden);
    assert_eq!(game.total(), -1);
    let game = game.roll(&[7]);
    assert_eq!((game.next_roll(), game.has("Kurt", HIDING)), ("Kurt fires at Hale", false));
}

#[test]
fn reloading_lasts_out_the_turn_whatever_he_rolls_and_no_longer() {
    let loading = reed_steps(two_in_view()).roll(&[1]);
    assert!(loading.ruling(&["Hale"], "fire", Him("Kurt")).contains("reloading"));
    let game = hale_steps(loading);
    assert_eq!(game.total(), -1);
    let game = game.roll(&[10]);
    game.assert_logged("Kurt sees Hale: he is still reloading");
    assert_eq!((game.next_roll(), game.has("Kurt", LOADING)), ("nothing", true));
    assert_eq!(game.end_turn().ruling(&["Hale"], "fire", Him("Kurt")), "allowed");
}

#[test]
fn a_volleys_odds_allow_for_his_ducking_between_shots() {
    let percents = |scenario: Scenario| {
        let game = scenario.man("Hale", at(35.0, 58.0)).man("Reed", at(35.0, 62.0)).play();
        let forecast = game.preview(&["Hale", "Reed"], "fire", Him("Kurt")).forecast.unwrap();
        forecast.chances.iter().map(|odds| odds.chance.percent()).collect::<Vec<_>>()
    };
    // A shot needs 9: 2 faces kill, 1 neutralizes, 1 suppresses and 6 miss. Under fire he stays up
    // on 6 faces, or on 7 if suppressed; neutralized, he cannot duck. So the second man fires at
    // him unhurt 36 times in 100, suppressed 7 times and neutralized 10.
    // Out: 20 + 53 × 0.2. Neutralized: 10 × 0.8 + 36 × 0.1 + 7 × 0.2. Suppressed: 3 + 7 × 0.6 + 3.6.
    assert_eq!(percents(kurt()), [31, 13, 11]);
    // Suppressed already, he is neutralized by 2 faces, and stays up unhurt 42 times in 100.
    // Out: 20 + 62 × 0.2. Neutralized: 20 × 0.8 + 42 × 0.2.
    assert_eq!(percents(kurt().who_is(SUPPRESSED)), [32, 24, 0]);
}

#[test]
fn he_does_not_roll_when_neutralized_or_with_nobody_in_sight() {
    for scenario in [kurt().who_is(NEUTRALIZED), kurt().strip(TerrainKind::HighWall, 35.0, 60.0)] {
        assert_eq!(watched(scenario).end_turn().turn(), 3);
    }
}

#[test]
fn he_does_not_fire_into_a_building_that_holds_a_comrade_unless_that_man_is_hiding() {
    let otto = || kurt().man("Hale", inside(BARN)).enemy("Otto", inside(BARN));
    let game = otto().play().end_turn().roll(&[10]);
    game.assert_logged("Kurt has no shot at Hale: One of his own side is in the Barn");
    let game = otto().who_is(HIDING).play().end_turn().roll(&[10]);
    assert_eq!(game.next_roll(), "Kurt fires at Hale");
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
