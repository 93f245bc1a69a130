//! The player's choice of facing, after a move or a rally.

use sandtable::internal::games::rearguard::pieces::Troop::{Flyers, Hordes, Spears};
use sandtable::internal::rulebook::{Bot, Next};
use serde_json::json;

use crate::playing::At::{Element, Nothing, Spot};
use crate::playing::Playing;
use crate::scenario::{EAST, NORTH, SOUTH, Scenario, WEST, standard, start};

/// He has moved to (300, 350) with his only PIP, and faces the Hordes to the east.
fn moved() -> Playing {
    let scenario = Scenario::evalon_at(300.0, 300.0).pursuer("Mob", Hordes, 550.0, 350.0);
    scenario.pips(1).play().give(&["Evalon"], "move", Spot(300.0, 350.0))
}

#[test]
fn after_a_move_it_faces_any_way_for_no_pip_and_as_often_as_he_likes() {
    let mut game = moved().reloaded();
    assert_eq!((game.facing("Evalon"), game.pips()), (EAST, 0));
    for (x, y, degrees, words) in [
        (200.0, 350.0, WEST, "Face west"),
        (350.0, 400.0, 45, "Face south-east"),
        (300.0, 100.0, NORTH, "Face north"),
    ] {
        let preview = game.preview(&["Evalon"], "turn", Spot(x, y));
        assert_eq!((&*preview.button, preview.cost.as_deref()), (words, Some("Free")));
        game = game.give(&["Evalon"], "turn", Spot(x, y));
        assert_eq!((game.facing("Evalon"), game.centre("Evalon")), (degrees, (300.0, 350.0)));
    }
    game.assert_logged("Evalon turns: Free");
    game.0.undo().unwrap();
    assert_eq!(game.facing("Evalon"), 45);
    assert_eq!(
        game.ruling(&["Evalon"], "move", Spot(300.0, 400.0)),
        "Evalon has had its order for this turn"
    );
}

#[test]
fn it_is_not_free_next_turn_or_after_a_halt_or_allowed_after_a_charge() {
    assert_eq!(
        moved().end_turn().roll(&[3]).ruling(&["Evalon"], "turn", Spot(200.0, 350.0)),
        "1 PIP"
    );

    let scenario = Scenario::evalon_at(300.0, 300.0).rallied("Spears", Spears, 400.0, 300.0);
    let game = scenario.pursuer("Mob", Hordes, 300.0, 200.0).play();
    let game = game.give(&["Spears"], "halt", Nothing).give(&["Evalon"], "charge", Element("Mob"));
    assert_eq!(
        ["Spears", "Evalon"].map(|name| game.ruling(&[name], "turn", Spot(500.0, 300.0))),
        ["Spears has had its order for this turn", "Evalon must face Mob while they fight"]
    );
}

#[test]
fn one_rallied_by_a_tap_can_be_faced_afterwards() {
    let game =
        Scenario::evalon_at(300.0, 300.0).fugitive("Spears", Spears, 400.0, 300.0).pips(2).play();
    let game =
        game.give(&[], "rally", Element("Spears")).give(&["Spears"], "turn", Spot(400.0, 400.0));
    assert_eq!((game.facing("Spears"), game.centre("Spears")), (SOUTH, (400.0, 300.0)));
}

#[test]
fn a_turn_says_who_leaves_the_group_and_a_rough_one_rejoins_it() {
    let line = Scenario::evalon_at(300.0, 300.0).rallied("Spears", Spears, 340.5, 287.5).play();
    let game = line.give(&["Evalon"], "move", Spot(300.0, 270.0));
    let about = Spot(340.5, 400.0);
    assert_eq!(game.preview(&["Spears"], "turn", about).details, ["Takes Spears out of the group"]);
    let (game, roughly_north) = (game.give(&["Spears"], "turn", about), Spot(352.0, 157.0));
    assert_eq!(
        game.preview(&["Spears"], "turn", roughly_north).details,
        ["Brings Spears into the group"]
    );
    assert_eq!(game.give(&["Spears"], "turn", roughly_north).facing("Spears"), NORTH);
}

#[test]
fn turning_is_no_way_to_attack_an_aerial() {
    let turned = |troop| {
        let scenario = Scenario::evalon_at(300.0, 300.0).facing(SOUTH);
        scenario.pursuer("It", troop, 300.0, 264.5).play().ruling(
            &["Evalon"],
            "turn",
            Spot(300.0, 100.0),
        )
    };
    assert_eq!(
        [Hordes, Flyers].map(turned),
        ["1 PIP", "It faces that way already, or has no room to turn"]
    );
}

#[test]
fn random_play_turns_freely_and_still_finishes_even_if_every_order_is_free() {
    let mut free_turns = 0;
    for seed in 0..8 {
        let mut setup = standard(seed);
        if seed % 2 == 1 {
            setup.house_rules.0 = json!({ "pips": { "order": 0, "rally": 0 } });
        }
        let mut game = Playing(start(setup));
        while game.0.next() != Next::Over {
            assert!(game.0.orders_given() < 2000, "seed {seed} is unfinished");
            game.0.play_bot(Bot::Random).unwrap();
        }
        free_turns += if seed % 2 == 0 { game.times_logged("turns: Free") } else { 0 };
    }
    assert!(free_turns > 0);
}
