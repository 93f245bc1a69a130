//! The decks, both arrival tables, and entry along the north edge.

use sandtable::internal::board::{CardFace, Model, Place, Side};
use sandtable::internal::chance::{Die, PlayingCard};
use sandtable::internal::engine::Game;
use sandtable::internal::games::rearguard::pieces::Troop;
use sandtable::internal::referee::QuestionKind;
use sandtable::internal::rulebook::{Bot, Next};

use crate::playing::{At, Playing};
use crate::scenario::{BLANKS, SOUTH, Scenario, standard, start};

use Troop::{
    Beasts, Behemoth, Blades, Cleric, Dragon, Flyers, Hero, Hordes, Knights, Riders, Shooters,
    Spears, Warband,
};

type Brings = (usize, Troop);

/// The article's table: spots, hearts, spades.
const PRINTED: [(u8, Brings, Brings); 13] = [
    (2, (1, Spears), (2, Hordes)),
    (3, (2, Shooters), (3, Hordes)),
    (4, (1, Blades), (2, Beasts)),
    (5, (2, Spears), (1, Riders)),
    (6, (2, Shooters), (3, Beasts)),
    (7, (1, Riders), (2, Warband)),
    (8, (2, Blades), (2, Riders)),
    (9, (1, Knights), (4, Hordes)),
    (10, (2, Knights), (2, Knights)),
    (11, (1, Flyers), (1, Flyers)),
    (12, (1, Behemoth), (1, Behemoth)),
    (13, (1, Hero), (1, Hero)),
    (1, (1, Cleric), (1, Dragon)),
];

const fn heart(spots: u8) -> u8 {
    13 + spots
}

fn after(cards: [u8; 2]) -> Playing {
    Scenario::new().cards(&[cards, BLANKS]).end_turn()
}

fn arrivals(cards: [u8; 2]) -> Vec<(Side, Model)> {
    let mut game = after(cards);
    while game.0.question().is_some() {
        game = game.roll(&[5]);
    }
    game.0.board().figures()[1..].iter().map(|figure| (figure.side, figure.model)).collect()
}

#[test]
fn every_heart_and_every_spade_brings_what_the_article_says() {
    for (spots, hearts, spades) in PRINTED {
        let expected = |side, (count, troop): Brings| vec![(side, troop.model()); count];
        assert_eq!(
            arrivals([heart(spots), BLANKS[1]]),
            expected(Side::Blue, hearts),
            "{spots} of hearts"
        );
        assert_eq!(arrivals([BLANKS[0], spots]), expected(Side::Red, spades), "{spots} of spades");
    }
}

#[test]
fn clubs_and_diamonds_bring_nobody() {
    for spots in 1..=13 {
        assert_eq!(arrivals([39 + spots, 26 + spots]), []);
    }
}

#[test]
fn each_element_rolls_2d12_for_its_inches_from_the_left_corner() {
    let game = after([heart(5), 5]);
    assert_eq!(
        game.0.question().unwrap().kind,
        QuestionKind::Roll(Die::Total { dice: 2, sides: 12 })
    );
    let game = game.roll(&[2, 13, 24, 1]);
    game.assert_at("Spears 1", 50.8, 7.5);
    game.assert_at("Spears 2", 330.2, 7.5);
    // At 24 inches half of the base would overhang the table.
    game.assert_at("Dark Riders 1", 589.6, 15.0);
    assert_eq!(game.facing("Spears 1"), SOUTH);
}

#[test]
fn one_that_would_land_on_another_waits_behind_and_comes_on_as_its_side_moves() {
    let game = after([heart(5), 2]).roll(&[12, 12, 3, 4, 1]);
    for name in ["Spears 2", "Hordes 2"] {
        assert!(matches!(game.figure(name).place, Place::OffTable(_)), "{name}");
    }
    let ruling = game.ruling(&[], "rally", At::Element("Spears 2"));
    assert_eq!(ruling, "Spears 2 has not come on yet");
    let game = game.end_turn();
    game.assert_at("Spears 1", 304.8, 58.3);
    game.assert_at("Spears 2", 304.8, 30.5);
    assert!(game.centre("Hordes 2").1 > 0.0);
}

