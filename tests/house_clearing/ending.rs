//! The end of the game, and the clock.

use sandtable::internal::board::Side;
use sandtable::internal::games::house_clearing::pieces::PRISONER;
use sandtable::internal::rulebook::Bot;
use serde_json::json;

use crate::playing::At::{House, Nothing};
use crate::playing::Playing;
use crate::scenario::{BARN, CHAPEL, COTTAGE, INN, Scenario, at, inside};

/// One search of the Inn is all that is left to do.
fn nearly_done() -> Scenario {
    let game = Scenario::without_a_spare().pile(0, 8).searched(INN, 2);
    let game = [BARN, COTTAGE, CHAPEL].into_iter().fold(game, |game, id| game.searched(id, 3));
    game.man("Hale", inside(INN))
}

fn last_search(scenario: Scenario) -> Playing {
    scenario.play().give(&["Hale"], "search", House(INN)).roll(&[1])
}

fn call(scenario: Scenario) -> Playing {
    scenario.play().give(&[], "call-clear", Nothing)
}

#[test]
fn the_last_search_ends_the_game_and_one_soldier_in_the_pile_loses_it() {
    assert_eq!(last_search(nearly_done()).winner(), Some(Side::Blue));
    let verdict = last_search(nearly_done().pile(1, 8)).0.verdict().unwrap();
    assert_eq!((verdict.winner.unwrap(), verdict.opened[0].1.len()), (Side::Red, 9));
    assert!(verdict.reason.contains("1 enemy was still in the pile"), "{}", verdict.reason);
    assert!(verdict.tallies[2].1.ends_with(" found"), "{:?}", verdict.tallies);
}

#[test]
fn the_last_search_asks_first_with_the_chance_of_losing() {
    let asks = |scenario: Scenario| {
        scenario.play().preview(&["Hale"], "search", House(INN)).confirmation.unwrap_or_default()
    };
    // At +4, faces 4 to 10 draw 1, 1, 2, 2, 3, 3 and 3 of the ten cards: 15 chances in 100 for each.
    assert!(asks(nearly_done().pile(1, 9)).contains("and you lose, is 85%"));
    assert!(asks(nearly_done().in_doubt(40, 9)).contains("and you lose, is 51%"));
    assert!(asks(nearly_done()).ends_with("No enemy is left in it."));
    assert_eq!(asks(nearly_done().pile(1, 9).searched(BARN, 2)), "");
}

#[test]
fn no_standing_order_makes_the_last_search() {
    let game = nearly_done().pile(1, 9).searched(INN, 0).play();
    let game = game.give(&["Hale"], "search-until-contact", House(INN)).roll(&[1, 1]);
    assert_eq!((game.winner(), game.next_roll(), game.turn()), (None, "nothing", 4));
    assert!(game.0.scene().prompt.text.starts_with("The last search ends the game"));

    let stored = nearly_done().pile(1, 9).man("Reed", inside(BARN));
    let game = stored.stored("tasks", json!([[0, "search"]])).play().end_turn();
    assert_eq!((game.winner(), game.next_roll(), game.turn()), (None, "nothing", 3));
}

#[test]
fn the_bot_walks_on_while_the_last_search_is_a_gamble_and_there_is_time() {
    let verb = |scenario: Scenario| scenario.play().0.suggest(Bot::Default).unwrap().verb.0;
    assert_eq!(verb(nearly_done().pile(1, 9)), "patrol");
    assert_eq!(verb(nearly_done().pile(1, 9).against_the_clock().on_turn(15)), "go-to");
    assert!(verb(nearly_done().in_doubt(95, 9)).starts_with("search"));
    assert!(verb(nearly_done().pile(1, 9).against_the_clock().on_turn(27)).starts_with("search"));
}

