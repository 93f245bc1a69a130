//! The end of the game, and the clock.

use sandtable::internal::board::Side;
use sandtable::internal::games::house_clearing::pieces::PRISONER;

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
    assert_eq!((verdict.winner, verdict.opened[0].1.len()), (Side::Red, 9));
    assert!(verdict.reason.contains("1 enemy was still in the pile"), "{}", verdict.reason);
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
        assert!(verdict.winner == Side::Red && verdict.reason.contains(reason), "{verdict:?}");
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
        at_the_turns_end.play().end_turn().roll(&[1, 10]),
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
