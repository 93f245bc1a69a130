//! At a real table, with the full umpire.

use sandtable::internal::board::{Model, Side};
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::kokoda::pieces::{CARRYING, CAUTIOUS};
use sandtable::internal::referee::Answer;
use serde_json::json;

use crate::playing::Playing;
use crate::scenario::{Scenario, setup};

const ADVANCE: &str = "Move Sato up to 3 hexes towards the outpost, unless he is on it. Of two hexes as good, he takes cover.";
const RELAY: &str = "Clear the table, and lay it out afresh from the Table plan in the menu.";

fn with_sato_to_act(scenario: Scenario) -> Playing {
    scenario.on_a_real_table().with_sato_to_act().play()
}

fn umpired(options: &[(&str, &str)]) -> Playing {
    let setup = Setup { mode: Mode::Umpire, ..setup(1, options) };
    Playing(Game::start(setup, MatchId(1)).unwrap())
}

fn satos_card() -> Playing {
    let scenario = Scenario::duel((0, 2), (6, 2)).rated("Doyle", 9);
    with_sato_to_act(scenario.state("/space/attacker", json!("red")))
}

#[test]
fn an_enemy_fires_at_the_weakest_man_he_sees_after_two_questions() {
    let game = satos_card();
    assert_eq!(game.choices(), ["1. Doyle", "2. Kelly", "None of them"]);
    let game = game.say("Doyle").say("In jungle");
    assert_eq!(game.asks(), "Turn 3 cards: how many are a red J, Q or K?");
    let game = game.roll(&[1, 3]);
    assert_eq!(game.rating("Doyle"), 6);
    assert_eq!(game.told(), [ADVANCE]);
}

#[test]
fn an_enemy_who_sees_nobody_advances_and_looks_again() {
    let game = satos_card().say("None");
    assert_eq!(game.told(), [ADVANCE]);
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
    let mut game = umpired(&[]).give("draw-squad").give("enter-result").say("The Australians");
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

#[test]
fn his_own_move_is_told_once_and_taken_back_by_undo() {
    let game = Scenario::duel((0, 2), (6, 2)).on_a_real_table().play().give("Kelly move");
    assert_eq!((game.asks(), game.told()), ("At what pace will Kelly move?", vec![]));
    let mut game = game.say("fast");
    assert_eq!(game.told(), ["Move Kelly up to 4 hexes."]);
    game.0.undo().unwrap();
    assert_eq!(game.told(), ["Put Kelly back as before the move up to 4 hexes."]);
}

#[test]
fn a_shot_is_one_screen_and_its_victim_is_laid_down() {
    let scenario = Scenario::duel((0, 2), (6, 2)).rated("Sato", 1).on_a_real_table();
    let game = scenario.play().give("Kelly fire Sato");
    let asks = |choice| game.form(&[("Target", choice)]).question().map(|it| it.title.clone());
    assert_eq!(asks("In the open").unwrap(), "Turn 3 cards: how many are J, Q or K?");
    assert_eq!(asks("In jungle").unwrap(), "Turn 3 cards: how many are a red J, Q or K?");
    assert_eq!(asks("Out of sight"), None);
    let mut game = game.submit(&[], Answer::Face(0));
    assert_eq!(game.told(), ["Lay Sato down."]);
    game.0.undo().unwrap();
    assert_eq!(game.told(), ["Stand Sato up again."]);
}

#[test]
fn a_prisoner_goes_with_his_escort() {
    let scenario = Scenario::raid().state("/space/attacker", json!("red")).fallen("Doyle");
    let scenario =
        scenario.marked("Sato", CARRYING).state("/phase/battle/escorts", json!([[1, 2]]));
    let game = with_sato_to_act(scenario);
    let escort = "Move Sato up to 3 hexes towards the west edge, with the prisoner. Of two hexes as good, he takes cover.";
    assert_eq!(game.told(), [escort, "Move Doyle along with Sato."]);
    assert_eq!(game.asks(), "Has Sato reached the west edge?");
}

#[test]
fn a_tank_is_told_to_keep_to_the_road() {
    let scenario = Scenario::duel((0, 2), (6, 2)).model("Sato", Model::LIGHT_TANK);
    let game = with_sato_to_act(scenario.state("/space/attacker", json!("red"))).say("None");
    let told = "Move Sato up to 2 hexes towards the outpost, unless he is on it. It keeps out of jungle, huts and river.";
    assert_eq!(game.told(), [told]);
}

#[test]
fn every_mission_and_seating_has_its_set_up_told() {
    for mission in ["1", "2", "3", "4", "5"] {
        for side in ["australians", "japanese", "both"] {
            let mut game = umpired(&[("mission", mission), ("side", side), ("vehicles", "on")]);
            while game.on_the_table(Side::Blue).is_empty() {
                game = game.give("set-out");
            }
            let told = game.told();
            assert_eq!(told[0], "Lay out the jungle from the Table plan in the menu.");
            let (attackers, edge) =
                if side == "japanese" { (Side::Red, "east") } else { (Side::Blue, "west") };
            for man in Side::BOTH.into_iter().flat_map(|side| game.on_the_table(side)) {
                let his = told.iter().find(|it| it.contains(&format!(" {}", man.name))).unwrap();
                let spot =
                    if man.side == attackers { "in the 2 columns" } else { "within 3 hexes" };
                assert!(his.contains(spot) && his.contains(&format!("the {edge} edge")), "{his}");
            }
        }
    }
}

#[test]
fn a_new_week_relays_the_table_in_one_sentence_and_undo_brings_the_old_one_back() {
    let scenario = Scenario::duel((0, 2), (6, 2)).fallen("Sato").won_by("blue");
    let mut scenario = scenario.on_a_real_table();
    scenario.setup.has_own_dice = false;
    let mut game = scenario.play().give("return");
    assert_eq!(game.told(), [RELAY]);
    game.0.undo().unwrap();
    let back = "Put Kelly, Sato, Doyle and Mori back as before.";
    assert_eq!(game.told(), [RELAY, back, "Lay Sato down."]);
}
