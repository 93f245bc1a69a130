//! The activation deck, and standing orders.

use sandtable::internal::board::{Card, Fact, Pile, Side};
use sandtable::internal::games::kokoda::pieces::HOLDING;
use serde_json::json;

use crate::scenario::{STOP, Scenario, start};

#[test]
fn every_turn_begins_with_two_cards_for_each_man_standing_and_a_stop() {
    let game = start(3, &[("mission", "4")]).until(|_| false).0;
    let (mut board, mut turns) = (game.starting_board().clone(), 0);
    for fact in game.facts() {
        board.apply(fact).unwrap();
        if matches!(fact, Fact::TurnBegan(_)) {
            let standing = board
                .figures()
                .iter()
                .filter(|man| !man.removed && board.position(man.id.into()).is_some());
            let expected: Vec<Card> =
                standing.flat_map(|man| [Card(man.id.0 as u8); 2]).chain([STOP]).collect();
            assert_eq!(board.cards(Pile(0)).collect::<Vec<_>>(), expected);
            turns += 1;
        }
    }
    assert!(turns > 4 && board.figures().iter().any(|man| man.removed));
}

#[test]
fn the_chance_of_a_stop_is_one_in_the_cards_left() {
    let game = Scenario::duel((0, 2), (6, 2)).cards("Doyle", 2).cards("Sato", 1).play();
    let deck = game.0.scene().pile.unwrap();
    assert_eq!((deck.cards, deck.lines[0].as_str()), (4, "25% that STOP is next"));
}

#[test]
fn stop_ends_the_turn_even_as_its_first_card() {
    let is_first = |seed| {
        let game = start(seed, &[("mission", "2"), ("side", "both")]).give("begin").give("begin");
        let first = game.0.facts().find(|fact| matches!(fact, Fact::Drew(Pile(0), _)));
        (first == Some(&Fact::Drew(Pile(0), vec![STOP]))).then_some(game.0.board().turn())
    };
    assert!((0..300).find_map(is_first).unwrap() >= 2);
}

fn with_kelly_to_come_again() -> Scenario {
    Scenario::duel((0, 2), (6, 2)).state("/phase/battle/turned", json!([0, 2]))
}

#[test]
fn a_man_told_to_hold_fires_from_where_he_stands() {
    let game = with_kelly_to_come_again().play().give("Kelly hold");
    assert!(game.asks().starts_with("Turn 3 cards"));
    let game = game.roll(&[0]);
    assert!(game.is_at("Kelly", (0, 2)) && game.has("Kelly", HOLDING));
    assert!(game.entry("Kelly fires at").is_some());
}

#[test]
fn a_standing_order_lasts_until_he_is_hit_or_spent() {
    for (rating, faces, lasts) in
        [(20, &[0][..], true), (20, &[1, 2], false), (7, &[0], true), (6, &[0], false)]
    {
        let scenario =
            Scenario::duel((0, 2), (6, 2)).rated("Kelly", rating).marked("Kelly", HOLDING);
        let scenario = scenario.state("/phase/battle/card/man", json!(1));
        let game = scenario.state("/phase/battle/standing_orders", json!([[0, "hold"]])).play();
        assert_eq!(game.give("Sato fire Kelly").roll(faces).has("Kelly", HOLDING), lasts);
    }
}

#[test]
fn men_told_to_advance_close_on_the_objective_unasked() {
    let game = start(2, &[("mission", "2")]).give("begin");
    let names: Vec<&str> = game.on_the_table(Side::Blue).iter().map(|man| &*man.name).collect();
    let order = format!("{} advance", names.join("+"));
    let game = game.give(&order);
    assert_eq!(game.0.orders_given(), 2);
    assert!(
        game.0.log().filter(|entry| entry.title.ends_with("towards the objective")).count() > 3
    );
}

#[test]
fn the_bot_finishes_one_battle_and_hands_back() {
    let game = start(2, &[]).give("draw-squad").give("set-out").give("begin").give("hand-over");
    assert!(game.prompt().starts_with("Battle "), "{}", game.prompt());
    let game = game.give("return").give("draw-squad").give("set-out").give("begin");
    assert!(game.prompt().contains("’s card"), "{}", game.prompt());
}
