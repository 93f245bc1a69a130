//! The game of the day.

use sandtable::internal::engine::MatchId;
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::*;

use crate::support::*;

const DAY: Date = Date { year: 2027, month: 3, day: 9 };

#[test]
fn a_date_gives_everyone_the_same_game_and_the_next_date_another() {
    let start = |date, id| empty_shelf().start_daily(TITLES[0], date, MatchId(id)).unwrap();
    let (mine, yours, tomorrows) =
        (start(DAY, 1), start(DAY, 2), start(Date { day: 10, ..DAY }, 3));
    assert!(mine.facts().eq(yours.facts()) && mine.board().table() == yours.board().table());
    assert_ne!(mine.board().table(), tomorrows.board().table());
    assert_ne!(mine.setup().options, tomorrows.setup().options);
    assert_eq!((mine.setup().seed.0, mine.heading()), (20_270_309, "Village of 2027-03-09"));
}

#[test]
fn only_the_first_try_counts_and_only_as_it_first_ended() {
    let shelf = empty_shelf();
    let [mut first, mut second] =
        [1, 2].map(|id| shelf.start_daily(TITLES[0], DAY, MatchId(id)).unwrap());
    finish_by_hand(&mut second);
    shelf.keep(&second, None, 1).unwrap();
    assert_eq!((shelf.daily_result(&second), shelf.daily_try(DAY).unwrap().result), (None, None));

    finish_by_hand(&mut first);
    shelf.keep(&first, None, 2).unwrap();
    let result = shelf.daily_result(&first).unwrap();
    let lines: Vec<&str> = result.lines().collect();
    assert_eq!((lines.len(), lines[0]), (3, "Sandtable: Village of 2027-03-09"));
    let score = first.score().unwrap();
    assert!(lines[1].contains(&format!(" in {} turns", score.turns)));
    assert_eq!(
        (lines[2].chars().count(), lines[2].matches('🟥').count()),
        (6, score.losses.into())
    );

    let last_seen = Some(first.revision());
    first.undo().unwrap();
    first.count_a_hint();
    finish_by_hand(&mut first);
    shelf.keep(&first, last_seen, 3).unwrap();
    shelf.take(first.id());
    let elsewhere = empty_shelf();
    elsewhere.restore(&Backup::from_json(&shelf.backup(), TITLES).unwrap());
    assert_eq!(elsewhere.daily_try(DAY).unwrap().result, Some(result));
}

#[test]
fn a_result_owns_up_to_hints_and_to_the_bot() {
    let shelf = empty_shelf();
    let mut game = shelf.start_daily(TITLES[0], DAY, MatchId(1)).unwrap();
    game.count_a_hint();
    play_on(&mut game, 2);
    finish_by_hand(&mut game);
    shelf.keep(&game, None, 1).unwrap();
    let result = shelf.daily_result(&game).unwrap();
    assert!(result.contains("1 hint") && result.ends_with("2 orders by the bot"), "{result}");
}

#[test]
fn a_result_owns_up_to_one_entered_throw_though_the_switch_is_off_again() {
    let shelf = empty_shelf();
    let mut game = shelf.start_daily(TITLES[0], DAY, MatchId(1)).unwrap();
    enter_one_throw(&mut game);
    let mut game = read_save(&write_save(&game), TITLES).unwrap();
    finish_by_hand(&mut game);
    shelf.keep(&game, None, 1).unwrap();
    assert!(shelf.daily_result(&game).unwrap().ends_with("With my own dice"));
}
