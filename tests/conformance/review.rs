//! The review of a finished game.

use sandtable::internal::account::{Balance, Review, Scope};
use sandtable::internal::board::Side;
use sandtable::internal::engine::{Game, Judgement, MatchId, Mistake};
use sandtable::internal::games::{house_clearing, kokoda};
use sandtable::internal::interaction::SecondLook;
use sandtable::internal::rulebook::{Bot, Offer};

use crate::games::{Case, numbered_case, reloaded, titles};
use crate::night_patrol;

fn finished(case: &Case) -> Game {
    case.play(|_, _, _| ())
}

fn review_of(game: &Game) -> Review {
    Review::of(game, Scope::all_of(game).remove(0))
}

#[test]
fn each_decision_can_be_gone_back_to_and_tried_again_as_a_rewind() {
    for title in titles() {
        let mut asked = Vec::new();
        let game = numbered_case(title, 0)
            .play(|before, order, _| asked.push((before.clone(), order.clone())));
        let game = reloaded(&game);
        let decisions = game.decisions();
        assert_eq!(decisions.len(), asked.len(), "{title:?}");

        let (decision, (then, order)) = (&decisions[asked.len() / 2], &asked[asked.len() / 2]);
        assert!(decision.order.as_ref().unwrap().is_like(order), "{title:?}");
        assert_eq!(decision.turn, then.board().turn(), "{title:?}");
        let again = game.try_again(decision, MatchId(2)).unwrap();
        assert_eq!((again.id(), again.rewinds(), again.board()), (MatchId(2), 1, then.board()));
        assert_eq!(reloaded(&again).next(), then.next(), "{title:?}");
        assert_eq!(Scope::all_of(&again), [], "a game under way has no review");
    }
}

#[test]
fn the_veteran_finds_fault_with_random_play() {
    for title in titles().filter(|&title| title != &night_patrol::TITLE) {
        let mut case = numbered_case(title, 1);
        case.setup.set("mission", "2").ok();
        let game = finished(&case);
        let mut review = review_of(&game);
        while let Some(decision) = review.next_to_judge().filter(|_| review.lapses().is_empty()) {
            let judgement = game.before(decision).unwrap().judge(decision.order.as_ref()).unwrap();
            assert!((0.0..=1.0).contains(&judgement.chance), "{case}: {judgement:?}");
            review.add(Some(judgement));
        }
        let lapse = *review.lapses().first().unwrap_or_else(|| panic!("{case} has no mistake"));
        let then = game.before(lapse.decision).unwrap();
        assert_eq!(then.suggest(Bot::Veteran).as_ref(), Ok(&lapse.mistake.better), "{case}");
        let look = SecondLook::at(&game, &lapse).unwrap();
        assert_eq!(look.tabletop.board, then.board().seen_by(then.player()), "{case}");
    }
}

#[test]
fn what_choices_did_not_cost_is_luck() {
    let won = |game: &Game| game.verdict().unwrap().winner == Some(Side::Blue);
    let cases = (0..).step_by(2).map(|number| numbered_case(&house_clearing::TITLE, number));
    let game = cases.map(|case| finished(&case)).find(won).unwrap();
    let better = game.decisions()[0].order.clone().unwrap();
    let mut judgements =
        [(0.70, 0.05), (0.50, 0.20), (0.45, 0.004), (0.60, 0.10), (0.40, 0.02)].into_iter();

    let mut review = review_of(&game);
    while review.next_to_judge().is_some() {
        let mistake = |cost| Some(Mistake { cost, better: better.clone() });
        review.add(
            judgements.next().map(|(chance, cost)| Judgement { chance, mistake: mistake(cost) }),
        );
    }
    // The third is too small to count, which leaves 5 + 20 + 10 + 2.
    assert_eq!(review.balance(), Some(Balance { start: 70, choices: -37, luck: 67 }));
    let lapses: Vec<_> = review.lapses().iter().map(|it| (it.place, it.in_points())).collect();
    assert_eq!(lapses, [(1, (50, 30)), (3, (60, 50)), (0, (70, 65))]);
}

#[test]
fn no_choice_in_camp_is_faulted() {
    let mut choices = 0;
    numbered_case(&kokoda::TITLE, 0).play(|game, _, _| {
        if game.scene().briefing.is_some() {
            let chosen = game
                .scene()
                .roster
                .iter()
                .flat_map(|line| game.offers(&[line.figure]))
                .collect::<Vec<_>>();
            for order in
                chosen.iter().flat_map(Offer::orders).filter(|order| game.check(order).is_ok())
            {
                assert_eq!(game.judge(Some(&order)).unwrap().mistake, None, "{order:?}");
                choices += 1;
            }
        }
    });
    assert!(choices > 10);
}
