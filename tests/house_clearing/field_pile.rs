//! The field rules' pile and clock: shares, signs, talk, the price of weapons, and the ambush.

use sandtable::internal::board::Side;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::house_clearing::pieces::{BLANK, CARDS, HIDING, PILE, SET_ASIDE};
use sandtable::internal::rulebook::{Bot, HouseRules, Next};
use serde_json::json;

use crate::playing::At::{House, Nothing};
use crate::playing::Playing;
use crate::scenario::{BARN, BUILDINGS, CHAPEL, COTTAGE, INN, Scenario, at, inside, standard};

pub fn started(seed: u64, options: &[(&str, &str)]) -> Game {
    let mut setup = standard(seed);
    setup.set("rules", "field").unwrap();
    options.iter().for_each(|(key, value)| setup.set(key, value).unwrap());
    Game::start(setup, MatchId(seed)).unwrap()
}

fn shares(game: &Game) -> Vec<i16> {
    game.board().table().buildings().map(|it| game.board().count(it, CARDS)).collect()
}

fn turns_to_dusk(game: &Game) -> i32 {
    game.scene().gauges[0].value
}

#[test]
fn the_shares_add_up_to_the_pile_from_first_to_last() {
    for seed in 0..30 {
        let mut game = started(seed, &[]);
        while game.next() != Next::Over {
            let in_the_pile = game.board().cards(PILE).count();
            assert_eq!(shares(&game).iter().sum::<i16>() as usize, in_the_pile, "seed {seed}");
            game.play_bot([Bot::Default, Bot::Random][seed as usize % 2]).unwrap();
        }
    }
}

#[test]
fn without_signs_the_pile_is_shared_evenly_and_with_them_it_is_not() {
    let spread =
        |game: &Game| shares(game).iter().max().unwrap() - shares(game).iter().min().unwrap();
    let mut uneven = 0;
    for seed in 0..20 {
        let with_signs = started(seed, &[]);
        let house_rules = HouseRules(json!({ "field": { "first_signs": 0 } }));
        let without = Setup { house_rules, ..with_signs.setup().clone() };
        assert!(spread(&Game::start(without, MatchId(1)).unwrap()) <= 1);
        assert_eq!(Playing(with_signs.clone()).times_logged("Signs of life at"), 1);
        uneven += usize::from(spread(&with_signs) > 1);
    }
    assert!(uneven > 15, "{uneven}");
}

#[test]
fn a_buildings_chance_is_that_of_a_soldier_among_its_cards() {
    let village = Scenario::new().on_a_mission("clear").pile(2, 4);
    let game = village.cards(INN, 1).cards(BARN, 2).cards(CHAPEL, 3).play();
    // One less 4/6, less 4/6 × 3/5, and less 4/6 × 3/5 × 2/4.
    let notes = [INN, BARN, CHAPEL, COTTAGE].map(|building| game.note_on(building));
    assert_eq!(notes, ["1 card 33%", "2 cards 60%", "3 cards 80%", "clear"]);
}

#[test]
fn the_chance_allows_for_a_soldier_who_may_have_been_set_aside() {
    let village = Scenario::new().on_a_mission("clear").in_doubt(40, 3);
    assert_eq!(village.cards(INN, 2).cards(BARN, 2).play().note_on(INN), "2 cards 30%");
}

#[test]
fn a_search_draws_no_more_than_the_share_and_blanks_stay_out() {
    let village = Scenario::new().on_a_mission("clear").pile(0, 5).riflemen_set_aside(1);
    let village =
        village.stored("reckoning", json!({ "unfound": 1, "likelihood": [500_000, 500_000] }));
    let game = village.cards(INN, 1).cards(BARN, 4).man("Hale", inside(INN)).play();
    let game = game.give(&["Hale"], "search", House(INN)).roll(&[10]);
    assert_eq!((game.0.board().cards(PILE).count(), game.cards_in(INN)), (4, 0));
    assert_eq!(game.note_on(INN), "clear");
    assert!(game.end_turn().ruling(&["Hale"], "search", House(INN)).starts_with("Nobody there"));
}

