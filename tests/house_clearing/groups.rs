//! Orders to several men, and orders that run over quiet turns.

use sandtable::internal::board::Place;
use serde_json::json;

use crate::playing::At::{Him, House, Spot};
use crate::scenario::{INN, Scenario, at, inside};

const PAIR: &[&str] = &["Hale", "Reed"];

fn pair_at(x: f64, scenario: Scenario) -> Scenario {
    scenario.man("Hale", at(x, 58.0)).man("Reed", at(x, 62.0))
}

#[test]
fn each_man_lands_where_the_preview_showed_him() {
    let men = ["Hale", "Reed", "Far"];
    let game = pair_at(20.0, Scenario::new()).man("Far", at(5.0, 90.0)).play();
    let routes = game.preview(&men, "move", Spot(30.0, 60.0)).routes;
    let game = game.give(&men, "move", Spot(30.0, 60.0));
    assert_eq!(game.figure("Hale").place, at(30.0, 60.0));
    let shown: Vec<_> = routes.iter().map(|(id, route)| (*id, Place::At(route.end()))).collect();
    assert_eq!(shown, men.map(|name| (game.figure(name).id, game.figure(name).place)));
}

#[test]
fn a_group_stops_at_first_contact_and_the_rest_keep_their_actions() {
    let game = pair_at(30.0, Scenario::new()).play().give(PAIR, "go-to", House(INN));
    let game = game.roll(&[1, 1]);
    assert_eq!(game.figure("Reed").place, at(30.0, 62.0));
    assert_eq!(game.ruling(&["Reed"], "fire", Him("Rifleman A")), "allowed");
}

#[test]
fn go_to_runs_over_quiet_turns_at_one_move_a_turn() {
    // 47.7 cm to the wall: two full moves, and then a half move in.
    let game = pair_at(5.0, Scenario::without_a_spare()).play().give(PAIR, "go-to", House(INN));
    assert_eq!((game.turn(), game.next_roll()), (3, "Hale is near the Inn"));
    let game = game.roll(&[5, 5, 5, 5]);
    assert_eq!((game.turn(), game.next_roll()), (5, "nothing"));
    assert!(PAIR.iter().all(|name| game.figure(name).place == inside(INN)));
}

#[test]
fn an_order_moves_only_the_men_it_is_given_to() {
    let game = pair_at(3.0, Scenario::new().man("Novak", inside(INN))).play();
    let game = game.give(&["Hale"], "go-to", House(INN)).end_turn();
    let hale_was = game.figure("Hale").place;
    let game = game.give(&["Reed"], "go-to", House(INN));
    assert_eq!(game.figure("Hale").place, hale_was);
    assert_ne!(game.end_turn().figure("Hale").place, hale_was);
}

#[test]
fn a_new_order_replaces_a_standing_one() {
    let game = pair_at(3.0, Scenario::new()).play().give(&["Hale"], "go-to", House(INN)).end_turn();
    let game = game.give(&["Hale"], "move", Spot(20.0, 50.0)).end_turn().end_turn();
    assert_eq!(game.figure("Hale").place, at(20.0, 50.0));
}

#[test]
fn an_order_that_would_change_nothing_is_refused() {
    let game = Scenario::new().man("Hale", inside(INN)).man("Reed", at(5.0, 60.0)).play();
    let game = game.give(PAIR, "go-to", House(INN));
    assert_eq!(game.ruling(PAIR, "go-to", House(INN)), "Reed has already acted this turn");
}

#[test]
fn contact_on_a_standing_order_leaves_the_others_their_turn() {
    let game = pair_at(5.0, Scenario::new()).play().give(PAIR, "go-to", House(INN));
    let game = game.end_turn().end_turn().roll(&[1, 1]);
    assert_eq!(game.turn(), 3);
    assert_eq!(game.ruling(&["Reed"], "fire", Him("Rifleman A")), "allowed");
}

#[test]
fn search_until_contact_stops_at_contact_or_after_three() {
    let game = Scenario::without_a_spare().men(PAIR, inside(INN)).play();
    let game = game.give(PAIR, "search-until-contact", House(INN));
    let quiet = game.clone().roll(&[1, 1, 1]);
    assert_eq!((quiet.turn(), quiet.next_roll()), (5, "nothing"));
    let contact = game.roll(&[1, 5, 9]);
    assert_eq!((contact.turn(), contact.next_roll()), (4, "nothing"));
}

#[test]
fn a_man_with_a_standing_order_to_search_joins_a_comrades_search() {
    let game = Scenario::new().men(PAIR, inside(INN)).play();
    let game = game.give(&["Hale"], "search-until-contact", House(INN)).roll(&[1]).end_turn();
    let game = game.give(&["Reed"], "search", House(INN));
    assert_eq!(game.next_roll_and_total(), ("Reed and Hale search the Inn", 2 + 1));
}

#[test]
fn a_volley_starts_with_the_best_shot_and_ends_with_its_target() {
    let game = pair_at(10.0, Scenario::new()).armed("lmg", "bayonet").enemy("Kurt", at(20.0, 60.0));
    let game = game.play().give(PAIR, "fire", Him("Kurt"));
    assert_eq!(game.next_roll(), "Reed fires at Kurt");
    assert_eq!(game.clone().roll(&[1]).next_roll(), "Hale fires at Kurt");
    assert_eq!(game.roll(&[10]).ruling(&["Hale"], "move", Spot(11.0, 58.0)), "allowed");
}

#[test]
fn a_volley_stops_when_its_target_ducks_and_the_rest_keep_their_actions() {
    let game = pair_at(30.0, Scenario::new()).enemy("Kurt", inside(INN)).play();
    let game = game.give(PAIR, "fire", Him("Kurt")).roll(&[1, 2]);
    assert_eq!(game.next_roll(), "nothing");
    assert_eq!(game.ruling(&["Reed"], "move", Spot(25.0, 62.0)), "allowed");
}

#[test]
fn standing_orders_stored_by_the_first_release_are_followed() {
    let game = pair_at(3.0, Scenario::new()).stored("tasks", json!([[1, { "go-to": INN }]]));
    let game = game.play().end_turn();
    assert!(game.distance_from("Hale", 23.0, 58.0) < 0.1);
    assert_eq!(game.figure("Reed").place, at(3.0, 62.0));
}
