//! Each game's first lesson.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::rulebook::{Bot, Next, Title};

use crate::games::{reloaded, titles};
use crate::night_patrol;

/// About five minutes' worth.
const MOST_ORDERS: usize = 16;

fn lessons() -> impl Iterator<Item = (&'static Title, Game)> {
    let titles = titles().filter(|&title| title != &night_patrol::TITLE);
    titles.map(|title| (title, Game::start_lesson(title, MatchId(1)).unwrap()))
}

fn steps_done(game: &Game) -> usize {
    game.lesson().unwrap().steps_done
}

fn do_as_shown(game: &mut Game) {
    let order = game.lesson().unwrap().order;
    game.play(order.unwrap_or_else(|| game.suggest(Bot::Default).unwrap())).unwrap();
}

#[test]
fn one_who_does_as_he_is_shown_is_soon_done_and_the_game_goes_on() {
    for (title, mut game) in lessons() {
        assert!((4..=6).contains(&game.lesson().unwrap().steps), "{title:?}");
        while !game.lesson().unwrap().is_finished() {
            assert!(game.orders_given() < MOST_ORDERS, "{title:?}");
            do_as_shown(&mut game);
        }
        assert_eq!(game.next(), Next::Decision(game.player()), "{title:?}");
    }
}

#[test]
fn one_who_goes_his_own_way_is_only_asked_for_what_he_can_do() {
    for (title, mut game) in lessons() {
        let mut waited = 0;
        for bot in [Bot::Random, Bot::Default].into_iter().cycle().take(60) {
            let step = game.lesson().unwrap();
            assert!((1..=160).contains(&step.words.chars().count()), "{step:?}");
            assert!(
                step.order.iter().all(|order| game.check(order).is_ok()),
                "{title:?}: {step:?}"
            );
            if game.play_bot(bot).is_ok() && !step.is_finished() {
                let is_done = steps_done(&game) > step.steps_done;
                assert!(step.order.is_some() || is_done == (waited >= 10), "{title:?}: {step:?}");
                waited = if is_done { 0 } else { waited + 1 };
            }
        }
    }
}

#[test]
fn a_lesson_keeps_its_place_through_a_reload_and_an_undo_until_it_is_left() {
    for (title, mut game) in lessons() {
        while steps_done(&game) < 2 {
            do_as_shown(&mut game);
        }
        assert_eq!(reloaded(&game).lesson(), game.lesson(), "{title:?}");
        game.undo().unwrap();
        assert_eq!(steps_done(&game), 1, "{title:?}");
        game.leave_the_lesson();
        assert_eq!(reloaded(&game).lesson(), None, "{title:?}");
    }
}
