//! Drawing a squad.

use sandtable::internal::board::{Card, CardFace, Fact, Pile, Side};
use sandtable::internal::games::kokoda::pieces::{ILL, RESTING};
use sandtable::internal::rulebook::HouseRules;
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
    decks.take(2).collect()
}

fn draw<const N: usize>(game: Playing, rolls: [u8; N]) -> Playing {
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

/// The men that the dice gave a side, less one for each illness card, read from the cards' faces.
fn by_the_dice(game: &Playing, side: &str) -> usize {
    let cards = &game.entry(&format!("The {side} draw")).unwrap().cards;
    let men = cards.iter().filter(|card| matches!(card, CardFace::Of(..))).count();
    men.saturating_sub(cards.iter().filter(|card| card.label() == "Illness").count())
}

/// The two squads by the dice, and as they go out.
fn squads(scenario: Scenario, rolls: [u8; 2]) -> [[usize; 2]; 2] {
    let game = set_out(draw(scenario.play(), rolls));
    let drawn = ["Australians", "Japanese"].map(|side| by_the_dice(&game, side));
    [drawn, Side::BOTH.map(|side| game.on_the_table(side).len())]
}

/// With no blanks, the dice give just so many men.
fn without_blanks() -> Scenario {
    let mut scenario = Scenario::camp(1, "prisoner");
    scenario.setup.house_rules = HouseRules(json!({ "squad": { "blanks": 0 } }));
    scenario
}

#[test]
fn the_smaller_squad_is_topped_up_to_four_and_to_within_two_of_the_other() {
    let cases = [
        ([3, 3], [4, 4]),
        ([3, 4], [4, 4]),
        ([3, 6], [4, 6]),
        ([3, 7], [5, 7]),
        ([4, 4], [4, 4]),
        ([8, 6], [8, 6]),
        ([9, 6], [9, 7]),
        ([18, 3], [14, 12]),
    ];
    for (rolls, expected) in cases {
        assert_eq!(squads(without_blanks(), rolls)[1], expected, "{rolls:?}");
    }
    assert_eq!(squads(as_printed(without_blanks()), [3, 12])[1], [3, 12]);
}

#[test]
fn a_top_up_takes_nobody_who_is_resting_and_stops_with_the_deck() {
    let with = |men: usize| {
        (men..14).fold(without_blanks(), |camp, man| camp.marked(&format!("A{man}"), RESTING))
    };
    assert_eq!(squads(with(5), [3, 12])[1], [5, 12]);
    assert_eq!(squads(with(2), [3, 3])[1], [2, 3], "the bigger squad is left as it is");
}

#[test]
fn a_top_up_brings_no_illness_and_never_makes_a_squad_smaller() {
    let mut wiped_out = 0;
    for seed in 1..=60 {
        let rolls = [3 + seed as u8 % 16, 3 + seed as u8 % 7];
        let [[ours, theirs], fielded] = squads(Scenario::camp(9, "prisoner").seeded(seed), rolls);
        let expected = |own: usize, other: usize| own.max(4).max(other.saturating_sub(2));
        assert_eq!(fielded, [expected(ours, theirs), expected(theirs, ours)], "seed {seed}");
        wiped_out += usize::from(theirs == 0);
    }
    assert!(wiped_out > 0);
}

#[test]
fn illness_cannot_be_passed_to_a_man_who_came_as_a_top_up() {
    let scenario = Scenario::camp(3, "prisoner").rated("A1", 1);
    // A0 and A2 were drawn with one illness card, and A1 came afterwards.
    let draws =
        json!([{ "roll": 3, "cards": [0, 251, 2], "top_up": [1] }, { "roll": 3, "cards": [14] }]);
    let game = scenario.state("/phase", json!({ "drawn": ["blue", draws] })).play();
    assert!(game.ruling("A1 leave-sick").starts_with("A1 came as a top-up"));
    let game = game.give("set-out");
    assert_eq!(["A0", "A1", "A2"].map(|man| game.has(man, ILL)), [true, false, false]);
}

#[test]
fn a_squad_that_was_saved_with_more_cards_than_its_roll_goes_out_as_it_was_drawn() {
    let draws =
        json!([{ "roll": 3, "cards": [0, 250, 1, 251, 2, 3] }, { "roll": 3, "cards": [14] }]);
    let scenario =
        Scenario::camp(3, "prisoner").state("/phase", json!({ "drawn": ["blue", draws] }));
    assert_eq!(scenario.play().give("set-out").on_the_table(Side::Blue).len(), 3);
}

#[test]
fn the_briefing_says_what_resting_costs() {
    // 3d6 average 10.5 cards, of which 14 in 21 are men, or 11 in 18 with three resting.
    let game = as_printed(Scenario::camp(1, "prisoner")).play();
    assert!(game.briefing().contains("On average that sends 7.0 men against 7.0."));
    assert_eq!(game.preview("A0+A1+A2 rest").details, ["Out of the draw: expect 6.4 men, not 7.0"]);
    assert!(game.give("A0+A1+A2 rest").briefing().contains("sends 6.4 men against 7.0."));
}

#[test]
fn the_briefings_average_allows_for_illness_and_the_top_up() {
    let mut camp = Scenario::camp(5, "patrol");
    camp.setup.has_own_dice = false;
    let briefing = camp.clone().play().briefing();
    let words: Vec<f64> = briefing.trim_end_matches('.').split(' ').flat_map(str::parse).collect();
    let drawn = |seed| set_out(draw(camp.clone().seeded(seed).play(), []));
    let games: Vec<Playing> = (0..600).map(drawn).collect();
    for (side, told) in Side::BOTH.into_iter().zip(&words[words.len() - 2..]) {
        let men: usize = games.iter().map(|game| game.on_the_table(side).len()).sum();
        assert!((men as f64 / 600.0 - told).abs() < 0.2, "{men} in 600, and {briefing}");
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
