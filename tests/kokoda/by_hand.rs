//! Each choice, reached as a player reaches it: by drag, tap and card.

use sandtable::internal::board::Place;
use sandtable::internal::games::kokoda::pieces::RESTING;
use serde_json::json;

use crate::player::*;
use crate::scenario::{Scenario, hex};

const BATTLE: &str = "kokoda?seed=2&mission=2";

fn at_the_screen(scenario: Scenario) -> Player {
    let player = Player::of(BATTLE);
    Player { ui: Interaction::new(scenario.play().0, player.ui.tastes()), ..player }
}

fn cards(player: &Player) -> Vec<String> {
    player.ui.cards().iter().map(|card| card.preview.button.clone()).collect()
}

#[test]
fn men_are_placed_by_drag_or_by_tap_and_one_tap_begins() {
    let placing =
        Scenario::duel((0, 4), (13, 3)).state("/phase/battle", json!({ "placing": "blue" }));
    let mut player = at_the_screen(placing);
    let (first, second) = (player.man(0), player.man(1));
    let [north, south] = [(0, 0), (0, 6)].map(|at| hex(at).centre());
    let places = |player: &Player| [first, second].map(|man| player.ui.game().board()[man].place);

    player.carry(first, north).input(Input::Drop);
    let his_spot = player.spot(second);
    player.tap(finger(his_spot)).tap(finger(south)).tap(finger(south));
    assert_eq!(places(&player), [north, south].map(Place::At));
    player.carry(first, south).input(Input::Drop);
    assert_eq!(places(&player), [south, north].map(Place::At));

    player.carry(first, hex((3, 3)).centre()).input(Input::Drop);
    assert_eq!(player.ui.notice(), Some("Attackers start along the west edge."));

    let mut player = Player::of(BATTLE);
    assert_eq!(player.ui.orders().end_turn.as_ref().unwrap().preview.button, "Begin");
    assert!(player.press("e").ui.scene().active.is_some());
}

#[test]
fn the_dock_offers_autopilot_only_for_a_man_whose_card_is_not_up() {
    let (mut with_a_shot, mut without) = (0, 0);
    Player::of(BATTLE).play_through(60, |player| {
        assert!(player.ui.cards().iter().all(|card| card.kind != OfferKind::Standing));
        *if player.ui.cards().is_empty() { &mut without } else { &mut with_a_shot } += 1;
    });
    assert!(with_a_shot > 5 && without > 5);

    let mut player = at_the_screen(Scenario::duel((0, 2), (6, 2)));
    let listed = all_orders(player.ui.game(), player.ui.orders()).legal;
    assert!(listed.iter().any(|order| order.preview.button == "Kelly: advance"));
    player.tap(finger(hex((0, 9)).centre()));
    assert_eq!(cards(&player), ["Doyle: advance", "Doyle: hold and fire"]);
}

#[test]
fn the_first_card_at_a_briefing_rests_the_men_whom_the_bot_would() {
    let mut player = at_the_screen(Scenario::camp(2, "outpost").rated("A3", 1).rated("A5", 2));
    assert_eq!(cards(&player), ["Rest A3 and A5"]);
    assert!(player.press("f").ui.game().board().has(FigureId(3), RESTING));
    assert_eq!(cards(&player), [""; 0]);
}

#[test]
fn a_decided_campaign_is_ended_by_the_first_card_and_a_confirmation() {
    let mut player = at_the_screen(Scenario::camp(12, "crossing").rated("A3", 1));
    assert_eq!(cards(&player), ["End the campaign"]);
    let Some(Sheet::Confirmation(ending)) = player.press("f").ui.sheet() else { panic!() };
    let order = ending.order.clone();
    assert!(player.send(Event::Give(order)).ui.shows_the_result());
}
