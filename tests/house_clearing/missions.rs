//! The missions: how each is set up, won and lost.

use sandtable::internal::board::{Card, Place, Side};
use sandtable::internal::games::house_clearing::pieces::{
    BESIEGERS, BLANK, CARDS, PATROL, PILE, PRISONER, SET_ASIDE,
};
use sandtable::internal::geometry::TerrainId;
use sandtable::internal::rulebook::{Bot, Next};

use crate::field_pile::started;
use crate::playing::At::{Him, House, Nothing};
use crate::playing::Playing;
use crate::scenario::{BARN, BUILDINGS, CHAPEL, COTTAGE, INN, Scenario, at, inside};

#[test]
fn a_wanted_officer_is_always_in_the_pile() {
    for seed in 0..20 {
        let game = started(seed, &[("mission", "officer")]);
        assert_eq!(game.board().cards(PILE).filter(|&card| card == Card(1)).count(), 1);
        assert_eq!(game.board().cards(SET_ASIDE).count(), 0);
    }
}

fn with_the_officer() -> Playing {
    let village = Scenario::new().on_a_mission("officer").cards(BARN, 4).man("Hale", inside(INN));
    village.enemy("Kurt", inside(INN)).armed("pistol", "pistol").play()
}

#[test]
fn an_officer_who_is_beaten_is_taken_and_one_who_is_shot_loses_the_game() {
    let beaten = with_the_officer().give(&["Hale"], "assault", Him("Kurt")).roll(&[6, 5]);
    assert!(beaten.has("Kurt", PRISONER));
    assert_eq!(beaten.0.verdict().unwrap().headline, "Victory: the officer is taken alive");
    assert!(with_the_officer().preview(&["Hale"], "fire", Him("Kurt")).confirmation.is_some());
    let shot = with_the_officer().give(&["Hale"], "fire", Him("Kurt")).roll(&[7]);
    assert_eq!(shot.winner(), Some(Side::Red));
}

#[test]
fn nobody_fires_back_at_a_wanted_officer() {
    let village = Scenario::new().on_a_mission("officer").of_officers().cards(INN, 4);
    let game = village.man("Hale", at(36.0, 60.0)).play().give(&["Hale"], "go-to", House(INN));
    let game = game.roll(&[1, 1]);
    game.assert_logged("Hale holds his fire: Officer A is wanted alive");
    assert_eq!(game.next_roll(), "nothing");
}

#[test]
fn a_patrol_is_cut_off_on_the_far_side_from_the_squad() {
    for (seed, (edge, is_east)) in
        (0..20).zip([("west", true), ("east", false)].into_iter().cycle())
    {
        let game = started(seed, &[("mission", "patrol"), ("entry", edge)]);
        let (board, table) = (game.board(), game.board().table());
        let marked =
            |marker| table.buildings().filter(|&it| board.has(it, marker)).collect::<Vec<_>>();
        let [refuge] = marked(PATROL)[..] else { panic!("seed {seed}") };
        assert_eq!(table[refuge].footprint.centre.x > table.centre().x, is_east, "seed {seed}");
        assert_eq!((marked(BESIEGERS).len(), board.count(refuge, CARDS)), (2, 0));
    }
}

#[test]
fn a_patrol_is_relieved_once_its_besiegers_are_cleared_whatever_is_left_elsewhere() {
    let reached = |besiegers_cards| {
        let village =
            Scenario::new().on_a_mission("patrol").marked(INN, PATROL).marked(BARN, BESIEGERS);
        let village =
            village.entered(BARN).cards(BARN, besiegers_cards).cards(CHAPEL, 4 - besiegers_cards);
        village.man("Hale", at(50.0, 60.0)).play().give(&["Hale"], "go-to", House(INN)).winner()
    };
    assert_eq!([reached(0), reached(1)], [Some(Side::Blue), None]);
}

#[test]
fn a_village_is_held_from_inside_against_half_as_many_again_in_three_waves() {
    let game = started(3, &[("mission", "hold")]);
    let board = game.board();
    let Place::In(held) = board.figures()[0].place else { panic!() };
    assert!(board.figures().iter().all(|man| man.place == Place::In(held)));
    let cards = board.cards(PILE).chain(board.cards(SET_ASIDE));
    assert_eq!(cards.filter(|&card| card != BLANK).count(), 9);
    // 19 to 21 cards are left, so a wave has seven.
    let mut wave: Vec<i16> = board.table().buildings().map(|it| board.count(it, CARDS)).collect();
    wave.sort();
    assert_eq!((wave, board.count(held, CARDS)), (vec![0, 0, 0, 0, 3, 4], 4));
}

