//! At a real table, and overruling.

use sandtable::internal::board::Place;
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::krip_to_pril::pieces::LEVELS;
use sandtable::internal::geometry::Units;
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::rulebook::{Bot, Change, Correction, Ruling};

use crate::playing::{At, BRITISH, GERMANS, HIGH, LOW, Playing};
use crate::scenario::*;

fn at_a_real_table(side: &str) -> Playing {
    let setup = Setup { mode: Mode::Umpire, has_own_dice: true, ..standard(1, &[("side", side)]) };
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    game.read_in(Units::Inches);
    Playing(game)
}

/// Checks what is asked, and ticks some of its choices.
#[track_caller]
fn tick(mut game: Playing, title: &str, names: &[&str]) -> Playing {
    let question = game.0.question().expect("nothing is asked").clone();
    assert_eq!(question.title, title);
    let position = |name: &&str| question.choices.iter().position(|choice| choice.label == **name);
    game.0
        .answer(Answer::Picks(names.iter().map(|name| position(name).unwrap()).collect()))
        .unwrap();
    game
}

#[test]
fn the_app_says_how_to_set_up_and_what_the_enemy_does() {
    let game = at_a_real_table("british");
    game.assert_logged("Table 60 in by 36 in. From the north-west corner: Krip 6 in east");
    let game = tick(
        game,
        "Which German units see an enemy in range? Infantry 15 in, Light tank 20 in, Heavy tank 25 in.",
        &[],
    );
    game.assert_logged("up to 5 in towards the middle of Krip");
    assert_eq!(game.awaiting(), (1, 'b', BRITISH));
}

#[test]
fn a_shot_takes_three_questions_and_the_app_keeps_the_record() {
    let game = at_a_real_table("both").done().done().fire("Tiger", "Able");
    let game = tick(game, "Which can Tiger see, within 25 in?", &["Able", "Charlie"]);
    let game = tick(game, "Which are within 12.5 in of Tiger?", &["Charlie"]);
    let game = tick(game, "Which British units are in a town or wood?", &["Able"]);
    assert_eq!(game.total(), 80 - 20 - 10);
    assert_eq!(game.roll(&[LOW, LOW]).record("Able"), [4, 20, 0]);
}

#[test]
fn an_assault_takes_one_question_which_is_where_it_was_fought() {
    let game = Scenario::new().british("Able", INFANTRY, 6.0, 19.0);
    let game = game.german("Puma", LIGHT_TANK, 6.0, 17.0).charging("Able").at_a_real_table();
    let game = game.ending_the_bound().roll(&[HIGH, LOW]);
    let game = tick(game, "Was Able assaulted in a town?", &["Krip"]);
    game.assert_logged("Puma throws back Able in the streets of Krip");
    assert_eq!(game.next_roll(), "Able dices a casualty marker");
}

#[test]
fn a_quiet_order_by_the_bot_takes_under_two_questions() {
    let (mut game, mut asked) = (at_a_real_table("both").0, 0);
    while game.board().turn() < 3 {
        let Some(question) = game.question() else {
            game.play_bot(Bot::Default).unwrap();
            continue;
        };
        let answer = match &question.kind {
            QuestionKind::Roll(_) => Answer::RollForMe,
            QuestionKind::Table(query) if query.takes_several() => Answer::Picks(Vec::new()),
            _ => Answer::Picks(vec![0]),
        };
        asked += usize::from(answer != Answer::RollForMe);
        game.answer(answer).unwrap();
    }
    assert!(asked < 2 * game.orders_given(), "{asked} for {} orders", game.orders_given());
}

#[test]
fn a_unit_moved_by_a_ruling_leaves_contact_and_one_brought_back_has_its_levels() {
    let game = Scenario::new().british("Able", INFANTRY, 25.0, 18.0);
    let game = game.german("Puma", LIGHT_TANK, 25.0, 18.0 - DEPTH).charging("Able");
    let mut game = game.choosing_units();
    let (able, puma) = (game.figure("Able").id, game.figure("Puma").id);
    let rulings = [
        (able, Change::Move(Place::At(point(25.0, 25.0)))),
        (puma, Change::KnockOut),
        (puma, Change::BringBack),
    ];
    for (figure, change) in rulings {
        game.0.overrule(Ruling { figure, change }).unwrap();
    }
    assert_eq!((game.record("Puma"), game.awaiting()), ([5, 0, 0], (3, 'c', GERMANS)));
    assert_eq!(game.ruling(&["Puma"], "fire", At::Unit("Able")), "allowed");
}

#[test]
fn a_level_given_back_by_the_umpire_cancels_its_morale_check() {
    let game = Scenario::new().german("Tiger", HEAVY_TANK, 25.0, 8.0);
    let game = game.british("Able", INFANTRY, 25.0, 15.0).worn_to(4, 10).choosing_units();
    let mut game = game.fire("Tiger", "Able").roll(&[LOW, LOW, HIGH]);
    assert_eq!(game.clone().done().next_roll(), "Able checks morale");

    let figure = game.figure("Able").id;
    game.0.correct(Correction { figure, counter: LEVELS, value: 4 }).unwrap();
    assert_eq!((game.record("Able"), game.done().next_roll()), ([4, 0, 1], "nothing"));
}
