//! At a real table.

use sandtable::internal::board::{EntryKind, Model, Side};
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::kokoda::pieces::CAUTIOUS;
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{Scenario, setup};

fn instruction(game: &Playing) -> &str {
    &game.0.log().rev().find(|entry| entry.kind == EntryKind::Instruction).unwrap().title
}

/// The bot has Sato's card.
fn with_sato_to_act(scenario: Scenario) -> Playing {
    let mut scenario = scenario.on_a_real_table();
    scenario.setup.set("side", "australians").unwrap();
    scenario.state("/phase/battle/card/man", json!(1)).play()
}

fn satos_card() -> Playing {
    let scenario = Scenario::duel((0, 2), (6, 2)).rated("Doyle", 9);
    with_sato_to_act(scenario.state("/space/attacker", json!("red")))
}

#[test]
fn an_enemy_fires_at_the_weakest_man_he_sees_after_two_questions() {
    let game = satos_card();
    let choices: Vec<&str> =
        game.0.question().unwrap().choices.iter().map(|choice| &*choice.label).collect();
    assert_eq!(choices, ["1. Doyle", "2. Kelly", "None of them"]);
    let game = game.say("Doyle").say("In jungle");
    assert_eq!(game.asks(), "Turn 3 cards: how many are a red J, Q or K?");
    let game = game.roll(&[1, 3]);
    assert_eq!(game.rating("Doyle"), 6);
    assert!(instruction(&game).starts_with("Move Sato up to 3 hexes towards the objective"));
}

#[test]
fn an_enemy_who_sees_nobody_advances_and_looks_again() {
    let game = satos_card().say("None");
    assert!(instruction(&game).starts_with("Move Sato up to 3 hexes towards the objective"));
    assert_eq!(game.asks(), "Going down this list, who is first in Sato’s sight and range?");
}

#[test]
fn the_player_names_his_pace_and_moves_the_man_himself() {
    let game = || Scenario::duel((0, 2), (6, 2)).on_a_real_table().play();
    assert!(game().give("Kelly move-cautiously").has("Kelly", CAUTIOUS));
    assert_eq!(game().give("Kelly move-fast").rating("Kelly"), 19);
}

#[test]
fn the_app_can_keep_just_the_campaign() {
    let game = Game::start(Setup { mode: Mode::Umpire, ..setup(1, &[]) }, MatchId(1)).unwrap();
    let mut game = Playing(game).give("draw-squad").give("enter-result").say("The Australians");
    let [ours, theirs] = Side::BOTH.map(|side| {
        game.on_the_table(side).iter().map(|man| man.name.to_string()).collect::<Vec<_>>()
    });
    for name in ours.iter().chain(&theirs) {
        assert!(game.asks().starts_with(&format!("{name} went in at")), "{}", game.asks());
        game = game.say(if theirs[..2].contains(name) { "0" } else { "3" });
    }
    let game = game.say(&theirs[1]);
    assert_eq!(
        game.prompt(),
        format!("Battle won: The Australians bring {} in as a prisoner.", theirs[1])
    );

    let game = game.give("return");
    assert!(game.briefing().starts_with("Week 2: the Australians at Kokoda"));
    assert!(ours.iter().all(|name| game.rating(name) == 3));
}

#[test]
fn an_enemy_passes_over_a_tank_that_he_cannot_harm() {
    let scenario =
        Scenario::duel((0, 2), (6, 2)).rated("Doyle", 9).model("Doyle", Model::LIGHT_TANK);
    let game =
        with_sato_to_act(scenario).say("Doyle").say("In the open").say("Kelly").say("In the open");
    assert_eq!(game.roll(&[0]).rating("Kelly"), 19);
}

#[test]
fn a_defender_waits_until_a_comrade_falls_and_then_looks_to_the_objective() {
    let moves =
        |scenario: Scenario| with_sato_to_act(scenario).say("None").entry("Sato moves").is_some();
    assert!(!moves(Scenario::duel((0, 2), (6, 2))));
    assert!(moves(Scenario::duel((0, 2), (6, 2)).fallen("Mori")));
}
