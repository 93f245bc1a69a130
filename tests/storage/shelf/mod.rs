mod overflow;

use sandtable::internal::engine::*;
use sandtable::internal::geometry::*;
use sandtable::internal::storage::*;

use crate::support::*;

fn head_of(game: &Game) -> String {
    format!("sandtable.game.{}", game.id())
}

#[test]
fn whichever_write_fails_the_earlier_save_is_untouched() {
    let early = under_way(2);
    let mut late = early.clone();
    play_on(&mut late, 18);
    let shelf = empty_shelf();
    shelf.keep(&early, None, 1).unwrap();

    let mut failures = 0;
    loop {
        shelf.store.writes_left.set(Some(failures));
        match shelf.keep(&late, Some(early.revision()), 2) {
            Ok(()) => break,
            Err(fault) => assert_eq!(fault, NotSaved::Full),
        }
        assert_eq!(shelved(&shelf, early.id()), write_save(&early));
        assert!(!shelf.store.keys().iter().any(|key| key.contains(".part.")), "room is wasted");
        failures += 1;
    }
    assert!(failures > 1, "the save should take several writes");
    assert_eq!(shelved(&shelf, late.id()), write_save(&late));
}

#[test]
fn a_finished_game_is_packed_as_one_part_and_can_still_be_taken_back() {
    let (shelf, mut game) = (empty_shelf(), finished());
    let parts = || shelf.store.keys().iter().filter(|key| key.contains(".part.")).count();
    shelf.keep(&game, None, 1).unwrap();

    for _ in 0..2 {
        assert_eq!((parts(), shelved(&shelf, game.id())), (1, write_save(&game)));
        let (finished_size, last_seen) = (shelf.storage_used(), game.revision());
        game.undo().unwrap();
        shelf.keep(&game, Some(last_seen), 2).unwrap();
        assert!(parts() > 1 && shelf.storage_used() > finished_size);
        assert_eq!(shelved(&shelf, game.id()), write_save(&game));

        let last_seen = game.revision();
        play_on(&mut game, 200);
        shelf.keep(&game, Some(last_seen), 3).unwrap();
    }
}

#[test]
fn a_stale_tab_cannot_overwrite_a_newer_game() {
    let (shelf, opened) = (empty_shelf(), under_way(2));
    shelf.keep(&opened, None, 1).unwrap();
    let (mut first_tab, mut second_tab) = (opened.clone(), opened.clone());
    play_on(&mut first_tab, 1);
    shelf.keep(&first_tab, Some(opened.revision()), 2).unwrap();

    // Getting further than the first tab earns the second no right to its place.
    play_on(&mut second_tab, 3);
    for last_seen in [Some(opened.revision()), None] {
        assert_eq!(shelf.keep(&second_tab, last_seen, 3), Err(NotSaved::Stale));
    }
    assert_eq!(shelved(&shelf, opened.id()), write_save(&first_tab));
}

#[test]
fn a_stale_tab_plays_on_in_a_game_of_its_own() {
    let (shelf, opened) = (empty_shelf(), under_way(4));
    shelf.keep(&opened, None, 1).unwrap();
    let mut tabs = [0, 1].map(|_| (opened.clone(), shelf.last_seen(opened.id())));
    for now in [2, 4] {
        for (now, (game, last_seen)) in (now..).zip(&mut tabs) {
            game.rename(&format!("At {now}")).unwrap();
            shelf.autosave(game, last_seen, MatchId(500), now).unwrap();
        }
    }
    let name = |id| shelf.open(id).unwrap().unwrap().heading().to_owned();
    assert_eq!([opened.id(), MatchId(500)].map(name), ["At 4", "At 5"]);
    assert_eq!((tabs[1].0.id(), shelf.list().len()), (MatchId(500), 2));
}

#[test]
fn a_save_that_cannot_be_read_is_listed_kept_and_salvaged() {
    for unreadable in [r#"{"sandtable":1,"saved_at":"#, r#"{"sandtable":9}"#] {
        let (shelf, game) = (empty_shelf(), started(1));
        shelf.store.set(&head_of(&game), unreadable).unwrap();
        assert_eq!(shelf.list(), [Listing { id: game.id(), saved_at: None, summary: None }]);
        assert!(shelf.open(game.id()).unwrap().is_err());
        assert_eq!(shelf.keep(&game, None, 1), Err(NotSaved::Stale));
        assert!(shelf.salvage(game.id()).contains(unreadable));
    }
}

#[test]
fn listing_reads_no_history() {
    let (shelf, mut old, new) = (empty_shelf(), finished(), started(60));
    old.rename("Night raid").unwrap();
    shelf.keep(&old, None, 100).unwrap();
    shelf.keep(&new, None, 200).unwrap();
    for part in shelf.store.keys().iter().filter(|key| key.contains(".part.")) {
        shelf.store.remove(part);
    }
    assert!(matches!(shelf.open(old.id()), Some(Err(BadSave::Damaged(_)))));

    let listed: Vec<_> = shelf.list().iter().map(|kept| (kept.id, kept.saved_at)).collect();
    assert_eq!(listed, [(new.id(), Some(200)), (old.id(), Some(100))]);
    let summary = shelf.list().remove(1).summary.unwrap();
    assert_eq!(
        (&*summary.heading, summary.turn_name.clone()),
        ("Night raid", format!("Turn {}", old.board().turn()))
    );
    assert_eq!(summary.status, old.verdict().unwrap().headline);
}

