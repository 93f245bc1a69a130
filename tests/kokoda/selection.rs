//! Drawing a squad.

use sandtable::internal::board::{Card, CardFace, Fact, Pile, Side};
use sandtable::internal::games::kokoda::pieces::ILL;
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::Scenario;

/// The men, blanks and illness cards in each deck, once both sides have rolled.
fn decks(game: &Playing) -> Vec<[usize; 3]> {
    let count = |cards: &[Card]| {
        [0..=99, 250..=250, 251..=251]
            .map(|kind| cards.iter().filter(|card| kind.contains(&card.0)).count())
    };
    let decks = game.0.facts().filter_map(|fact| match fact {
        Fact::Stacked(Pile(1), cards) => Some(count(cards)),
        _ => None,
    });
    decks.collect()
}

fn draw(game: Playing, rolls: [u8; 2]) -> Playing {
    game.give("draw-squad").give("draw-squad").roll(&rolls)
}

fn set_out(game: Playing) -> Playing {
    game.give("set-out").give("set-out")
}

fn as_printed(scenario: Scenario) -> Scenario {
    scenario.state("/terms/as_printed", json!(true))
}

#[test]
fn the_articles_example() {
    // Mission 1 is won, and the machine gun, down to 4, is rested for the attack on the outpost.
    let week_two =
        Scenario::camp(2, "outpost").state("/last_winner", json!("blue")).rated("A12", 4);
    let drawn = |seed| draw(week_two.clone().seeded(seed).play().give("A12 rest"), [15, 10]);
    assert_eq!(decks(&drawn(1)), [[13, 5, 0], [14, 8, 0]]);

    // Of the 15 cards turned, 4 are blanks and one is the mortar.
    let is_his_draw = |game: &Playing| {
        let cards = &game.entry("The Australians draw").unwrap().cards;
        assert_eq!(cards.len(), 15);
        cards.iter().filter(|card| **card == CardFace::Blank).count() == 4
            && cards.contains(&CardFace::Of(Side::Blue, "A13".into()))
    };
    let game = set_out((1..50).map(drawn).find(is_his_draw).unwrap());
    let squad: Vec<&str> = game.on_the_table(Side::Blue).iter().map(|man| &*man.name).collect();
    assert_eq!(squad.len(), 11);
    assert!(squad.contains(&"A13") && !squad.contains(&"A12"));
}

#[test]
fn each_mission_changes_the_blanks_as_printed() {
    let printed = [
        ("prisoner", [7, 7]),
        ("outpost", [6, 8]),
        ("crossing", [7, 7]),
        ("patrol", [7, 9]),
        ("headquarters", [9, 7]),
    ];
    for (mission, [attacker, defender]) in printed {
        let game = draw(Scenario::camp(1, mission).play(), [10, 10]);
        assert_eq!(decks(&game), [[14, attacker, 0], [14, defender, 0]], "{mission}");
    }
}

#[test]
fn only_the_last_winner_loses_a_blank() {
    let scenario = Scenario::camp(2, "crossing")
        .state("/last_winner", json!("red"))
        .state("/wins", json!([3, 4]));
    assert_eq!(decks(&draw(scenario.play(), [10, 10])), [[14, 7, 0], [14, 6, 0]]);
}

#[test]
fn four_illness_cards_join_in_week_three_and_no_more_after() {
    for (week, cards) in [(2, 0), (3, 4), (4, 4), (13, 4)] {
        assert_eq!(
            decks(&draw(Scenario::camp(week, "prisoner").play(), [10, 10]))[0],
            [14, 7, cards]
        );
    }
}

#[test]
fn a_side_draws_on_to_eight_unless_squads_are_as_printed() {
    for (seed, week) in [(1, 1), (2, 1), (3, 3), (4, 3)] {
        let scenario = Scenario::camp(week, "prisoner").seeded(seed);
        let game = set_out(draw(scenario.clone().play(), [3, 3]));
        assert_eq!(Side::BOTH.map(|side| game.on_the_table(side).len()), [8, 8]);
        let game = draw(as_printed(scenario).play(), [3, 3]);
        assert_eq!(game.entry("The Australians draw").unwrap().cards.len(), 3);
    }
}

#[test]
fn each_illness_card_takes_the_man_that_the_player_names() {
    let drawn = |seed| {
        draw(as_printed(Scenario::camp(3, "prisoner")).seeded(seed).play(), [12, 12])
            .give("set-out")
    };
    let cards = |game: &Playing| -> Vec<String> {
        game.entry("The Australians draw").unwrap().cards.iter().map(CardFace::label).collect()
    };
    let has_one =
        |game: &Playing| cards(game).iter().filter(|card| *card == "Illness").count() == 1;
    let game = (1..50).map(drawn).find(has_one).unwrap();
    let men: Vec<String> = cards(&game).into_iter().filter(|card| card.starts_with('A')).collect();

    let game = game.give(&format!("{} leave-sick", men[2]));
    assert_eq!(game.ruling(&format!("{} leave-sick", men[0])), "No illness card is left");
    let game = game.give("set-out");
    assert!(game.has(&men[2], ILL));
    assert_eq!(game.on_the_table(Side::Blue).len(), men.len() - 1);
}

#[test]
fn an_empty_squad_forfeits_and_of_two_the_defender_wins() {
    let without = |letters: &[char]| {
        let names = letters
            .iter()
            .flat_map(|letter| (0..14).map(move |number| format!("{letter}{number}")));
        let scenario =
            names.fold(Scenario::camp(1, "prisoner"), |scenario, name| scenario.rated(&name, 0));
        set_out(draw(scenario.play(), [10, 10])).prompt()
    };
    assert_eq!(without(&['J']), "Battle won: The Japanese have nobody to send.");
    assert_eq!(without(&['A']), "Battle lost: The Australians have nobody to send.");
    assert_eq!(without(&['A', 'J']), "Battle lost: The Australians have nobody to send.");
}
