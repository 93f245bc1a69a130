//! The default bot.

use sandtable::internal::board::{CardFace, Side};
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::house_clearing::pieces::PRISONER;
use sandtable::internal::rulebook::Bot;

use crate::scenario::{INN, Scenario, inside, standard};

#[test]
fn it_finishes_every_game_and_wins_a_fair_share() {
    let mut wins = 0;
    for seed in 0..100 {
        let mut game = Game::start(standard(seed), MatchId(seed)).unwrap();
        while game.verdict().is_none() {
            assert!(game.orders_given() < 300, "seed {seed} goes on for ever");
            game.play_bot(Bot::Default).unwrap();
        }
        wins += usize::from(game.verdict().unwrap().winner == Some(Side::Blue));
    }
    assert!((50..=80).contains(&wins), "{wins} wins in 100");
}

#[test]
fn its_last_man_does_not_walk_away_from_a_prisoner() {
    let game = Scenario::without_a_spare().searched(INN, 3).man("Hale", inside(INN));
    let game = game.enemy("Kurt", inside(INN)).who_is(PRISONER).play();
    assert_eq!(game.0.suggest(Bot::Default).unwrap().verb.0, "end-turn");
}

#[test]
fn it_loses_only_if_an_enemy_is_left_or_the_squad_is_down() {
    // In a small squad, every survivor is often a guard.
    for seed in 64..124 {
        let mut setup = standard(seed);
        setup.set("buildings", "4").unwrap();
        let mut game = Game::start(setup, MatchId(seed)).unwrap();
        while game.verdict().is_none() {
            game.play_bot(Bot::Default).unwrap();
        }
        let (board, verdict) = (game.board(), game.verdict().unwrap());
        let standing =
            |side| board.figures().iter().filter(move |it| it.side == side && !it.removed);
        let is_at_large = standing(Side::Red).any(|it| !board.has(it.id, PRISONER));
        let is_in_the_pile = verdict.opened[0].1.iter().any(|card| *card != CardFace::Blank);
        let is_beaten = is_at_large || is_in_the_pile || standing(Side::Blue).count() == 0;
        assert_eq!(verdict.winner == Some(Side::Red), is_beaten, "seed {seed}: {}", verdict.reason);
    }
}
