//! Section 3: the search, and what the man found does.

use sandtable::internal::board::CardFace;
use sandtable::internal::games::house_clearing::pieces::{
    DISCOVERED, HIDING, PRISONER, RUNNING, SUPPRESSED, SURRENDERED,
};
use sandtable::internal::geometry::TerrainId;

use crate::playing::At::{Him, House};
use crate::playing::Playing;
use crate::scenario::{CHAPEL, COTTAGE, INN, SHED, Scenario, at, inside};

fn hale_searches(scenario: Scenario, building: TerrainId) -> Playing {
    scenario.man("Hale", inside(building)).play().give(&["Hale"], "search", House(building))
}

fn found(scenario: Scenario) -> Playing {
    hale_searches(scenario, INN).roll(&[8])
}

#[test]
fn search_table() {
    // The Cottage is small, which adds 2.
    for (total, cards) in [(7, 0), (8, 1), (9, 1), (10, 2), (11, 2), (12, 3)] {
        let game = hale_searches(Scenario::new().pile(0, 8), COTTAGE).roll(&[total - 2]);
        assert_eq!(game.last_entry().cards.len(), cards, "total {total}");
    }
}

#[test]
fn search_modifiers() {
    for (building, adds) in [(COTTAGE, 2), (INN, 0), (CHAPEL, -2)] {
        assert_eq!(hale_searches(Scenario::new(), building).total(), adds);
    }
    let team = ["Hale", "Reed", "Novak"];
    let three = || Scenario::new().men(&team, inside(INN));
    assert_eq!(three().play().give(&team, "search", House(INN)).total(), 2);
    assert_eq!(three().play().give(&team[..2], "search", House(INN)).total(), 1);
    let all_but_one_busy = Scenario::new().man("Hale", inside(INN)).who_is(SUPPRESSED);
    let game = all_but_one_busy.man("Reed", inside(INN)).who_is(SUPPRESSED);
    let game = game.man("Novak", inside(INN)).play();
    assert_eq!(game.give(&team, "search", House(INN)).total(), 1);
}

#[test]
fn a_building_allows_one_search_a_turn_and_three_in_all() {
    let mut game = Scenario::new().men(&["Hale", "Reed"], inside(INN)).play();
    for adds in [0, 2, 4] {
        game = game.give(&["Hale"], "search", House(INN));
        assert_eq!(game.total(), adds);
        game = game.roll(&[1]);
        let again = game.ruling(&["Reed"], "search", House(INN));
        assert_eq!(again, "The Inn has already been searched this turn");
        game = game.end_turn();
    }
    assert_eq!(game.ruling(&["Hale"], "search", House(INN)), "The Inn has had all its searches");
}

#[test]
fn a_man_searches_only_from_inside_and_not_as_he_goes_in() {
    let game = Scenario::new().man("Hale", at(50.0, 60.0)).play();
    assert_eq!(game.ruling(&["Hale"], "search", House(INN)), "Hale is not in the Inn");
    let game = game.give(&["Hale"], "go-to", House(INN)).roll(&[5, 5]);
    assert_eq!(game.ruling(&["Hale"], "search", House(INN)), "Hale has already acted this turn");
}

#[test]
fn the_preview_gives_the_odds_of_each_draw() {
    let game = Scenario::new().men(&["Hale", "Reed"], inside(COTTAGE)).play();
    let forecast = game.preview(&["Hale", "Reed"], "search", House(COTTAGE)).forecast.unwrap();
    let chances: Vec<_> =
        forecast.chances.iter().map(|odds| format!("{} {}", odds.name, odds.chance)).collect();
    assert_eq!(chances, ["3 cards 20%", "2 cards 20%", "1 card 20%"]);
    assert_eq!(forecast.headline, "60% to draw");
}

