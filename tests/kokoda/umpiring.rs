//! At a real table.

use sandtable::internal::record::{Game, MatchId, Mode, Setup};
use sandtable::internal::table::{EntryKind, Marker, Side};
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{Scenario, setup};

fn instruction(game: &Playing) -> &str {
    &game.0.log().rev().find(|entry| entry.kind == EntryKind::Instruction).unwrap().title
}

/// The Japanese attack, and the bot has Sato's card.
fn satos_card() -> Playing {
    let mut scenario = Scenario::duel((0, 2), (6, 2)).rated("Doyle", 9).on_a_real_table();
    scenario.setup.set("side", "australians").unwrap();
    scenario.state("/space/attacker", json!("red")).state("/phase/battle/card/man", json!(1)).play()
}

#[test]
fn an_enemy_fires_at_the_weakest_man_he_sees_after_two_questions() {
    let game = satos_card();
    let choices: Vec<&str> =
        game.0.question().unwrap().choices.iter().map(|choice| &*choice.label).collect();
    assert_eq!(choices, ["Doyle", "Kelly", "None of them"]);
    let game = game.say("Doyle").say("In jungle");
    assert_eq!(game.asks(), "Turn 3 cards: how many are a red J, Q or K?");
    let game = game.roll(&[1, 3]);
    assert_eq!(game.rating("Doyle"), 6);
    assert!(instruction(&game).starts_with("Move Sato up to 2 hexes towards the objective"));
}

#[test]
fn an_enemy_who_sees_nobody_advances_and_looks_again() {
    let game = satos_card().say("None");
    assert!(instruction(&game).starts_with("Move Sato up to 3 hexes towards the objective"));
    assert_eq!(game.asks(), "Who is the first of these in Sato’s sight and range?");
}

#[test]
fn the_player_names_his_pace_and_moves_the_man_himself() {
    let game = || Scenario::duel((0, 2), (6, 2)).on_a_real_table().play();
    assert!(game().give("Kelly move-cautiously").has("Kelly", Marker::Cautious));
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
    assert!(game.briefing().starts_with("Week 2: Kokoda"));
    assert!(ours.iter().all(|name| game.rating(name) == 3));
}
