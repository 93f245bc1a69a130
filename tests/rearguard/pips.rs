//! Rallying, halting, Evalon's group, and what each order costs.

use sandtable::internal::games::rearguard::pieces::RALLIED;
use sandtable::internal::games::rearguard::pieces::Troop::{
    Baggage, Blades, Flyers, Hordes, Riders, Spears,
};
use sandtable::internal::geometry::TerrainKind::Marsh;
use sandtable::internal::rulebook::Overlay;
use serde_json::json;

use crate::playing::At::{Element, Nothing, Spot};
use crate::scenario::{EAST, NORTH, Scenario};

/// His flank is at x = 120, so 600 paces from it is x = 272.4.
fn evalon() -> Scenario {
    Scenario::evalon_at(100.0, 300.0)
}

/// Spears in line with Evalon, and Blades in line with them.
fn in_line() -> Scenario {
    evalon().rallied("Spears", Spears, 140.5, 287.5).rallied("Blades", Blades, 181.0, 287.5)
}

#[test]
fn the_pips_are_one_d6_and_cannot_be_saved() {
    for face in 1..=6 {
        let game = Scenario::new().pips(5).end_turn();
        assert_eq!(
            (game.next_roll(), game.0.question().unwrap().choices.len()),
            ("Evalon rolls for PIPs", 6)
        );
        assert_eq!(game.roll(&[face]).pips(), i32::from(face));
    }
}

#[test]
fn rallying_costs_two_and_reaches_exactly_600_paces() {
    let ruling = |x, pips| {
        evalon().fugitive("Spears", Spears, x, 300.0).pips(pips).play().ruling(
            &[],
            "rally",
            Element("Spears"),
        )
    };
    assert_eq!(ruling(292.4, 2), "2 PIPs");
    assert_eq!(ruling(292.5, 6), "Spears is more than 600 paces from Evalon");
    assert_eq!(ruling(200.0, 1), "That costs 2 PIPs, and there is 1 left");
}

#[test]
fn baggage_is_rallied_halted_and_moved_like_any_fugitive_and_runs_again_without_a_pip() {
    let game = evalon().fugitive("Carts", Baggage, 200.0, 300.0).play();
    let game = game.give(&[], "rally", Element("Carts"));
    assert_eq!((game.has("Carts", RALLIED), game.pips()), (true, 4));
    let game = game.end_turn().roll(&[3]);
    game.assert_at("Carts", 200.0, 300.0);
    assert_eq!(game.flags("Carts"), [true; 2]);

    let halted = game.clone().give(&["Carts"], "halt", Nothing);
    assert_eq!(halted.pips(), 2);
    halted.end_turn().assert_at("Carts", 200.0, 300.0);
    game.clone().give(&["Carts"], "move", Spot(200.0, 100.0)).assert_at("Carts", 200.0, 249.2);
    let ran = game.end_turn();
    assert!(!ran.has("Carts", RALLIED) && ran.centre("Carts").1 > 345.0);
}

#[test]
fn rallied_baggage_keeps_out_of_bad_going_and_still_dies_if_beaten() {
    let carts = || evalon().rallied("Carts", Baggage, 200.0, 300.0);
    let game = carts().with(Marsh, (200.0, 230.0), (300, 100)).play();
    assert!(game.give(&["Carts"], "move", Spot(200.0, 250.0)).centre("Carts").1 >= 279.0);
    let game = carts().faced_by("Mob", Hordes).play().give(&["Carts"], "halt", Nothing);
    assert!(game.end_turn().roll(&[3, 4]).is_destroyed("Carts"));
}

#[test]
fn a_rally_tells_its_upkeep_from_the_numbers_in_force() {
    let upkeep = |x, order| {
        let scenario = evalon().house_rules(json!({ "pips": { "order": order } }));
        let game = scenario.fugitive("Spears", Spears, x, 300.0).play();
        game.preview(&[], "rally", Element("Spears")).details[1].clone()
    };
    assert_eq!(upkeep(200.0, 2), "Then 2 PIPs a turn");
    assert_eq!(upkeep(200.0, 0), "Then 0 PIPs a turn");
    assert_eq!(upkeep(140.5, 2), "Then free, in Evalon’s group");
}

#[test]
fn a_rallied_element_turns_to_any_facing_but_does_not_move_that_turn() {
    let game = evalon().fugitive("Spears", Spears, 200.0, 300.0).play().give(
        &["Spears"],
        "rally",
        Spot(400.0, 300.0),
    );
    assert_eq!((game.facing("Spears"), game.pips()), (EAST, 4));
    assert_eq!(
        game.ruling(&["Spears"], "move", Spot(220.0, 300.0)),
        "Spears has had its order for this turn"
    );
    let game = game.end_turn();
    game.assert_at("Spears", 200.0, 300.0);
    assert!(game.has("Spears", RALLIED));
}

