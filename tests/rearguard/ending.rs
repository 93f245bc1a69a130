//! The three endings, and the score.

use sandtable::internal::board::Side;
use sandtable::internal::games::rearguard::pieces::Troop::{self, *};
use sandtable::internal::rulebook::Verdict;

use crate::playing::{At, Playing};
use crate::scenario::{BLANKS, Scenario};

const AP: [(Troop, i32); 14] = [
    (Hero, 4),
    (Blades, 2),
    (Spears, 2),
    (Shooters, 2),
    (Riders, 2),
    (Knights, 2),
    (Flyers, 2),
    (Behemoth, 4),
    (Cleric, 3),
    (Hordes, 1),
    (Beasts, 2),
    (Warband, 2),
    (Dragon, 4),
    (Baggage, 2),
];

#[track_caller]
fn verdict(game: &Playing) -> Verdict {
    game.0.verdict().unwrap_or_else(|| panic!("{:#?}", game.story()))
}

fn with_carts_saved(scenario: Scenario, count: usize) -> Scenario {
    (0..count)
        .fold(scenario, |scenario, _| scenario.fugitive("Carts", Baggage, 0.0, 0.0).who_escaped())
}

#[test]
fn each_element_that_crosses_scores_its_ap() {
    for (troop, ap) in AP {
        let game = Scenario::new().fugitive("It", troop, 305.0, 690.0).end_turn();
        assert_eq!((game.is_away("It"), game.score()), (true, ap), "{troop:?}");
    }
}

#[test]
fn an_aerial_must_leave_by_the_bridge_too() {
    let game = Scenario::new().fugitive("Eagles", Flyers, 580.0, 640.0).end_turn();
    assert!(!game.is_away("Eagles") && (game.centre("Eagles").0 - 305.0).abs() < 1.0);
}

#[test]
fn the_game_ends_when_a_pursuer_follows_the_escaped_over_the_bridge() {
    let scenario = || {
        Scenario::evalon_at(40.0, 40.0)
            .fugitive("Late", Spears, 550.0, 40.0)
            .pursuer("Riders", Riders, 305.0, 640.0)
    };
    let game = with_carts_saved(scenario(), 3).play();
    assert_eq!(game.0.scene().prompt.text, "Riders is about to cross the bridge and end the game.");
    let verdict = verdict(&game.end_turn());
    assert!(verdict.reason.starts_with("A pursuer has crossed the bridge"));
    assert_eq!(verdict.points, Some(6));

    assert!(
        scenario().end_turn().centre("Riders").1 < 640.0,
        "with nobody over, it has nobody to follow"
    );
}

#[test]
fn evalon_by_the_bridge_is_nearer_than_those_who_have_escaped() {
    let game = with_carts_saved(Scenario::evalon_at(350.0, 660.0), 1)
        .pursuer("Riders", Riders, 305.0, 600.0)
        .end_turn();
    assert_eq!(game.next_roll(), "Evalon fights Riders");
}

#[test]
fn the_game_ends_when_evalon_leaves_and_his_own_four_count() {
    let at = |y| {
        with_carts_saved(Scenario::evalon_at(305.0, y), 2)
            .fugitive("Late", Spears, 550.0, 40.0)
            .play()
    };
    assert_eq!(
        at(613.0).ruling(&["Evalon"], "cross", At::Nothing),
        "Evalon cannot reach the far end of the bridge this turn"
    );
    let verdict = verdict(&at(615.0).give(&["Evalon"], "cross", At::Nothing));
    assert!(verdict.reason.starts_with("Evalon has left by the bridge"));
    assert_eq!(verdict.headline, "Defeat: 8 of 69 AP saved");
}

#[test]
fn the_game_ends_when_evalon_dies_before_any_other_fight() {
    let scenario = Scenario::evalon_at(300.0, 300.0)
        .faced_by("Rival", Hero)
        .fugitive("Late", Spears, 100.0, 100.0)
        .faced_by("Mob", Hordes);
    let verdict = verdict(&with_carts_saved(scenario, 2).end_turn().roll(&[1, 3]));
    assert!(verdict.reason.starts_with("Evalon has fallen"));
    assert_eq!(verdict.points, Some(4));
}

#[test]
fn recoiling_off_the_far_end_is_leaving() {
    let game =
        Scenario::evalon_at(305.0, 720.0).faced_by("Brute", Behemoth).end_turn().roll(&[1, 3]);
    assert_eq!(verdict(&game).points, Some(4));
}

#[test]
fn with_no_cards_and_nobody_to_save_or_fight_he_leaves() {
    assert_eq!(verdict(&Scenario::new().cards(&[]).end_turn()).points, Some(4));
    let waits = [
        Scenario::new().cards(&[BLANKS]),
        Scenario::new().cards(&[]).fugitive("Late", Spears, 300.0, 40.0),
        Scenario::new().cards(&[]).pursuer("Mob", Hordes, 300.0, 40.0),
    ];
    assert!(waits.into_iter().all(|scenario| scenario.end_turn().0.verdict().is_none()));
}

#[test]
fn it_takes_35_to_win() {
    let with = |troop| {
        with_carts_saved(Scenario::new(), 14)
            .fugitive("One more", troop, 0.0, 0.0)
            .who_escaped()
            .cards(&[])
            .end_turn()
    };
    let [short, enough] = [Spears, Cleric].map(|troop| verdict(&with(troop)));
    assert_eq!(
        [short, enough].map(|it| (it.points, it.winner.unwrap())),
        [(Some(34), Side::Red), (Some(35), Side::Blue)]
    );
}

#[test]
fn night_ends_a_stalemate_after_turn_100() {
    let is_over = |turn| Scenario::new().on_turn(turn).end_turn().0.verdict().is_some();
    assert_eq!([is_over(99), is_over(100)], [false, true]);
}