#[test]
fn the_last_wave_arrives_before_night_however_big_the_pile_and_dear_the_weapons() {
    let options =
        [("mission", "hold"), ("buildings", "10"), ("difficulty", "hard"), ("weapons", "lmg")];
    let mut nights = 0;
    for seed in 0..10 {
        let mut game = started(seed, &options);
        while game.next() != Next::Over && game.board().turn() < 8 {
            game.play_bot(Bot::Default).unwrap();
        }
        if game.next() != Next::Over {
            assert_eq!(game.board().cards(PILE).count(), 0, "seed {seed}");
            nights += 1;
        }
    }
    assert!(nights > 2);
}

#[test]
fn only_one_of_many_soldiers_is_a_wanted_officer() {
    let game = started(1, &[("mission", "officer"), ("buildings", "10")]);
    assert_eq!(game.board().cards(PILE).filter(|&card| card == Card(1)).count(), 1);
}

#[test]
fn no_mission_is_won_by_pulling_out_of_it() {
    let mut missions = std::collections::BTreeSet::new();
    for seed in 0..20 {
        let game = Playing(started(seed, &[("villages", "2")])).give(&[], "first-mission", Nothing);
        let prompt = game.give(&[], "pull-out", Nothing).0.scene().prompt;
        assert!(prompt.text.starts_with("Defeat"), "seed {seed}: {}", prompt.text);
        missions.insert(prompt.text);
    }
    assert_eq!(missions.len(), 4, "two missions are lost in the same words");
}

#[test]
fn an_empty_building_need_not_be_entered_but_every_prisoner_needs_a_guard() {
    let called = |others: &[&str]| {
        let village = Scenario::without_a_spare().on_a_mission("clear").pile(0, 0);
        let village = others.iter().fold(village, |it, name| it.enemy(name, inside(INN)));
        let village = village.enemy("Kurt", inside(INN)).man("Hale", inside(INN));
        village.play().give(&["Hale"], "call-out", Him("Kurt")).roll(&[10])
    };
    assert_eq!(called(&["Otto"]).winner(), Some(Side::Blue));
    assert_eq!(called(&["Otto", "Emil"]).winner(), None, "a guard holds only two");
}

fn under_attack(building: TerrainId) -> Playing {
    let village =
        BUILDINGS.into_iter().fold(Scenario::new(), Scenario::entered).on_a_mission("hold");
    village.pile(1, 0).cards(building, 1).on_turn(2).man("Hale", at(30.0, 60.0)).play()
}

#[test]
fn a_wave_cannot_be_watched_and_is_shot_at_as_it_arrives() {
    assert_eq!(
        under_attack(INN).ruling(&["Hale"], "watch", House(INN)),
        "The wave has yet to reach the Inn"
    );
    let game = under_attack(INN).give(&["Hale"], "cover", House(INN)).end_turn();
    assert_eq!(
        (game.turn(), game.next_roll()),
        (3, "Hale has him covered, and fires at Rifleman A")
    );
    assert_eq!(game.roll(&[7]).0.verdict().unwrap().headline, "Victory: the attack is beaten off");
    assert_eq!(under_attack(COTTAGE).end_turn().figure("Rifleman A").place, inside(COTTAGE));
}

#[test]
fn the_default_bot_can_win_and_lose_each_mission_and_far_outdoes_a_huddle() {
    let wins = |mission, bot| {
        let won = |&seed: &u64| {
            let mut game = started(seed, &[("mission", mission)]);
            while game.next() != Next::Over {
                game.play_bot(bot).unwrap();
            }
            game.score().unwrap().is_win
        };
        (0..80).filter(won).count()
    };
    for mission in ["clear", "dusk", "officer", "patrol", "hold"] {
        let (default, huddle) = (wins(mission, Bot::Default), wins(mission, Bot::Huddle));
        assert!(
            (24..72).contains(&default) && huddle + 8 < default,
            "{mission}: {default}, {huddle}"
        );
    }
}