#[test]
fn without_a_pip_it_runs_in_the_same_turn_and_the_player_is_told_first() {
    let game = evalon().rallied("Spears", Spears, 305.0, 300.0).play();
    assert_eq!(game.preview(&[], "end-turn", Nothing).details[0], "Spears will run again");
    let is_a_warning = |overlay: &Overlay| matches!(overlay, Overlay::Label { text, .. } if text == "2 PIPs, or runs");
    assert!(game.0.overlays(&[]).iter().any(is_a_warning));

    let ran = game.clone().end_turn();
    ran.assert_at("Spears", 305.0, 350.8);
    assert!(!ran.has("Spears", RALLIED));
    let stood = game.give(&["Spears"], "halt", Nothing).end_turn();
    stood.assert_at("Spears", 305.0, 300.0);
    assert!(stood.has("Spears", RALLIED));
}

#[test]
fn an_order_costs_one_with_one_more_beyond_600_paces_and_one_more_to_move_an_aerial() {
    let costs = |troop, x| {
        let game = evalon().rallied("It", troop, x, 300.0).play();
        [game.ruling(&["It"], "halt", Nothing), game.ruling(&["It"], "move", Spot(x, 270.0))]
    };
    assert_eq!(costs(Spears, 292.4), ["1 PIP", "1 PIP"]);
    assert_eq!(costs(Spears, 292.5), ["2 PIPs", "2 PIPs"]);
    assert_eq!(costs(Flyers, 292.4), ["1 PIP", "2 PIPs"]);
    assert_eq!(costs(Flyers, 292.5), ["2 PIPs", "3 PIPs"]);
}

#[test]
fn evalons_group_halts_for_nothing() {
    let game = in_line().pips(0).end_turn();
    assert!(game.has("Spears", RALLIED) && game.has("Blades", RALLIED));
    game.assert_at("Blades", 181.0, 287.5);
}

#[test]
fn it_must_touch_him_and_face_his_way() {
    let apart = evalon().rallied("Spears", Spears, 143.0, 287.5).end_turn();
    let askew = evalon().rallied("Spears", Spears, 128.0, 300.0).facing(EAST).end_turn();
    assert!(!apart.has("Spears", RALLIED) && !askew.has("Spears", RALLIED));
}

#[test]
fn it_moves_for_one_pip_at_the_pace_of_its_slowest() {
    let game = in_line().play().give(&["Evalon"], "move", Spot(100.0, 100.0));
    assert_eq!(game.pips(), 5);
    let gone = 300.0 - game.centre("Evalon").1;
    assert!((47.8..=50.8).contains(&gone), "{gone}");
    game.assert_at("Blades", 181.0, 287.5 - gone);
    assert_eq!(game.facing("Blades"), NORTH);
    assert!(game.end_turn().has("Blades", RALLIED));
}

#[test]
fn he_can_leave_it_behind_and_it_then_needs_pips() {
    let game = in_line().play().give(&["Evalon"], "move-alone", Spot(100.0, 100.0));
    game.assert_at("Evalon", 100.0, 173.0);
    game.assert_at("Spears", 140.5, 287.5);
    assert!(!game.end_turn().has("Spears", RALLIED));
}

#[test]
fn other_elements_that_move_together_pay_for_each() {
    let game =
        evalon().rallied("A", Riders, 200.0, 300.0).rallied("B", Riders, 240.5, 300.0).play();
    let game = game.give(&["A", "B"], "move", Spot(200.0, 220.0));
    game.assert_at("B", 240.5, 220.0);
    assert_eq!(game.pips(), 4);
}

#[test]
fn an_element_that_cannot_break_off_still_needs_its_pip() {
    let game = evalon()
        .halted("Spears", Spears, 200.0, 300.0)
        .faced_by("Mob", Hordes)
        .end_turn()
        .roll(&[1, 3, 6]);
    assert_eq!(
        game.ruling(&["Spears"], "move", Spot(200.0, 340.0)),
        "Spears cannot break off, since Mob is no slower"
    );
    assert_eq!(
        game.clone().give(&["Spears"], "halt", Nothing).end_turn().next_roll(),
        "Spears fights Mob"
    );
    assert_eq!(game.end_turn().next_roll(), "Spears turns at bay against Mob");
}
