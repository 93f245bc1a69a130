//! Saving and loading, at every decision and at every question.

use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::referee::Answer;

use crate::games::{Case, cases, is_sampled, reloaded, shown, totals_only};

#[test]
fn a_game_reloaded_at_every_decision_is_the_same_game() {
    for case in cases(12) {
        let mut stopping = case.start();
        let straight_on = case.play(|before, order, after| {
            if is_sampled(before) {
                stopping = reloaded(&stopping);
                assert_eq!(shown(&stopping), shown(before), "{case}");
                assert_eq!(case.order(&stopping).as_ref(), Some(order), "{case}");
            }
            stopping.play(order.clone()).unwrap();
            assert!(stopping.board() == after.board(), "{case}");
        });
        assert!(stopping.facts().eq(straight_on.facts()), "{case}");
        assert_eq!(reloaded(&stopping).verdict(), stopping.verdict(), "{case}");
    }
}

/// The player throws what the seed would have.
pub fn play_with_own_dice(case: &Case) -> Game {
    let seeded = case.play(|_, _, _| ());
    let throws = seeded.facts().filter_map(|fact| fact.entry()?.throw);
    let mut faces = throws.map(|throw| throw.face);

    let setup = Setup { has_own_dice: true, ..case.setup.clone() };
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    loop {
        if let Some(question) = game.question().cloned() {
            if game.orders_given() < 30 {
                game = reloaded(&game);
            }
            assert_eq!(game.question(), Some(&question), "{case}");
            game.answer(Answer::Face(faces.next().unwrap())).unwrap();
        } else if let Some(order) = case.order(&game) {
            game.play(order).unwrap();
        } else {
            break;
        }
    }
    assert!(totals_only(&game).eq(totals_only(&seeded)), "{case}");
    game
}

#[test]
fn a_game_with_own_dice_reloaded_at_every_question_is_the_same_game() {
    for case in cases(4) {
        play_with_own_dice(&case);
    }
}