fn cards_turned(game: &Game) -> Vec<[PlayingCard; 2]> {
    let pair = |cards: &[CardFace]| match *cards {
        [CardFace::Playing(ours), CardFace::Playing(theirs)] => Some([ours, theirs]),
        _ => None,
    };
    game.log().filter_map(|entry| pair(&entry.cards)).collect()
}

fn played_out(seed: u64, bot: Bot) -> Game {
    let mut game = start(standard(seed));
    while game.next() != Next::Over {
        game.play_bot(bot).unwrap();
    }
    game
}

#[test]
fn each_deck_is_two_suits_turned_once_each_and_never_reshuffled() {
    let game = (0..20)
        .map(|seed| played_out(seed, Bot::Default))
        .find(|game| game.board().turn() > 27)
        .unwrap();
    let turned = cards_turned(&game);
    for (deck, suits) in [['♥', '♣'], ['♠', '♦']].into_iter().enumerate() {
        let mut cards: Vec<u8> = turned.iter().map(|pair| pair[deck].0).collect();
        cards.sort_unstable();
        let pack: Vec<u8> =
            (1..=52).filter(|&card| suits.contains(&PlayingCard(card).suit())).collect();
        assert_eq!(cards, pack);
    }
}

#[test]
fn a_seed_means_the_same_cards_however_it_is_played() {
    let [fought, idled, other] = [(3, Bot::Default), (3, Bot::Idle), (4, Bot::Idle)]
        .map(|(seed, bot)| cards_turned(&played_out(seed, bot)));
    let turns = fought.len().min(idled.len());
    assert!(turns >= 6);
    assert_eq!(fought[..turns], idled[..turns]);
    assert_ne!(idled[..3], other[..3]);
}

#[test]
fn the_game_opens_with_twelve_fleeing_baggage_and_evalon_wherever_the_player_likes() {
    let game = Playing(start(standard(1))).give(&["Evalon"], "deploy", At::Spot(560.0, 60.0));
    let baggage =
        game.0.board().figures().iter().filter(|figure| figure.model == Troop::Baggage.model());
    assert_eq!((baggage.count(), game.0.board().figures().len()), (12, 13));
    game.assert_at("Evalon", 560.0, 60.0);

    let before = game.centre("Baggage 12");
    let game = game.give(&["Evalon"], "deploy", At::Spot(60.0, 720.0));
    assert!(game.centre("Evalon").1 <= 668.0, "he was dropped in the river");
    let game = game.give(&[], "begin", At::Nothing);
    assert_eq!(
        game.ruling(&["Evalon"], "deploy", At::Spot(300.0, 60.0)),
        "That cannot be done now"
    );
    assert!(game.end_turn().centre("Baggage 12").1 > before.1 + 50.0);
}

#[test]
fn one_whose_way_stays_blocked_comes_on_beside_what_blocks_it() {
    let game = Scenario::evalon_at(304.8, 20.0)
        .cards(&[[heart(2), BLANKS[1]], BLANKS])
        .end_turn()
        .roll(&[12, 1])
        .end_turn();
    let (x, y) = game.centre("Spears 1");
    assert!(y > 0.0 && (40.0..60.0).contains(&(x - 304.8).abs()), "{x}, {y}");
}

#[test]
fn waiting_runs_the_turns_on_until_a_card_brings_somebody() {
    let game = Scenario::new().cards(&[BLANKS, BLANKS, [BLANKS[0], 12], BLANKS]).play();
    let game = game.give(&[], "wait", At::Nothing).roll(&[12, 3]);
    assert_eq!((game.0.board().turn(), game.pips()), (5, 3));
    assert_eq!(game.ruling(&[], "wait", At::Nothing), "That cannot be done now");
}
