//! The light umpire interrupts nobody, and leaves the player only the dice of a fight.

use sandtable::internal::board::{Fact, Harm};
use sandtable::internal::chance::Random;
use sandtable::internal::engine::{Draft, Game, Setup};
use sandtable::internal::referee::{Detail, Manner, QuestionKind};
use sandtable::internal::rulebook::{Bot, Next, OfferKind};
use sandtable::internal::storage::write_save;
use serde_json::Value;

use crate::games::{Case, reloaded};
use crate::umpiring::{any_reply, umpired_cases};

const MOST_ACTS: usize = 6000;

/// Plays to the end, and shows each question. Every order is the default bot's, given by hand.
fn play(case: &Case, mut random: Random, mut watch: impl FnMut(&Game, bool)) -> Game {
    let (mut game, mut ends_the_turn) = (case.start(), true);
    for act in 0..MOST_ACTS {
        if game.next() == Next::Over {
            return game;
        }
        if game.question().is_some() {
            watch(&game, ends_the_turn);
            // An answer may show that the order was impossible.
            game.answer(any_reply(&game, &mut random)).ok();
        } else {
            let order = game.suggest(Bot::Default);
            let order = order.unwrap_or_else(|stop| panic!("{case}: the bot asks: {stop:?}"));
            let offers = game.offers(&[]);
            ends_the_turn =
                offers.iter().any(|it| it.kind == OfferKind::EndTurn && it.verb == order.verb);
            game.play(order).unwrap_or_else(|refusal| panic!("{case}: {refusal}"));
        }
        if act % 97 == 0 {
            game = reloaded(&game);
        }
    }
    panic!("{case} is unfinished");
}

fn is_automatic(game: &Game) -> bool {
    let position = Game::from_parts(game.to_position()).unwrap();
    serde_json::from_str::<Value>(&write_save(&position)).unwrap()["pending"]["job"] == "automatic"
}

#[test]
fn it_asks_no_table_question_that_the_player_has_not_started() {
    let mut forms = 0;
    for (case, random) in umpired_cases(20, Detail::Light) {
        play(&case, random, |game, ends_the_turn| {
            let question = game.question().unwrap();
            let is_a_form = game.form(&Draft::new()).is_some();
            forms += usize::from(is_a_form);
            match question.kind {
                QuestionKind::Roll(_) => assert!(question.is_combat, "{case}: {question:?}"),
                QuestionKind::Casualties => panic!("{case}: {question:?}"),
                QuestionKind::Table(_) if is_a_form || question.manner == Manner::Intention => {}
                QuestionKind::Table(_) => {
                    assert!(!ends_the_turn && !is_automatic(game), "{case}: {question:?}")
                }
            }
        });
    }
    assert!(forms > 10);
}

#[test]
fn a_player_who_fights_it_out_himself_is_only_asked_who_is_down() {
    let mut fallen = 0;
    for (case, random) in umpired_cases(20, Detail::Light) {
        let case = Case { setup: Setup { fights_it_out: true, ..case.setup }, ..case };
        let game = play(&case, random, |game, _| {
            let form = game.form(&Draft::new());
            let question = form.as_ref().map_or(game.question(), |form| form.question());
            let is_a_roll = question.is_some_and(|it| matches!(it.kind, QuestionKind::Roll(_)));
            assert!(!is_a_roll, "{case}: {question:?}");
        });
        let is_down = |fact: &&Fact| matches!(fact, Fact::Attacked(it) if it.harm == Harm::Down);
        fallen += game.facts().filter(is_down).count();
    }
    assert!(fallen > 3);
}