#[test]
fn a_patrol_goes_from_house_to_house_until_contact_or_for_about_twelve_turns() {
    let mut game = nearly_done().pile(1, 0).play().give(&["Hale"], "patrol", Nothing);
    while game.next_roll() != "nothing" {
        if game.next_roll() == "Hale enters the Inn" && game.turn() < 10 {
            let contact = game.clone().roll(&[9, 10]);
            assert_eq!((contact.enemies(), contact.next_roll()), (1, "nothing"));
        }
        game = game.roll(&[5]);
    }
    // The Cottage is 31.4 cm off: half a move out, a whole one, and half a move in. The fifth
    // such leg begins as turn 13 ends.
    let visits = ["Hale enters the Cottage", "Hale enters the Inn"].map(|it| game.times_logged(it));
    assert_eq!((game.winner(), game.turn(), visits), (None, 2 + 5 * 3, [3, 2]));
}

#[test]
fn a_result_is_graded_but_the_winner_is_the_articles() {
    let graded = |game: Playing| (game.winner().unwrap(), game.0.verdict().unwrap().headline);
    let two_down = |it: Scenario| it.man("Reed", inside(INN)).who_fell().man("Ito", inside(INN));
    for (game, winner, headline) in [
        (call(two_down(nearly_done())), Side::Blue, "Victory: the village is clear"),
        (call(two_down(nearly_done()).who_fell()), Side::Blue, "Victory, at a heavy cost"),
        (last_search(nearly_done().pile(1, 8)), Side::Red, "Defeat, narrowly: one enemy is left"),
        (last_search(nearly_done().pile(3, 8)), Side::Red, "Defeat: three enemies are left"),
        (call(Scenario::new().pile(1, 8)), Side::Red, "Defeat: the job was left undone"),
        (
            nearly_done().enemy("Kurt", inside(INN)).begin_turn().roll(&[5, 10]),
            Side::Red,
            "Defeat: the squad is wiped out",
        ),
    ] {
        assert_eq!(graded(game), (winner, headline.into()));
    }
}

/// Only the Inn has been entered, and the pile is known to hold no soldier.
fn empty_village() -> Scenario {
    Scenario::without_a_spare().pile(0, 8).men(&["Hale", "Reed"], inside(INN))
}

#[test]
fn one_order_finishes_an_empty_village_on_foot_with_no_question_and_no_dice() {
    let game = empty_village().enemy("Kurt", inside(INN)).who_is(PRISONER).play();
    assert_eq!(game.preview(&[], "finish-the-walk", Nothing).confirmation, None);
    let game = game.give(&[], "finish-the-walk", Nothing);
    assert_eq!((game.winner(), game.next_roll()), (Some(Side::Blue), "nothing"));
    assert!(game.has("Kurt", PRISONER));
    // One man guards, so the other walks to the Cottage, the Barn and the Chapel: over 120 cm.
    assert!(game.turn() >= 2 + 120 / 20, "turn {}", game.turn());

    let entered = nearly_done().play().give(&[], "finish-the-walk", Nothing);
    assert_eq!((entered.winner(), entered.turn()), (Some(Side::Blue), 2));
}

#[test]
fn a_squad_of_guards_can_finish_it_too() {
    let game = Scenario::without_a_spare().pile(0, 8).man("Hale", inside(INN));
    let game = game.enemy("Kurt", inside(INN)).held_by("Hale").play();
    assert_eq!(game.give(&[], "finish-the-walk", Nothing).winner(), Some(Side::Blue));
}

#[test]
fn the_walk_needs_certainty_and_does_not_stop_the_clock() {
    for scenario in [empty_village().in_doubt(99, 8), empty_village().enemy("Kurt", inside(BARN))] {
        let ruling = scenario.play().ruling(&[], "finish-the-walk", Nothing);
        assert_eq!(ruling, "There may still be an enemy in the village");
    }
    let late = empty_village().against_the_clock().on_turn(27).play();
    assert!(late.preview(&[], "finish-the-walk", Nothing).details[1].contains("clock still runs"));
    assert_eq!(late.give(&[], "finish-the-walk", Nothing).winner(), Some(Side::Red));
}

#[test]
fn a_stored_game_that_ended_with_every_man_on_guard_still_opens() {
    let ending = json!({ "over": { "cause": "all-on-guard", "pile": [], "set_aside": [] } });
    let verdict = empty_village().stored("phase", ending).play().0.verdict().unwrap();
    assert!(verdict.winner == Some(Side::Red) && verdict.reason.contains("needed as a guard"));
}

