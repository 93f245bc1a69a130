//! Prisoners and their guards.

use sandtable::internal::board::Side;
use sandtable::internal::games::house_clearing::pieces::{
    GUARDING, HIDING, NEUTRALIZED, PRISONER, SURRENDERED,
};

use crate::playing::At::{Him, House, Nothing, Spot};
use crate::playing::Playing;
use crate::scenario::{BARN, COTTAGE, INN, Scenario, at, inside};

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

#[test]
fn when_every_survivor_is_a_guard_prisoners_are_paired_up_or_the_game_ends() {
    let game = Scenario::without_a_spare().man("Hale", inside(COTTAGE)).armed("lmg", "bayonet");
    let game = game.enemy("Otto", inside(COTTAGE)).held_by("Hale").man("Reed", inside(INN));
    let paired = with_prisoners(game.clone(), &["Kurt"]).play().end_turn();
    assert_eq!((guards(&paired), paired.figure("Otto").place), (vec!["Reed"], inside(INN)));

    let full = with_prisoners(game, &["Kurt", "Hans"]).play().end_turn();
    assert_eq!(full.winner(), Some(Side::Red));
    full.assert_logged("Every man left is needed as a guard");
}