#[test]
fn a_building_with_no_cards_is_not_rolled_for() {
    let village = Scenario::new().on_a_mission("clear").cards(BARN, 4);
    let game = village.man("Hale", at(38.0, 60.0)).play().give(&["Hale"], "go-to", House(INN));
    assert_eq!((game.next_roll(), game.figure("Hale").place), ("nothing", inside(INN)));
}

#[test]
fn a_new_prisoner_turns_up_two_cards_of_the_fullest_building_once() {
    let village = Scenario::new().on_a_mission("clear").pile(6, 0).cards(BARN, 2).cards(CHAPEL, 4);
    let held =
        village.on_turn(4).man("Hale", inside(INN)).enemy("Kurt", inside(INN)).held_by("Hale");
    let game = held.play().end_turn();
    assert_eq!([BARN, CHAPEL].map(|it| game.cards_in(it)), [2, 2]);
    assert!(game.has("Rifleman B", HIDING) && game.figure("Rifleman C").place == inside(CHAPEL));
    assert_eq!(game.end_turn().times_logged("Kurt talks"), 1);
}

#[test]
fn each_weapon_costs_its_price_in_turns() {
    let dusk = |weapons| turns_to_dusk(&started(1, &[("weapons", weapons)]));
    let with_rifles = dusk("rifle");
    let costs = ["pistol", "smg,rifle,rifle,lmg,rifle,rifle", "sniper", "lmg,rifle"]
        .map(|it| with_rifles - dusk(it));
    assert_eq!(costs, [0, 3, 6, 6]);
    assert_eq!(dusk("lmg"), 4, "the fewest that there can be");
}

#[test]
fn hard_adds_a_third_as_many_soldiers() {
    let game = started(1, &[("difficulty", "hard")]);
    let cards = game.board().cards(PILE).chain(game.board().cards(SET_ASIDE));
    let (blanks, soldiers): (Vec<_>, Vec<_>) = cards.partition(|&card| card == BLANK);
    assert_eq!((soldiers.len(), blanks.len()), (8, 12));
}

/// Every building is entered, and one rifleman has been missed in the Barn.
fn nearly_done(mission: &str) -> Scenario {
    let village = BUILDINGS.into_iter().fold(Scenario::without_a_spare(), Scenario::entered);
    village.on_a_mission(mission).pile(1, 0).cards(BARN, 1).man("Hale", inside(INN))
}

#[test]
fn at_dusk_a_missed_enemy_fires_first_with_nothing_added() {
    let game = nearly_done("clear").man("Reed", inside(COTTAGE)).on_turn(10).play().end_turn();
    assert_eq!(game.next_roll_and_total(), ("Rifleman A fires from ambush at Hale", 7));
    let game = game.roll(&[7]);
    assert_eq!((game.health("Hale"), game.winner(), game.turn()), ("out of action", None, 11));
}

#[test]
fn night_falls_two_turns_after_the_village_is_called_clear() {
    let mut game = nearly_done("clear").play().give(&[], "call-clear", Nothing).roll(&[1]);
    assert_eq!(game.ruling(&[], "call-clear", Nothing), "That order is not in use in this game");
    while game.winner().is_none() {
        game = if game.next_roll() == "nothing" { game.end_turn() } else { game.roll(&[2]) };
    }
    assert_eq!((game.turn(), game.winner()), (2 + 2, Some(Side::Red)));
}

#[test]
fn by_dusk_there_is_no_grace_and_only_blanks_may_be_left() {
    let at_dusk = |village: Scenario| village.on_turn(10).play().end_turn();
    assert_eq!(at_dusk(nearly_done("dusk")).roll(&[1]).winner(), Some(Side::Red));
    let blank = nearly_done("dusk").in_doubt(50, 0).pile(0, 1).riflemen_set_aside(1);
    assert_eq!(at_dusk(blank).winner(), Some(Side::Blue));
}

#[test]
fn a_printed_game_has_none_of_the_new_orders() {
    let game = Scenario::new().man("Hale", at(40.0, 60.0)).play();
    for verb in ["storm", "watch", "cover", "smoke", "call-out", "pull-out"] {
        assert_eq!(
            game.ruling(&["Hale"], verb, House(INN)),
            "That order is not in use in this game"
        );
        assert!(game.0.offers(&[]).iter().all(|offer| offer.verb.0 != verb));
    }
}
