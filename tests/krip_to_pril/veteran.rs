//! The veteran and the recruit, the judging of orders, and the danger of a move.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::rulebook::{Bot, Order, Target};
use serde_json::json;

use crate::playing::{At, Playing};
use crate::scenario::*;

fn order_of(bot: Bot, game: &Playing) -> Order {
    game.0.suggest(bot).unwrap()
}

fn danger(game: &Playing, units: &[&str], x: f64, y: f64) -> String {
    game.preview(units, "move", At::Spot(x, y)).danger.unwrap().to_string()
}

#[test]
fn the_danger_of_a_move_is_the_chance_of_a_hit_where_it_ends() {
    let alone = Scenario::without_reserves()
        .german("Anton", INFANTRY, 25.0, 6.0)
        .german("Berta", INFANTRY, 15.0, 2.0)
        .british("Able", INFANTRY, 25.0, 25.0);
    let game = alone.clone().in_phase("general-move");
    assert_eq!(danger(&game, &["Anton"], 25.0, 7.0), "Safe: no enemy has a shot there");
    // Two throws at 60 − 10 for the range: 1 − 0.5².
    let at_long_range = "High risk: 75% to be hit if Able fires";
    assert_eq!(danger(&game, &["Anton"], 25.0, 11.0), at_long_range);
    assert_eq!(danger(&game, &["Anton", "Berta"], 25.0, 11.0), at_long_range);

    // And two more at 70 − 10: 1 − 0.5² × 0.4².
    let game = alone.british("Stuart", LIGHT_TANK, 30.0, 25.0).in_phase("general-move");
    assert_eq!(danger(&game, &["Anton"], 25.0, 11.0), "High risk: 96% to be hit if 2 enemies fire");
}

#[test]
fn cover_and_armour_lessen_the_danger() {
    let game = Scenario::without_reserves().german("Puma", LIGHT_TANK, 6.0, 12.0);
    let game = game.british("Able", INFANTRY, 6.0, 30.0).in_phase("general-move");
    // In Krip: 60 − 10 − 20 − 20, and so 1 − 0.9².
    assert_eq!(danger(&game, &["Puma"], 6.0, 16.0), "Risky: 19% to be hit if Able fires");
}

#[test]
fn a_real_table_shows_no_danger() {
    let game = Scenario::new().at_a_real_table().in_phase("general-move");
    assert_eq!(game.preview(&["Reserve 1"], "move", At::Nothing).danger, None);
}

#[test]
fn the_deck_is_dealt_from_the_cards_that_have_not_been_drawn() {
    // A deck of three, drawn two at a time. An air strike cannot miss, and would end the battle.
    let support = json!({ "blanks": 1, "artillery": { "cards": 0 }, "aircraft": { "hit": 100 } });
    let battle = Scenario::without_reserves()
        .house_rules(json!({ "support": support }))
        .german("Anton", INFANTRY, 25.0, 2.0)
        .worn_to(1, 0)
        .british("Able", INFANTRY, 54.0, 19.0)
        .worn_to(1, 0)
        .deck(&[BLANK, GERMAN_AIRCRAFT, BRITISH_AIRCRAFT]);
    let mut game = battle.drawing_cards();
    let is_drawn = |name| game.0.log().flat_map(|it| &it.cards).any(|card| card.label() == name);
    let strikes = ["German aircraft", "British aircraft"].map(is_drawn);
    assert!(strikes[0] != strikes[1], "this seed leaves one strike in the deck");
    while game.awaiting().0 == 3 {
        game = game.done();
    }
    // The last card is the other side's strike, and it is the British who are to move.
    assert_eq!(game.0.judge(None).unwrap().chance, f64::from(strikes[0]));
}

#[test]
fn holding_fire_on_a_last_level_that_would_win_the_battle_is_faulted() {
    let game = Scenario::without_reserves()
        .german("Tiger", HEAVY_TANK, 25.0, 10.0)
        .worn_to(1, 0)
        .british("Churchill", HEAVY_TANK, 25.0, 20.0)
        .worn_to(1, 20)
        .choosing_units();
    let (pass, shot) = (
        game.order(&[], "done", At::Nothing),
        game.order(&["Tiger"], "fire", At::Unit("Churchill")),
    );
    let mistake = game.0.judge(Some(&pass)).unwrap().mistake.unwrap();
    assert!(mistake.better.is_like(&shot) && mistake.cost > 0.1, "{mistake:?}");

    // 1 − 0.2² that the shot wins at once.
    let judgement = game.0.judge(Some(&shot)).unwrap();
    assert!(judgement.mistake.is_none() && judgement.chance > 0.85, "{judgement:?}");
}

#[test]
fn the_veteran_takes_a_worn_unit_out_of_range_before_the_return_fire() {
    let game = Scenario::without_reserves().german("Tiger", HEAVY_TANK, 25.0, 4.0);
    let game = game.british("Able", INFANTRY, 25.0, 29.0).worn_to(1, 0);
    let game = game.on_bound(4).in_phase("general-move");
    let order = order_of(Bot::Veteran, &game);
    assert_eq!(order.reason, "to get out of the line of fire");
    assert!(game.0.preview(&order).unwrap().danger.unwrap().chance.is_nil());
}

#[test]
fn the_veteran_wastes_no_shot_on_a_unit_that_its_markers_will_finish() {
    let game = Scenario::new()
        .german("Tiger", HEAVY_TANK, 25.0, 6.0)
        .british("Doomed", INFANTRY, 22.0, 16.0)
        .worn_to(1, 25)
        .with_markers(2)
        .british("Fresh", INFANTRY, 28.0, 16.0);
    let game = game.on_bound(4).in_phase("return-fire");
    assert_eq!(order_of(Bot::Veteran, &game).target, Target::Figure(game.id("Fresh")));
}

#[test]
fn the_recruit_fires_at_the_nearest_unit_and_not_at_the_one_that_he_could_finish() {
    let game = Scenario::new()
        .german("Tiger", HEAVY_TANK, 25.0, 6.0)
        .british("Near", INFANTRY, 25.0, 15.0)
        .british("Worn", INFANTRY, 29.0, 18.0)
        .worn_to(1, 20)
        .choosing_units();
    let targets = [Bot::Recruit, Bot::Default].map(|bot| order_of(bot, &game).target);
    assert_eq!(targets, ["Near", "Worn"].map(|name| Target::Figure(game.id(name))));
}

#[test]
fn the_recruits_tank_leaves_its_wood_to_get_at_the_enemy() {
    let game = Scenario::without_reserves().german("Tiger", HEAVY_TANK, 22.0, 30.0);
    let mut game = game.british("Stuart", LIGHT_TANK, 40.0, 30.0).in_phase("vehicles");
    game.0.play_bot(Bot::Recruit).unwrap();
    assert_eq!(game.place("Stuart"), (35.0, 30.0));
}

#[test]
fn the_log_gives_his_reason_for_a_move() {
    let mut game = Game::start(standard(2, &[]), MatchId(1)).unwrap();
    let order = game.suggest(Bot::Veteran).unwrap();
    assert!(matches!(order.target, Target::Ground(_)) && !order.reason.is_empty());
    game.play(order.clone()).unwrap();
    assert_eq!(game.log().last().unwrap().result, order.reason);
}
