//! Placing the men before the first card.

use sandtable::internal::board::{Model, Place, Side};
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::geometry::HexKind;
use sandtable::internal::storage::write_save;
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{Scenario, setup, start};

/// Kelly and Doyle are on the west edge, and Sato is next to the objective.
fn placing(side: &str) -> Scenario {
    Scenario::duel((0, 2), (13, 3)).state("/phase/battle", json!({ "placing": side }))
}

#[test]
fn an_attacker_may_start_anywhere_along_his_own_edge() {
    let game = placing("blue").play();
    assert_eq!(game.ruling("Kelly place 2,2"), "Attackers start along the west edge");
    assert_eq!(game.ruling("Kelly place 1,2"), "allowed");
    assert_eq!(game.ruling("Kelly place 0,2"), "Kelly is there already");
    assert_eq!(game.ruling("Sato place 0,3"), "Choose one of your own men to place");
    assert_eq!(game.ruling("Kelly fire Sato"), "Begin the battle first");
    let game = game.give("Kelly place 0,8").give("Kelly place 0,0");
    assert!(game.is_at("Kelly", (0, 0)) && game.rating("Kelly") == 20);
    game.assert_logged("Kelly takes up another position");
}

#[test]
fn a_defender_may_start_within_three_hexes_of_his_post() {
    let game = placing("red").paint(HexKind::Hut, &[(13, 7)]).play();
    assert_eq!(game.ruling("Sato place 13,8"), "Defenders start within 3 hexes of their post");
    assert_eq!(game.preview("Sato place 13,7").details, ["In cover", "In sight of 2 enemies"]);
    assert!(game.give("Sato place 13,7").is_at("Sato", (13, 7)));
}

#[test]
fn a_man_put_on_a_friend_changes_places_with_him() {
    let game = placing("blue").play();
    assert_eq!(game.preview("Kelly place 0,9").button, "Swap with Doyle");
    let game = game.give("Kelly place 0,9");
    assert!(game.is_at("Kelly", (0, 9)) && game.is_at("Doyle", (0, 2)));
}

#[test]
fn a_vehicle_is_neither_put_nor_swapped_into_jungle() {
    let scenario = placing("blue").model("Doyle", Model::LIGHT_TANK);
    let game = scenario.paint(HexKind::Jungle, &[(0, 2), (0, 3)]).play();
    for order in ["Doyle place 0,3", "Kelly place 0,9"] {
        assert_eq!(game.ruling(order), "A vehicle keeps to the track and open ground");
    }
}

#[test]
fn the_defender_places_first_and_no_card_is_turned_until_both_have() {
    let game = start(2, &[("mission", "2"), ("side", "both")]);
    assert!(game.prompt().starts_with("The Japanese take their places"));
    let game = game.give("begin");
    assert!(game.prompt().starts_with("The Australians take their places"));
    let figures = Side::BOTH.map(|side| game.on_the_table(side).len());
    assert_eq!(game.0.scene().pile.unwrap().cards, 2 * (figures[0] + figures[1]) + 1);
    let game = game.give("begin");
    assert!(game.prompt().contains("’s card"));
    assert_eq!(game.ruling("begin"), "The battle has begun");
}

#[test]
fn a_placing_survives_a_reload_and_is_undone_freely() {
    let game = start(2, &[("mission", "2")]);
    let man = game.on_the_table(Side::Blue)[0].clone();
    assert!(!game.is_at(&man.name, (0, 4)));
    let game = game.give(&format!("{} place 0,4", man.name));
    let mut game = Playing::open(&write_save(&game.0).parse().unwrap());
    assert!(game.is_at(&man.name, (0, 4)) && game.prompt().contains("take their places"));
    game.0.undo().unwrap();
    assert_eq!((game.figure(&man.name).place, game.0.rewinds()), (man.place, 0));
}

#[test]
fn at_a_real_table_the_player_is_told_where_he_may_place_his_men() {
    let setup = Setup { mode: Mode::Umpire, ..setup(2, &[("mission", "2")]) };
    let game = Playing(Game::start(setup, MatchId(1)).unwrap());
    assert!(game.told().iter().any(|it| it.contains("within 3 hexes of the outpost")));
    assert!(game.on_the_table(Side::Blue).iter().all(|man| man.place == Place::Unmeasured));
    assert!(game.prompt().ends_with("Set the figures out, and then begin."));
    let offers = game.0.offers(&[game.on_the_table(Side::Blue)[0].id]);
    assert_eq!(Vec::from_iter(offers.iter().map(|it| it.name)), ["Begin", "Enter the result"]);
}
