//! Results that the player enters himself: doublings, and a duel's odd tie.

use sandtable::internal::board::EntryKind;
use sandtable::internal::games::rearguard::pieces::Troop::*;
use sandtable::internal::games::rearguard::pieces::{FIGHTING, RALLIED};
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::{Change, Ruling};

use crate::playing::{At, Playing};
use crate::scenario::{Scenario, duel};

fn results(game: &Playing) -> &[String] {
    &game.0.question().expect("no roll is wanted").rulings
}

#[track_caller]
fn enter(mut game: Playing, result: &str) -> Playing {
    let position = results(&game).iter().position(|it| it == result).expect(result);
    game.0.answer(Answer::Ruled(position)).unwrap();
    game
}

fn destroyed(game: &Playing) -> [bool; 2] {
    ["Ours", "Theirs"].map(|name| game.is_destroyed(name))
}

#[test]
fn either_side_can_be_doubled_and_the_released_results_keep_their_places() {
    let game = duel(Spears, Hordes).end_turn();
    let expected = [
        ("Ours wins", [false, false]),
        ("A tie", [false, false]),
        ("Theirs wins", [false, false]),
        ("Ours doubles Theirs", [false, true]),
        ("Theirs doubles Ours", [true, false]),
    ];
    assert_eq!(results(&game), expected.map(|(result, _)| result));
    for (result, losses) in expected {
        let game = enter(game.reloaded(), result);
        assert_eq!(destroyed(&game), losses, "{result}");
        let entry = game.0.log().find(|entry| entry.kind == EntryKind::Overruling).unwrap();
        assert_eq!(entry.working, result);
    }
}

#[test]
fn it_has_the_effects_of_one_that_is_rolled() {
    let doubled = |scenario: Scenario| enter(scenario.end_turn(), "Ours doubles Theirs");
    doubled(duel(Spears, Flyers)).assert_logged("Theirs flees");
    assert!(doubled(duel(Shooters, Flyers)).is_destroyed("Theirs"));
    assert!(doubled(duel(Spears, Dragon)).is_destroyed("Theirs"));
    let backed = duel(Spears, Hordes).halted("Rear", Spears, 300.0, 315.5).end_turn();
    assert!(enter(backed, "Theirs doubles Ours").is_destroyed("Rear"));
}

#[test]
fn the_players_own_dice_double_at_exactly_twice_and_the_log_says_so() {
    let working = |game: &Playing| game.0.log().last().unwrap().working.clone();
    let fought = |dice: [u8; 2]| duel(Spears, Hordes).cards(&[]).end_turn().roll(&dice);
    let [doubled, beaten] = [[4, 2], [3, 2]].map(fought);
    assert_eq!([&doubled, &beaten].map(destroyed), [[false, true], [false; 2]]);
    assert_eq!(
        [&doubled, &beaten].map(working),
        ["Total 4 against 8, a doubling", "Total 4 against 7"]
    );
}

#[test]
fn a_tie_between_heroes_is_entered_as_odd_or_even() {
    let game = duel(Hero, Hero).end_turn();
    assert_eq!(destroyed(&enter(game.clone(), "An odd tie")), [true; 2]);
    assert!(enter(game, "An even tie").has("Ours", FIGHTING));
}

#[test]
fn a_shot_can_double_its_target_but_not_the_shooters() {
    let bows = Scenario::new().halted("Ours", Shooters, 300.0, 300.0);
    let game = bows.pursuer("Theirs", Hordes, 300.0, 194.0).end_turn();
    assert_eq!(results(&game), ["Ours wins", "A tie", "Theirs wins", "Ours doubles Theirs"]);
    assert!(!enter(game.clone(), "Ours wins").is_destroyed("Theirs"));
    assert!(enter(game, "Ours doubles Theirs").is_destroyed("Theirs"));
}

#[test]
fn a_real_table_takes_a_doubling_too() {
    let game = duel(Spears, Hordes).at_a_real_table().end_turn().say("front to front", &["Ours"]);
    let game = enter(game.say("Ours fights Theirs", &[]), "Ours doubles Theirs");
    assert!(
        game.is_destroyed("Theirs") && game.instructions().contains("Take Theirs off the table.")
    );
}

#[test]
fn a_charge_to_be_settled_by_other_rules_waits_for_its_result_even_with_the_apps_dice() {
    let scenario = Scenario::evalon_at(300.0, 400.0).pursuer("Theirs", Hordes, 300.0, 300.0);
    let scenario = scenario.halted("Other", Spears, 100.0, 300.0).faced_by("Mob", Hordes);
    let mut game = scenario.with_the_apps_dice().play();
    let charge = game.order(&["Evalon"], "charge", At::Element("Theirs"));
    assert_eq!(
        game.clone().give(&["Evalon"], "charge", At::Element("Theirs")).end_turn().next_roll(),
        "nothing"
    );

    game.0.settle(charge).unwrap();
    let game = enter(game.reloaded().end_turn().reloaded(), "Evalon doubles Theirs");
    assert_eq!((game.is_destroyed("Theirs"), game.next_roll()), (true, "nothing"));
    game.assert_logged("Other fights Mob");
}

#[test]
fn baggage_can_be_ruled_rallied() {
    let mut game = Scenario::new().fugitive("Carts", Baggage, 300.0, 300.0).play();
    game.0.overrule(Ruling { figure: game.id("Carts"), change: Change::Set(RALLIED) }).unwrap();
    assert!(game.has("Carts", RALLIED));
}
