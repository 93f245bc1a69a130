//! The veteran's tactics and judgement, the recruit's mistakes, and the danger of a move.

use sandtable::internal::board::{Figure, Side};
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::firefight::TITLE;
use sandtable::internal::games::firefight::pieces::{MG42, WEAPON};
use sandtable::internal::geometry::{Length, TerrainKind};
use sandtable::internal::rulebook::{Bot, Order, Target, Verb};

use crate::field::{Field, HOUSE, INSIDE, at, east, home, south_of, standard};
use crate::playing::{Aim, Playing};

fn danger(game: &Playing, aim: impl Aim) -> String {
    game.preview("Joe", "move", aim).danger.unwrap().to_string()
}

#[test]
fn a_move_shows_the_best_shot_that_an_enemy_would_have_where_it_ends() {
    let field = Field::new().building(HOUSE, 4.0).ally("Joe", "garand", home());
    let game = field.german("Hans", "rifle", at(10.0, 34.0)).play();
    // A rifle's one die hits on a third, and his one die fails to save on two thirds: 2 in 9.
    assert_eq!(danger(&game, (10.0, 22.0)), "Risky: 22% to be hit if Hans fires");
    // In a house he has three dice, which all fail 8 times in 27: 8 in 81.
    assert_eq!(danger(&game, "House"), "Low risk: 10% to be hit if Hans fires");
}

#[test]
fn a_suppressed_enemy_is_still_a_danger() {
    let field = Field::new().ally("Joe", "garand", home()).german("Hans", "rifle", at(10.0, 34.0));
    let danger = danger(&field.suppressed(1).play(), (10.0, 22.0));
    assert!(danger.ends_with("to be hit if Hans recovers and fires"), "{danger}");
}

#[test]
fn a_spot_out_of_sight_is_safe_though_the_way_to_it_may_not_be() {
    let field = Field::new().with(TerrainKind::HighWall, (13.0, 26.0), (0.4, 8.0));
    let field = field.ally("Joe", "garand", home()).german("Hans", "lmg", east(15.0));
    assert_eq!(danger(&field.play(), (11.0, 25.0)), "Safe: no enemy has a shot at its end");
}

#[test]
fn a_deal_hides_the_unseen_defenders_where_no_attacker_would_have_found_them() {
    let setup = standard(3, &[("scenario", "attack")]);
    let rules = TITLE.rules.start(&setup.options, &setup.house_rules).unwrap();
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    let hidden = |game: &Game| game.board().figures().iter().filter(|man| man.concealed).count();
    while hidden(&game) == 6 {
        game.play_bot(Bot::Default).unwrap();
    }
    assert!(hidden(&game) > 0);
    let (seen, mut random) = (game.board().seen_by(Side::Blue), Random::new(Seed(1), Stream::Bots));
    for _ in 0..10 {
        let board = seen.dealt(rules.deal(game.seen_by(Side::Blue), &mut random)).unwrap();
        let figures = board.figures();
        assert!(seen.known_figures().all(|man| board[man.id] == *man));
        assert_eq!(figures.iter().filter(|man| board.get(man.id, WEAPON) == MG42).count(), 1);
        let gap =
            |a: &Figure, b: &Figure| board.ground().range(a.place.position(), b.place.position());
        for defender in figures.iter().filter(|man| man.concealed) {
            let mut attackers = figures.iter().filter(|it| it.side == Side::Blue && !it.removed);
            assert!(attackers.all(|attacker| gap(attacker, defender) > Length::inches(12)));
            let across = board.ground().centre(defender.position().unwrap()).x;
            assert!(across >= board.table().width / 2);
        }
    }
}

#[test]
fn to_end_the_turn_with_a_machine_gun_on_a_man_in_the_open_is_a_mistake() {
    let field = Field::new().ally("Joe", "mg42", home()).loader("Al", south_of(home(), 1.5));
    let game = field.german("Hans", "nco-smg", east(10.0)).strength(3, 3).points(4, 0).play();
    let pass = Order::new(Verb("pass".into()), &[], Target::None);
    let mistake = game.0.judge(Some(&pass)).unwrap().mistake.unwrap();
    assert_eq!(mistake.better.target, Target::Figure(game.id("Hans")));
}

#[test]
fn the_veteran_points_out_a_gun_that_his_own_cannot_spot() {
    let field = Field::new().building(HOUSE, 18.0).ally("Joe", "lmg", home());
    let field = field.ally("Rock", "nco-smg", south_of(home(), 3.0));
    let mut game = field.german("Hans", "lmg", INSIDE).points(6, 0).play();
    assert!(!game.can("Joe", "fire", "Hans"));
    game.0.play_bot(Bot::Veteran).unwrap();
    assert!(game.can("Joe", "fire", "Hans"));
}

#[test]
fn the_recruit_fires_at_the_nearest_man_and_not_the_best_target() {
    let field = Field::new().building(HOUSE, 5.0).ally("Joe", "lmg", home());
    let field = field.german("Hans", "rifle", INSIDE).german("Karl", "lmg", south_of(home(), 8.0));
    let game = field.points(2, 0).play();
    let target = |bot| game.0.suggest(bot).unwrap().target;
    assert_eq!(target(Bot::Default), Target::Figure(game.id("Karl")));
    assert_eq!(target(Bot::Recruit), Target::Figure(game.id("Hans")));
}
