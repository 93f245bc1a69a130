//! At a real table, and overruling.

use sandtable::internal::board::Place;
use sandtable::internal::engine::{Game, MatchId, Mode, Setup};
use sandtable::internal::games::krip_to_pril::pieces::LEVELS;
use sandtable::internal::geometry::Units;
use sandtable::internal::referee::{Answer, QuestionKind};
use sandtable::internal::rulebook::{Bot, Change, Correction, Ruling};

use crate::playing::{At, BRITISH, GERMANS, HIGH, LOW, Playing, total_of};
use crate::scenario::*;

fn at_a_real_table(side: &str) -> Playing {
    let setup = Setup { mode: Mode::Umpire, has_own_dice: true, ..standard(1, &[("side", side)]) };
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    game.read_in(Units::Inches);
    Playing(game)
}

const FALL_BACK: &str = "10 in straight away from the nearest enemy. \
                         Stop at the table’s edge, or short of another enemy.";

#[test]
fn the_set_up_is_told_whoever_plays() {
    for side in ["germans", "british", "both", "neither"] {
        let told = at_a_real_table(side).told();
        assert!(told[0].starts_with("Table 60 in by 36 in. From the north-west corner: Krip 6 in"));
        assert!(told[1].starts_with("Put Anton, Berta, Dora, Luchs (Light tank), "), "{told:?}");
        assert!(told[1].ends_with("3 in apart, eastwards from 3 in east and 6 in south."));
        assert_eq!(told[2], "Put Able (Infantry) in the middle of Krip.");
        // Two fifths of the 48 in from Krip.
        assert!(told[3].contains("evenly spaced from 25."), "{told:?}");
        assert!(told[3].ends_with(" in east and 20 in south to the middle of Pril."));
    }
}

#[test]
fn the_enemys_general_move_is_told() {
    let game = at_a_real_table("british").tick(
        "Which German units see an enemy in range? Infantry 15 in, Light tank 20 in, Heavy tank 25 in.",
        &[],
    );
    assert_eq!(
        game.told(),
        ["Move Anton, Berta, Dora, Luchs, Tiger, Puma, Emil and Fritz up to 5 in towards the \
          middle of Krip. Stay out of contact."]
    );
    assert_eq!(game.awaiting(), (1, 'b', BRITISH));
}

#[test]
fn a_move_that_is_changed_starts_again_and_one_that_is_undone_is_put_back() {
    let game = at_a_real_table("both").give(&["Tiger"], "move", At::Nothing);
    assert_eq!(game.told(), ["Move Tiger up to 5 in wherever you choose. Stay out of contact."]);

    let mut undone = game.clone();
    undone.0.undo().unwrap();
    assert_eq!(
        undone.told(),
        ["Put Tiger back as before the move up to 5 in wherever you choose."]
    );

    assert_eq!(
        game.clone().give(&["Tiger", "Puma"], "move", At::Nothing).told(),
        [
            "Move Puma up to 5 in wherever you choose. Stay out of contact.",
            "Move Tiger back to where it began this phase, then up to 5 in wherever you choose. \
             Stay out of contact."
        ]
    );
    let game = game.give(&["Tiger"], "assault", At::Unit("Able"));
    assert_eq!(
        game.tick("Which could Tiger touch by moving 5 in from where it began?", &["Able"]).told(),
        ["Move Tiger back to where it began this phase, then into contact with Able."]
    );
}

#[test]
fn a_shot_is_one_screen_and_the_app_keeps_the_record() {
    let game = at_a_real_table("both").done().done().fire("Tiger", "Able");
    assert_eq!(total_of(&game.form(&[])), 80 - 10);
    assert_eq!(total_of(&game.form(&[("Half range", "Able within 12.5 in")])), 80);
    let settings = [
        ("In sight and range", "Able + Charlie"),
        ("Half range", "Charlie within 12.5 in"),
        ("In town or wood", "Able"),
    ];
    assert_eq!(total_of(&game.form(&settings)), 80 - 20 - 10);
    assert_eq!(game.submit(&settings, Answer::Face(LOW)).roll(&[LOW]).record("Able"), [4, 20, 0]);
}

#[test]
fn an_assault_is_one_screen_and_its_loser_is_told_to_fall_back() {
    let game = Scenario::new().british("Able", INFANTRY, 6.0, 19.0);
    let game = game.german("Puma", LIGHT_TANK, 6.0, 17.0).charging("Able").at_a_real_table();
    let game = game.ending_the_bound().submit(&[("In a town", "Krip")], Answer::Face(HIGH));
    let game = game.roll(&[LOW]);
    game.assert_logged("Puma throws back Able in the streets of Krip");
    assert_eq!(game.told(), [format!("Move Able {FALL_BACK}")]);
    assert_eq!(game.next_roll(), "Able dices a casualty marker");
}

#[test]
fn a_unit_that_fails_its_morale_falls_back_and_one_that_is_destroyed_is_taken_off() {
    let shot_at = |levels| {
        let game = Scenario::new().german("Tiger", HEAVY_TANK, 25.0, 8.0);
        let game = game.british("Able", INFANTRY, 25.0, 15.0).worn_to(levels, 10);
        let game = game.at_a_real_table().choosing_units().fire("Tiger", "Able");
        game.submit(&[], Answer::Face(LOW)).roll(&[LOW])
    };
    assert_eq!(shot_at(1).told(), ["Take Able off the table."]);
    // The Germans are stopped, and then the check is failed.
    assert_eq!(shot_at(4).roll(&[LOW, HIGH]).told(), [format!("Move Able {FALL_BACK}")]);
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
