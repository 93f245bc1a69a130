//! A hidden defence, and fire teams.

use sandtable::internal::board::{FigureId, Side};
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::games::firefight::pieces::GROUPED;
use sandtable::internal::geometry::TerrainKind;
use sandtable::internal::rulebook::{Bot, Offer, Order, Target, Verb};
use sandtable::internal::storage::{read_save, write_save};
use serde_json::{Value, json};

use crate::field::{Field, HAIR, at, east, home, point, standard};
use crate::playing::Playing;

fn ambush(gap: f64) -> Field {
    Field::new().option("scenario", "attack").ally("Joe", "garand", at(5.0, 20.0)).german(
        "Hans",
        "rifle",
        east(gap),
    )
}

fn is_hidden(game: &Playing) -> bool {
    game.0.seen_by(Side::Blue).figure(game.id("Hans")).is_none()
}

#[test]
fn a_defender_appears_when_an_attacker_comes_within_12_inches() {
    let after_a_move = |gap| is_hidden(ambush(gap).play().order("Joe", "move", (10.0, 20.0)));
    assert_eq!([12.0, 12.0 + HAIR].map(after_a_move), [false, true]);
}

#[test]
fn he_appears_when_he_fires_or_moves_but_not_when_he_aims() {
    let game = ambush(15.0).points(2, 9).play();
    assert!(!is_hidden(game.clone().order("Hans", "fire", "Joe").score(0)));
    assert!(!is_hidden(game.clone().order("Hans", "move", (30.0, 20.0))));
    let mut game = game;
    assert!(is_hidden(game.order("Hans", "aim", ()).pass()));
    assert!(!game.has_logged("Hans"), "the attacker reads nothing of it");
}

#[test]
fn a_hidden_man_is_refused_as_a_target_like_one_who_does_not_exist() {
    let game = ambush(15.0).play();
    let fire_at = |man| {
        game.0.check(&Order::new(Verb("fire".into()), &[game.id("Joe")], Target::Figure(man)))
    };
    assert!(fire_at(game.id("Hans")).is_err());
    assert_eq!(fire_at(game.id("Hans")), fire_at(FigureId(999)));
}

#[test]
fn the_defender_deploys_in_his_own_half() {
    let setup = standard(3, &[("scenario", "attack"), ("side", "germans")]);
    let mut game = Playing(Game::start(setup, MatchId(1)).unwrap());
    game.refuses("Uffz Adler", "post", (16.0, 12.0), "Too far forward");
    assert!(game.order("Uffz Adler", "post", (21.0, 12.0)).x("Uffz Adler") < 23.0);
    assert_eq!(game.0.board().turn(), 0);
    assert_eq!(game.order("", "ready", ()).0.board().turn(), 1);
}

#[test]
fn where_the_hidden_men_are_changes_nothing_that_the_attacker_or_his_bot_sees() {
    let mut compared = 0;
    for seed in 0..4 {
        let mut game = Game::start(standard(seed, &[("scenario", "attack")]), MatchId(1)).unwrap();
        while game.board().figures().iter().any(|figure| figure.concealed) {
            let hidden = game.board().figures().iter().filter(|figure| figure.concealed);
            let moved = hidden.map(|man| json!({ "moved": { "figure": man.id, "to": { "at": point(35.0, man.id.0.into()) } } }));
            let mut save: Value = serde_json::from_str(&write_save(&game)).unwrap();
            save["pages"].as_array_mut().unwrap().last_mut().unwrap()["facts"]
                .as_array_mut()
                .unwrap()
                .extend(moved);
            let other = read_save(&save.to_string(), TITLES).unwrap();

            let everyone: Vec<_> = game.seen_by(Side::Blue).in_action(Side::Blue).collect();
            for chosen in [&[][..], &everyone[..1]] {
                assert_eq!(other.offers(chosen), game.offers(chosen));
                assert_eq!(other.overlays(chosen), game.overlays(chosen));
                for order in game.offers(chosen).iter().flat_map(Offer::orders) {
                    assert_eq!(other.preview(&order), game.preview(&order));
                }
            }
            assert_eq!(other.scene(), game.scene());
            let mut hidden = game.board().figures().iter().filter(|figure| figure.concealed);
            assert!(hidden.all(|man| game.log().all(|entry| !entry.title.contains(&*man.name))));
            assert_eq!(other.suggest(Bot::Default), game.suggest(Bot::Default));
            game.play_bot(Bot::Default).unwrap();
            compared += 1;
        }
    }
    assert!(compared > 8, "{compared}");
}

#[test]
fn a_fire_team_is_free_and_lasts_from_turn_to_turn_until_it_sees_an_enemy() {
    let field = Field::new().option("fire-teams", "on").with(
        TerrainKind::HighWall,
        (20.0, 18.0),
        (0.4, 14.0),
    );
    let field = field.ally("Rock", "nco-smg", home()).ally("Joe", "garand", at(10.0, 22.0));
    let mut game = field.german("Hans", "rifle", at(22.0, 18.0)).deploying(Side::Blue).play();
    assert_eq!(game.cost("Rock, Joe", "form-group", ()), 0);
    game.order("Rock, Joe", "form-group", ()).order("", "ready", ()).roll_for_points().next_turn();

    assert!(game.order("Rock, Joe", "move", (15.0, 22.0)).has("Joe", GROUPED));
    game.order("Rock, Joe", "move", (19.5, 25.9)).order("Rock, Joe", "move", (22.0, 28.0));
    game.refuses("Rock, Joe", "fire", "Hans", "Form a group first");
}

#[test]
fn a_group_gives_away_only_the_men_who_fire() {
    let field = ambush(15.0).german("Uffz", "nco-smg", at(31.0, 20.0));
    let mut game = field.with(TerrainKind::HighWall, (29.0, 20.0), (0.4, 3.0)).points(0, 9).play();
    game.order("Uffz, Hans", "form-group", ()).order("Uffz, Hans", "fire", "Joe").score(0);
    assert!(!is_hidden(&game) && game.0.board()[game.id("Uffz")].concealed);
}

#[test]
fn a_defender_who_starts_within_12_inches_is_found_at_once() {
    assert!(!is_hidden(ambush(5.0).deploying(Side::Blue).play().order("", "ready", ())));
}
