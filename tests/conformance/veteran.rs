//! The veteran and the recruit, as bots and as opponents.

use sandtable::internal::board::{Fact, Side};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::referee::Answer;
use sandtable::internal::report::Report;
use sandtable::internal::rulebook::{Bot, Next, Opponent, Target, Title};
use sandtable::internal::storage::{read_save, write_position};

use crate::games::{
    Case, TITLES, empty_shelf, every_option, is_one_game, numbered_case, reloaded, titles,
};
use crate::night_patrol;

fn with_opponents() -> Vec<&'static Title> {
    let titles: Vec<_> = titles().filter(|title| title.bots.contains(&Bot::Recruit)).collect();
    assert!(titles.len() == 3 || is_one_game());
    titles
}

fn against(title: &'static Title, opponent: &str) -> Setup {
    let mut setup = Setup::standard(title, Seed(5));
    setup.set("opponent", opponent).unwrap();
    setup.set("mission", "2").ok();
    setup
}

/// With the default bot for the player, until the veteran is to decide in the thick of it.
fn until_he_is_awaited(setup: Setup) -> Game {
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    while !game.awaits_the_veteran() || game.orders_given() < 4 {
        match game.question() {
            Some(_) => game.answer(Answer::RollForMe).unwrap(),
            None if game.awaits_the_veteran() => game.hear_the_veteran(None).unwrap(),
            None => game.play_bot(Bot::Default).unwrap(),
        }
    }
    game
}

fn facts(game: &Game) -> Vec<Fact> {
    game.facts().cloned().collect()
}

/// Random play brings him positions that no bot of his own would.
#[test]
fn under_every_option_he_gives_a_legal_order_and_a_short_reason() {
    let mut orders = 0;
    for case in every_option().filter(|case| case.setup.title != &night_patrol::TITLE) {
        let (case, moment) = (case.for_two(), 2 + case.setup.seed.0 as usize % 17);
        let mut game = case.start();
        while let Some(order) = case.order(&game).filter(|_| game.orders_given() < moment) {
            game.play(order).unwrap();
        }
        if game.next() != Next::Over {
            let order =
                game.suggest(Bot::Veteran).unwrap_or_else(|stop| panic!("{case}: {stop:?}"));
            assert_eq!(game.check(&order), Ok(()), "{case}");
            assert!((1..60).contains(&order.reason.chars().count()), "{case}: {order:?}");
            orders += 1;
        }
    }
    assert!(orders > 50 || is_one_game());
}

/// A worker is sent the position alone, and has none of the routes that the page has found.
#[test]
fn he_gives_the_same_order_from_the_position_alone() {
    for title in titles() {
        let case = numbered_case(title, 0).for_two();
        let mut game = case.start();
        while let Some(order) = case.order(&game).filter(|_| game.orders_given() < 25) {
            if game.orders_given().is_multiple_of(6) {
                let sent = read_save(&write_position(&game), &TITLES).unwrap();
                assert_eq!(sent.suggest(Bot::Veteran), game.suggest(Bot::Veteran), "{case}");
            }
            game.play(order).unwrap();
        }
    }
}

#[test]
fn a_game_waits_for_him_through_a_reload_and_takes_no_order_meanwhile() {
    for title in with_opponents() {
        let mut game = until_he_is_awaited(against(title, "veteran"));
        let mut again = reloaded(&game);
        assert!(again.awaits_the_veteran() && game.offers(&[]).is_empty(), "{title:?}");
        assert!(game.play_bot(Bot::Default).is_err(), "{title:?}");

        let orders_given = game.orders_given();
        for game in [&mut game, &mut again] {
            game.wait_for_the_veteran().unwrap();
        }
        assert_eq!(facts(&game), facts(&again), "{title:?}");
        assert_eq!((game.next(), game.orders_given()), (Next::Decision(Side::Blue), orders_given));
    }
}

#[test]
fn an_undo_while_he_thinks_takes_back_the_players_order() {
    for title in with_opponents() {
        let mut game = until_he_is_awaited(against(title, "veteran"));
        let orders_given = game.orders_given();
        game.undo().unwrap();
        assert_eq!(
            (game.next(), game.orders_given()),
            (Next::Decision(Side::Blue), orders_given - 1)
        );
        assert!(game.hear_the_veteran(None).is_err(), "{title:?}");
    }
}

#[test]
fn the_players_own_dice_are_thrown_for_him_and_can_be_taken_back() {
    for title in with_opponents() {
        let mut game =
            until_he_is_awaited(Setup { has_own_dice: true, ..against(title, "veteran") });
        loop {
            match game.question() {
                Some(_) => game.answer(Answer::RollForMe).unwrap(),
                None if game.awaits_the_veteran() => {
                    game = reloaded(&game);
                    game.hear_the_veteran(None).unwrap();
                    if game.question().is_some() {
                        break;
                    }
                }
                None => game.play_bot(Bot::Default).unwrap(),
            }
        }
        let asked = (game.question().cloned(), facts(&game));
        let mut game = reloaded(&game);
        game.answer(Answer::RollForMe).unwrap();
        game.undo().unwrap();
        assert_eq!((game.question().cloned(), facts(&game)), asked, "{title:?}");
    }
}

#[test]
fn a_recruit_plays_another_game_than_a_regular_and_the_record_names_him() {
    for title in with_opponents() {
        let [recruit, regular] = ["recruit", "regular"].map(|opponent| {
            Case { setup: against(title, opponent), bot: Bot::Default }.play(|_, _, _| ())
        });
        assert_ne!(facts(&recruit), facts(&regular), "{title:?}");
        for (game, opponent) in [(recruit, Opponent::Recruit), (regular, Opponent::Regular)] {
            let shelf = empty_shelf();
            shelf.keep(&game, None, 1).unwrap();
            assert_eq!(shelf.service_record().lines[0].opponent, Some(opponent));
        }
    }
}

#[test]
fn a_real_table_has_the_regular_and_claims_no_other() {
    for title in with_opponents() {
        let setup = Setup { mode: Mode::Umpire, ..against(title, "veteran") };
        assert_eq!(setup.opponent(), Some(Opponent::Regular));
        let report = Report::of(&Game::start(setup, MatchId(1)).unwrap()).to_markdown();
        assert!(!report.contains("veteran"), "{report}");
    }
}

#[test]
fn every_move_says_how_dangerous_its_end_is() {
    for title in titles().filter(|&title| title != &night_patrol::TITLE) {
        let (mut safe, mut risky) = (0, 0);
        for number in [0, 1] {
            numbered_case(title, number).sample(|game, order, _| {
                let preview = game.preview(order).unwrap();
                let is_on_the_ground =
                    matches!(order.target, Target::Ground(_)) && !preview.routes.is_empty();
                match preview.danger {
                    Some(danger) if danger.chance.is_nil() => safe += 1,
                    Some(_) => risky += 1,
                    // Nobody is in danger until the game has begun.
                    None => assert!(
                        !is_on_the_ground || game.board().turn() == 0,
                        "{title:?}: {order:?}"
                    ),
                }
            });
        }
        assert!(safe > 0 && risky > 0, "{title:?}: {safe} safe and {risky} risky");
    }
}