#[test]
fn it_goes_on_while_a_known_enemy_is_at_large() {
    let game = last_search(nearly_done().enemy("Kurt", inside(BARN)).who_fled_here(1, true));
    assert_eq!((game.winner(), game.turn()), (None, 3));
}

#[test]
fn calling_it_clear_needs_every_building_entered_and_nobody_at_large() {
    assert!(nearly_done().play().preview(&[], "call-clear", Nothing).confirmation.is_some());
    assert_eq!(call(nearly_done()).winner(), Some(Side::Blue));
    let with_a_prisoner = nearly_done().enemy("Kurt", inside(INN)).who_is(PRISONER);
    assert_eq!(call(with_a_prisoner).winner(), Some(Side::Blue));

    let not_entered = Scenario::new().pile(0, 8).entered(INN).entered(BARN).entered(CHAPEL);
    let at_large = nearly_done().enemy("Kurt", inside(BARN));
    for (scenario, reason) in
        [(not_entered, "entered the Cottage"), (at_large, "Kurt is still at large")]
    {
        let verdict = call(scenario).0.verdict().unwrap();
        assert!(
            verdict.winner == Some(Side::Red) && verdict.reason.contains(reason),
            "{verdict:?}"
        );
    }
}

#[test]
fn losing_the_last_man_ends_it_at_once() {
    let in_the_enemys_turn = nearly_done().enemy("Kurt", inside(INN)).enemy("Otto", inside(INN));
    let in_the_enemys_turn = in_the_enemys_turn.enemy("Hans", inside(INN)).who_is(PRISONER);
    let at_the_turns_end = Scenario::without_a_spare().man("Hale", at(40.0, 60.0));
    let at_the_turns_end = at_the_turns_end.enemy("Hans", at(37.0, 60.0)).who_is(PRISONER);
    for game in [
        in_the_enemys_turn.begin_turn().roll(&[5, 10]),
        at_the_turns_end.enemy("Kurt", inside(INN)).play().end_turn().roll(&[6, 10]),
    ] {
        assert_eq!((game.winner(), game.turn()), (Some(Side::Red), 2));
        let story = game.story();
        assert!(story[story.len() - 2].ends_with("fires at Hale: out of action"), "{story:#?}");
    }
}

#[test]
fn medals_are_for_no_losses_and_a_win_by_turn_18_with_four_buildings() {
    let medals = |scenario: Scenario| -> Vec<String> {
        call(scenario).0.verdict().unwrap().medals.into_iter().map(|medal| medal.name).collect()
    };
    assert_eq!(medals(nearly_done().on_turn(18)), ["Everyone Home", "Swift Sweep"]);
    assert_eq!(medals(nearly_done().on_turn(19)), ["Everyone Home"]);
    assert_eq!(medals(nearly_done().man("Reed", inside(INN)).who_fell()), ["Swift Sweep"]);
    assert!(medals(nearly_done().pile(1, 8)).is_empty());
}

#[test]
fn the_clock_stops_after_turn_28_with_four_buildings() {
    let after = |turn| nearly_done().against_the_clock().on_turn(turn).play().end_turn().winner();
    assert_eq!((after(27), after(28)), (None, Some(Side::Blue)));
    assert_eq!(nearly_done().on_turn(28).play().end_turn().winner(), None);
}

#[test]
fn against_the_clock_a_searched_building_takes_a_blank_but_three_are_kept() {
    let cards_left = |scenario: Scenario, earlier, blanks| {
        let game = scenario.pile(2, blanks).searched(INN, earlier).man("Hale", inside(INN));
        last_search(game).0.scene().pile.unwrap().cards
    };
    let timed = || Scenario::new().against_the_clock();
    assert_eq!(cards_left(timed(), 2, 4), 2 + 3);
    assert_eq!(cards_left(timed(), 2, 3), 2 + 3);
    assert_eq!(cards_left(timed(), 1, 4), 2 + 4);
    assert_eq!(cards_left(Scenario::new(), 2, 4), 2 + 4);
}
