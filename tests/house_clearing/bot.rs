//! The default bot.

use sandtable::internal::board::Side;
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
        wins += usize::from(game.verdict().unwrap().winner == Side::Blue);
    }
    assert!((40..=75).contains(&wins), "{wins} wins in 100");
}

#[test]
fn its_last_man_does_not_walk_away_from_a_prisoner() {
    let game = Scenario::without_a_spare().searched(INN, 3).man("Hale", inside(INN));
    let game = game.enemy("Kurt", inside(INN)).who_is(PRISONER).play();
    assert_eq!(game.0.suggest(Bot::Default).unwrap().verb.0, "end-turn");
}
