//! Artillery and aircraft.

use sandtable::internal::board::{Card, Pile};

use crate::playing::{At, GERMANS, Playing};
use crate::scenario::*;

/// Able is seen, in Krip. Hidden is behind it.
fn with_card(card: Card) -> Playing {
    Scenario::without_reserves()
        .german("Anton", INFANTRY, 6.0, 2.0)
        .british("Able", INFANTRY, 6.0, 22.0)
        .british("Hidden", INFANTRY, 6.0, 28.0)
        .deck(&[card, BLANK])
        .drawing_cards()
}

#[test]
fn artillery_takes_two_throws_at_thirty_at_a_unit_that_a_friend_can_see() {
    let game = with_card(GERMAN_ARTILLERY);
    assert_eq!(game.awaiting(), (3, 'e', GERMANS));
    assert_eq!(game.ruling(&[], "strike", At::Unit("Hidden")), "No German unit can see Hidden");
    let game = game.give(&[], "strike", At::Unit("Able")).roll(&[30, 31]);
    assert_eq!((game.record("Able"), game.awaiting().0), ([4, 10, 0], 4));
}

#[test]
fn aircraft_take_three_throws_at_forty_at_any_unit() {
    let game = with_card(GERMAN_AIRCRAFT);
    // 0.4³, and 0.6³.
    let odds = game.odds(&[], "strike", At::Unit("Hidden"));
    assert_eq!(odds, ["6.40 level lost", "72.00 hurt", "21.60 no hits"]);
    let game = game.give(&[], "strike", At::Unit("Hidden")).roll(&[40, 41, 40]);
    assert_eq!((game.record("Hidden"), game.awaiting().0), ([4, 20, 0], 4));
}

#[test]
fn a_card_with_no_target_is_wasted_and_the_log_says_so() {
    let game = Scenario::without_reserves()
        .german("Anton", INFANTRY, 6.0, 2.0)
        .british("Hidden", INFANTRY, 6.0, 28.0)
        .deck(&[GERMAN_ARTILLERY, BLANK])
        .drawing_cards();
    game.assert_logged("No target for the German artillery");
    assert_eq!(game.awaiting().0, 4);
}

#[test]
fn twelve_cards_are_drawn_two_a_bound_and_then_shuffled() {
    let mut game = Scenario::new().deck(&[]).drawing_cards();
    while game.awaiting().0 < 9 {
        game = game.done();
    }
    let draws: Vec<_> = game.0.log().filter(|entry| !entry.cards.is_empty()).collect();
    let cards: Vec<_> =
        draws.iter().flat_map(|draw| &draw.cards).map(|card| card.label()).collect();
    let count = |name| cards.iter().filter(|card| *card == name).count();
    assert!(draws.iter().all(|draw| draw.cards.len() == 2));
    assert_eq!(
        ["German artillery", "German aircraft", "British artillery", "British aircraft", "Blank"]
            .map(count),
        [3, 1, 3, 1, 4]
    );

    while game.awaiting().0 < 10 {
        game = game.done();
    }
    assert_eq!(game.0.board().cards(Pile(0)).count(), 10);
}

#[test]
fn a_unit_in_contact_is_safe_from_aircraft() {
    let game = Scenario::new().british("Able", INFANTRY, 25.0, 18.0);
    let game = game.german("Puma", LIGHT_TANK, 25.0, 18.0 - DEPTH).charging("Able");
    let game = game.deck(&[GERMAN_AIRCRAFT, BLANK]).drawing_cards();
    assert!(game.ruling(&[], "strike", At::Unit("Able")).contains("is in contact"));
}