#[test]
fn opening_a_link_replaces_no_saved_game() {
    let (shelf, mine) = (empty_shelf(), under_way(4));
    let mut first = game_in(&position_link(&mine, BASE));
    shelf.adopt(&mut first, MatchId(500), 1).unwrap();
    assert_eq!((first.id(), shelf.revision(mine.id())), (mine.id(), Some(mine.revision())));

    let mut further = mine.clone();
    play_on(&mut further, 1);
    // The second time, even the fresh id is taken.
    for _ in 0..2 {
        let mut next = game_in(&position_link(&further, BASE));
        shelf.adopt(&mut next, MatchId(500), 2).unwrap();
        assert_same_position(&shelf.open(next.id()).unwrap().unwrap(), &further);
    }
    assert_eq!(shelf.list().len(), 3);
    assert_eq!(shelved(&shelf, mine.id()), write_save(&first));
}

#[test]
fn a_deletion_frees_its_room_and_can_be_undone() {
    let (shelf, game) = (empty_shelf(), under_way(17));
    shelf.store.set("another.site", "not ours").unwrap();
    shelf.keep(&game, None, 1).unwrap();
    let before = shelf.store.contents.clone();

    let deleted = shelf.take(game.id()).unwrap();
    assert_eq!((shelf.list().len(), shelf.storage_used()), (0, 0));
    shelf.put_back(&deleted).unwrap();
    assert_eq!(shelf.store.contents, before);
    assert_eq!(shelf.put_back(&deleted), Err(NotSaved::Stale));
}

#[test]
fn storage_is_counted_as_browsers_count_it() {
    let shelf = empty_shelf();
    shelf.store.set("sandtable.x", "李🎲").unwrap();
    assert_eq!(shelf.storage_used(), 11 + 1 + 2);
}

#[test]
fn the_service_record_keeps_one_line_a_match_and_outlives_the_save() {
    let (shelf, mut game) = (empty_shelf(), finished());
    shelf.keep(&started(60), None, 1).unwrap();
    shelf.keep(&game, None, 2).unwrap();
    let last_seen = Some(game.revision());
    while game.undo().unwrap() == Undone::Freely {}
    play_on(&mut game, 200);
    shelf.keep(&game, last_seen, 3).unwrap();
    shelf.take(game.id());

    let [line] = &shelf.service_record().lines[..] else { panic!("one line is expected") };
    assert_eq!((line.id, line.finished_at, line.score.rewinds), (game.id(), 3, 1));
    assert_eq!(line.result, game.verdict().unwrap().headline);
}

#[test]
fn neither_a_later_victory_nor_the_bot_replaces_a_defeat() {
    let ended = |is_win: bool, is_by_hand: bool| {
        let mut games = (1..50).map(|seed| {
            let mut game = started(seed);
            if is_by_hand {
                finish_by_hand(&mut game)
            } else {
                play_on(&mut game, 200)
            }
            game.copy(MatchId(1))
        });
        games.find(|game| game.score().is_some_and(|it| it.is_win == is_win)).unwrap()
    };
    let (shelf, defeat) = (empty_shelf(), ended(false, true));
    shelf.keep(&defeat, None, 1).unwrap();
    let endings = [(ended(true, true), Afterwards::Won), (ended(false, false), Afterwards::Undone)];
    for (game, afterwards) in endings {
        shelf.keep(&game, shelf.revision(game.id()), 2).unwrap();
        let record = shelf.service_record();
        let [line] = &record.lines[..] else { panic!("one line is expected") };
        assert_eq!((Some(line.score), line.afterwards), (defeat.score(), Some(afterwards)));
        assert_eq!((record.commanded().count(), record.wins(), record.medals()), (1, 0, vec![]));
    }
}

#[test]
fn a_friends_finished_game_is_not_the_players_result() {
    let shelf = empty_shelf();
    let mut theirs = finished();
    shelf.adopt(&mut theirs, MatchId(500), 1).unwrap();
    let last_seen = Some(theirs.revision());
    theirs.rename("Sam’s game").unwrap();
    shelf.keep(&theirs, last_seen, 2).unwrap();
    assert_eq!(shelf.service_record().lines, []);
}

#[test]
fn tables_are_kept_by_name() {
    let shelf = empty_shelf();
    let keep = |name: &str, feet| {
        let table = Table::bare(Length::feet(feet), Length::feet(2));
        shelf.keep_table(&KeptTable { name: name.into(), table })
    };
    for (name, feet) in [("Mill", 2), ("farm", 2), ("Ford", 2), (" Mill ", 3)] {
        keep(name, feet).unwrap();
    }
    assert_eq!(keep(" ", 2), Err(BadName::Empty.into()));
    assert_eq!(keep(&"n".repeat(41), 2), Err(BadName::TooLong(41).into()));
    assert_eq!(keep("Mill", 9), Err(BadTable::Size.into()));
    shelf.discard_table("Ford");

    let kept: Vec<_> =
        shelf.tables().into_iter().map(|kept| (kept.name, kept.table.width)).collect();
    assert_eq!(kept, [("farm".into(), Length::feet(2)), ("Mill".into(), Length::feet(3))]);
}
