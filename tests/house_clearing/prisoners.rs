//! Prisoners and their guards.

use sandtable::internal::games::house_clearing::pieces::{
    GUARDING, HIDING, NEUTRALIZED, PRISONER, RUNNING, SURRENDERED,
};
use sandtable::internal::rulebook::{Bot, Target};

use crate::playing::At::{Him, House, Nothing, Spot};
use crate::playing::Playing;
use crate::scenario::{BARN, CHAPEL, COTTAGE, INN, Scenario, at, inside};

fn with_prisoners(scenario: Scenario, names: &[&str]) -> Scenario {
    names.iter().fold(scenario, |game, name| game.enemy(name, inside(INN)).who_is(PRISONER))
}

/// Hale is the best shot, and Reed the poorest.
fn three_men() -> Scenario {
    let game = Scenario::new().man("Hale", inside(INN)).armed("lmg", "bayonet");
    game.man("Reed", inside(INN)).armed("pistol", "pistol").man("Novak", inside(INN))
}

fn guards(game: &Playing) -> Vec<&str> {
    let figures = game.0.board().figures().iter();
    figures.map(|figure| &*figure.name).filter(|name| game.has(name, GUARDING)).collect()
}

#[test]
fn one_guard_holds_two_and_the_poorest_shots_are_posted_first() {
    let posted = |names| with_prisoners(three_men(), names).play().end_turn();
    assert_eq!(guards(&posted(&["Kurt", "Otto"])), ["Reed"]);
    assert_eq!(guards(&posted(&["Kurt", "Otto", "Hans"])), ["Reed", "Novak"]);
}

#[test]
fn a_guard_neither_searches_nor_fires() {
    let game =
        three_men().enemy("Kurt", inside(INN)).held_by("Reed").enemy("Otto", at(45.0, 60.0)).play();
    assert_eq!(game.ruling(&["Reed"], "search", House(INN)), "Reed is guarding prisoners");
    assert_eq!(game.ruling(&["Reed"], "fire", Him("Otto")), "Reed is guarding prisoners");
    assert!(game.ruling(&["Hale"], "assault", Him("Kurt")).contains("may not be harmed"));
}

#[test]
fn another_man_can_take_over_and_stays_on_guard() {
    let game = three_men().enemy("Kurt", inside(INN)).held_by("Reed").play();
    let game = game.give(&["Hale"], "guard", Nothing);
    assert_eq!(game.ruling(&["Reed"], "search", House(INN)), "allowed");
    assert_eq!(guards(&game.end_turn()), ["Hale"]);
}

#[test]
fn a_guard_marches_his_prisoners_10_cm_a_turn() {
    let game = Scenario::new().man("Hale", at(20.0, 100.0));
    let game = game.enemy("Kurt", at(17.0, 100.0)).held_by("Hale").play();
    assert!(game.ruling(&["Hale"], "move", Spot(30.01, 100.0)).starts_with("Too far"));
    let game = game.give(&["Hale"], "move", Spot(30.0, 100.0)).end_turn();
    assert!((2.6..4.0).contains(&game.distance_from("Kurt", 30.0, 100.0)));
    assert!(game.has("Kurt", PRISONER));
}

#[test]
fn a_group_leaves_a_guard_behind_unless_someone_is_staying() {
    let game = with_prisoners(three_men(), &["Kurt"]).play();
    let all = ["Hale", "Reed", "Novak"];
    let details = game.preview(&all, "go-to", House(BARN)).details;
    assert!(details.contains(&"Reed will stay on guard".into()), "{details:?}");
    assert_eq!(game.clone().give(&all, "go-to", House(BARN)).figure("Reed").place, inside(INN));

    let game = game.give(&all[1..], "go-to", House(BARN));
    assert_ne!(game.figure("Reed").place, inside(INN));
    assert_eq!(guards(&game.end_turn()), ["Hale"]);
}

#[test]
fn an_unguarded_prisoner_hides_again() {
    let game = with_prisoners(Scenario::new().man("Hale", inside(INN)), &["Kurt"]);
    let game = game.counted(INN, SURRENDERED, 1).play();
    let warning = &game.preview(&["Hale"], "move", Spot(50.0, 60.0)).details[0];
    assert_eq!(warning, "This leaves a prisoner unguarded");
    let game = game.give(&["Hale"], "move", Spot(50.0, 60.0)).roll(&[5]).end_turn();
    assert!(game.has("Kurt", HIDING) && !game.has("Kurt", PRISONER));
    assert_eq!(game.0.board().count(INN, SURRENDERED), 0);
}