#[test]
fn found_table() {
    let after = |face| found(Scenario::new()).roll(&[face]);
    assert_eq!(after(1).next_roll_and_total(), ("Rifleman A goes for Hale", 3 + 2));
    for face in [2, 3] {
        assert_eq!(after(face).next_roll_and_total(), ("Rifleman A fires at Hale", 7 + 1 + 2));
        assert_eq!(after(face).roll(&[1]).next_roll(), "nothing");
    }
    assert_eq!(after(4).next_roll_and_total(), ("Hale goes for Rifleman A", 3 + 2 - 2));
    assert_eq!(after(5).next_roll_and_total(), ("Hale fires at Rifleman A", 7 + 2));
    assert_eq!(after(5).roll(&[1]).next_roll(), "Rifleman A fires back at Hale");
    assert!([6, 8].iter().all(|&face| after(face).has("Rifleman A", RUNNING)));
    assert!(after(9).has("Rifleman A", PRISONER));
}

#[test]
fn found_modifiers() {
    assert_eq!(found(Scenario::new()).next_roll_and_total(), ("Rifleman A is found by Hale", 0));
    assert_eq!(found(Scenario::new().men(&["Reed", "Novak"], inside(INN))).total(), 2);
    assert_eq!(found(Scenario::new().counted(INN, DISCOVERED, 2)).total(), 2);
    assert_eq!(found(Scenario::new().counted(INN, SURRENDERED, 1)).total(), 2);
}

#[test]
fn searchers_are_busy_for_the_roll_that_follows() {
    let game = Scenario::new().men(&["Hale", "Reed"], inside(INN)).play();
    assert_eq!(game.give(&["Hale", "Reed"], "search", House(INN)).roll(&[7]).total(), 0);
}

#[test]
fn the_second_man_found_counts_the_first_and_his_surrender() {
    let game = hale_searches(Scenario::new(), INN).roll(&[10]);
    assert_eq!(game.total(), 0);
    assert_eq!(game.roll(&[9]).next_roll_and_total(), ("Rifleman B is found by Hale", 1 + 2));
}

#[test]
fn a_man_found_tests_on_the_indoor_table_in_later_turns() {
    let game = found(Scenario::new()).roll(&[2, 1]).end_turn();
    assert_eq!((game.turn(), game.next_roll()), (3, "Rifleman A faces Hale in the Inn"));
}

#[test]
fn several_cards_are_drawn_before_a_blank_goes_back() {
    let game = hale_searches(Scenario::new().pile(2, 1), COTTAGE).roll(&[10]);
    assert_eq!(game.enemies(), 2);
}

#[test]
fn a_hidden_man_takes_the_place_of_a_searchs_first_card() {
    let hidden = Scenario::new().pile(0, 8).enemy("Kurt", inside(INN)).who_is(HIDING);
    assert!(hale_searches(hidden.clone(), INN).roll(&[7]).has("Kurt", HIDING));
    let game = hale_searches(hidden, INN).roll(&[10]);
    assert_eq!(game.last_entry().cards, [CardFace::Named("Kurt".into()), CardFace::Blank]);
    assert_eq!(game.next_roll(), "Kurt is found by Hale");
}

#[test]
fn an_entry_draw_does_not_find_a_man_who_hid_at_a_window() {
    let game = Scenario::new().pile(0, 8).enemy("Kurt", inside(INN)).who_is(HIDING);
    let game = game.man("Hale", at(50.0, 60.0)).play();
    let game = game.give(&["Hale"], "go-to", House(INN)).roll(&[4, 5, 1]);
    assert_eq!(game.last_entry().cards, [CardFace::Blank]);
}

#[test]
fn an_extra_search_finds_only_the_known_man() {
    let game = Scenario::new().searched(INN, 3).enemy("Kurt", inside(INN)).who_is(HIDING);
    let game = hale_searches(game, INN);
    assert_eq!(game.total(), 4);
    assert_eq!(game.roll(&[10]).last_entry().cards, [CardFace::Named("Kurt".into())]);
}

#[test]
fn a_searcher_is_seen_from_a_window_but_never_fires_out_of_one() {
    let game = Scenario::new().with_a_shed_by_the_inn().enemy("Kurt", inside(SHED));
    let game = hale_searches(game, INN).roll(&[1]);
    assert_eq!(game.next_roll(), "Kurt sees Hale");
    let game = game.roll(&[6, 1]);
    assert_eq!((game.next_roll(), game.times_logged("Hale fires")), ("nothing", 0));
    assert_eq!(game.ruling(&["Hale"], "fire", Him("Kurt")), "Hale has already acted this turn");
}