#[test]
fn a_neutralized_guard_loses_his_prisoner_who_runs_if_in_the_open() {
    let game = Scenario::new().man("Hale", at(20.0, 100.0)).who_is(NEUTRALIZED);
    let game = game.enemy("Kurt", at(17.0, 100.0)).held_by("Hale").play().end_turn();
    game.assert_logged("Kurt runs for the Inn");
}

/// Hale holds Otto in the Cottage, and Reed holds Kurt in the Inn.
fn two_guards() -> Scenario {
    let game = Scenario::without_a_spare().man("Hale", inside(COTTAGE)).armed("lmg", "bayonet");
    let game = game.enemy("Otto", inside(COTTAGE)).held_by("Hale").man("Reed", inside(INN));
    game.enemy("Kurt", inside(INN)).held_by("Reed")
}

/// Every roll is a 5, which draws no card out of doors or in a doorway.
fn quietly(mut game: Playing) -> Playing {
    while game.0.question().is_some() {
        game = game.roll(&[5]);
    }
    game
}

#[test]
fn a_squad_of_guards_is_no_ending_and_nobody_is_moved_for_it() {
    for scenario in [two_guards(), two_guards().enemy("Hans", inside(INN)).held_by("Reed")] {
        let game = scenario.play().end_turn();
        assert_eq!((game.winner(), game.turn(), guards(&game)), (None, 3, vec!["Hale", "Reed"]));
        assert_eq!(game.figure("Otto").place, inside(COTTAGE));
        assert_eq!(game.flags("Hale"), [true, true]);
    }
}

#[test]
fn guards_march_to_meet_and_one_is_freed() {
    let game = two_guards().play();
    assert!(game.0.scene().prompt.text.contains("March them to one building"));
    let offers = game.0.offers(&[]);
    let to_the_inn = offers.iter().find(|offer| offer.takes(Target::Terrain(INN))).unwrap();
    assert_eq!(to_the_inn.actors, [game.id("Hale"), game.id("Reed")]);

    // 31.4 cm from wall to wall: a half move out, three whole ones, and a half move in.
    let game = quietly(game.give(&["Hale", "Reed"], "go-to", House(INN)));
    assert_eq!((game.turn(), game.figure("Otto").place), (2 + 5, inside(INN)));
    assert_eq!(guards(&game).len(), 1);
    game.assert_logged("is no longer needed as a guard");
}

#[test]
fn the_bot_marches_guards_together() {
    let mut game = two_guards().play();
    game.0.play_bot(Bot::Default).unwrap();
    let game = quietly(game);
    assert_eq!((guards(&game).len(), game.figure("Otto").place), (1, game.figure("Kurt").place));
}

#[test]
fn a_man_who_gives_up_in_the_open_stays_there_until_a_guard_comes() {
    let men = [("Hale", INN), ("Reed", BARN), ("Novak", COTTAGE), ("Ortiz", CHAPEL)];
    let game = men.into_iter().fold(Scenario::new(), |game, (man, id)| game.man(man, inside(id)));
    let game = game.enemy("Kurt", at(45.0, 60.0)).who_is(RUNNING).begin_turn().roll(&[4]);
    assert!(game.has("Kurt", PRISONER));
    assert_eq!(game.figure("Kurt").place, at(45.0, 60.0));
    assert_eq!(game.0.scene().prompt.text, "Get a man to Kurt this turn, or he makes off.");

    assert!(!game.clone().end_turn().has("Kurt", PRISONER));
    let mut by_the_bot = game.clone();
    by_the_bot.0.play_bot(Bot::Default).unwrap();
    for game in [game.give(&["Hale"], "move", Spot(48.0, 60.0)), by_the_bot].map(quietly) {
        assert!(!game.0.scene().prompt.text.contains("Kurt"));
        assert_eq!(guards(&game.end_turn()), ["Hale"]);
    }
}

#[test]
fn the_bots_last_guard_goes_in_to_take_a_neutralized_enemy() {
    let game = Scenario::without_a_spare().man("Hale", at(50.0, 60.0));
    let game = game.enemy("Otto", at(47.0, 60.0)).held_by("Hale");
    let mut game = game.enemy("Kurt", inside(INN)).who_is(NEUTRALIZED).play();
    game.0.play_bot(Bot::Default).unwrap();
    let game = quietly(game);
    assert_eq!((game.has("Kurt", PRISONER), game.winner()), (true, None));
}
