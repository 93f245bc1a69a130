//! What storage refuses is held in memory. `lasting` is what a reload, or another tab, would find.

use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::*;
use sandtable::internal::storage::*;

use crate::support::*;

type Tab = Shelf<Overflow<Cramped>>;

fn empty_tab() -> Tab {
    Shelf::new(Overflow::new(empty_shelf()), TITLES)
}

/// A tab whose storage filled up just after it saved this game.
fn full_after(game: &Game) -> Tab {
    let tab = empty_tab();
    tab.keep(game, None, 1).unwrap();
    leave_room(&tab, Some(0));
    tab
}

fn leave_room(tab: &Tab, writes: Option<usize>) {
    tab.store.lasting.store.writes_left.set(writes);
}

fn played_on(game: &Game, orders: usize) -> Game {
    let mut later = game.clone();
    play_on(&mut later, orders);
    later
}

fn table(feet: i32) -> KeptTable {
    KeptTable { name: "Mill".into(), table: Table::bare(Length::feet(feet), Length::feet(2)) }
}

/// The latest is first.
fn games_on(shelf: &Shelf<impl Store>) -> Vec<String> {
    shelf.list().iter().map(|kept| write_save(&shelf.open(kept.id).unwrap().unwrap())).collect()
}

#[test]
fn whatever_is_refused_is_listed_and_backed_up_and_then_stored_as_if_it_never_had_been() {
    let early = under_way(17);
    let (late, other) = (played_on(&early, 200), started(60));
    let rules = RuleSet::supplied(early.setup().title).remove(0);
    let (tab, roomy) = (full_after(&early), empty_tab());
    roomy.keep(&early, None, 1).unwrap();
    let before = tab.store.lasting.store.contents.clone();
    for shelf in [&tab, &roomy] {
        shelf.keep(&late, Some(early.revision()), 2).unwrap();
        shelf.keep(&other, None, 3).unwrap();
        shelf.keep_table(&table(3)).unwrap();
        shelf.adopt_rule_set(rules.clone()).unwrap();
        shelf.store.retry();
    }

    assert_eq!(tab.store.unsaved(), Unsaved { games: vec![late.id(), other.id()], has_more: true });
    assert_eq!(games_on(&tab), [write_save(&other), write_save(&late)]);
    assert_eq!((tab.tables(), tab.rule_sets(rules.title)), (vec![table(3)], vec![rules]));
    assert_eq!(tab.backup(), roomy.backup());
    assert_eq!(tab.store.lasting.store.contents, before);

    leave_room(&tab, None);
    tab.store.retry();
    assert!(tab.store.unsaved().is_empty());
    assert_eq!(tab.store.lasting.store.contents, roomy.store.lasting.store.contents);
}

#[test]
fn a_retry_that_runs_out_of_room_leaves_the_earlier_save_untouched() {
    let late = under_way(20);
    let early = played_on(&started(late.id().0), 2);
    let tab = full_after(&early);
    let before = tab.store.lasting.store.contents.clone();
    tab.keep(&late, Some(early.revision()), 2).unwrap();

    let mut writes = 0;
    while !tab.store.unsaved().is_empty() {
        assert_eq!(tab.store.lasting.store.contents, before);
        writes += 1;
        leave_room(&tab, Some(writes));
        tab.store.retry();
    }
    assert!(writes > 1, "the save should take several writes");
    assert_eq!(games_on(&tab.store.lasting), [write_save(&late)]);
}

#[test]
fn work_that_waited_for_room_never_overwrites_another_tabs() {
    let opened = under_way(17);
    let tab = full_after(&opened);
    let (mut ours, mut last_seen) = (opened.clone(), tab.last_seen(opened.id()));
    ours.rename("Ours").unwrap();
    tab.autosave(&mut ours, &mut last_seen, MatchId(500), 2).unwrap();
    tab.keep_table(&table(3)).unwrap();

    // The other tab makes room, and finishes the game, which drops the parts that both began with.
    leave_room(&tab, None);
    let (other_tab, theirs) = (&tab.store.lasting, played_on(&opened, 200));
    other_tab.keep(&theirs, Some(opened.revision()), 3).unwrap();
    other_tab.keep_table(&table(4)).unwrap();
    assert_eq!(games_on(&tab), [write_save(&ours)]);

    tab.store.retry();
    assert!(tab.store.unsaved().is_empty());
    assert_eq!(other_tab.tables(), [table(4), KeptTable { name: "Mill (2)".into(), ..table(3) }]);

    ours.rename("Still ours").unwrap();
    tab.autosave(&mut ours, &mut last_seen, MatchId(500), 4).unwrap();
    assert_eq!(games_on(other_tab), [write_save(&ours), write_save(&theirs)]);
}

#[test]
fn deleting_an_unsaved_game_deletes_its_earlier_save_and_can_be_undone() {
    let early = under_way(17);
    let (tab, mut late) = (full_after(&early), early.clone());
    late.rename("Late").unwrap();
    tab.keep(&late, Some(early.revision()), 2).unwrap();

    let deleted = tab.take(late.id()).unwrap();
    assert!(tab.store.keys().is_empty() && tab.store.unsaved().is_empty());
    tab.put_back(&deleted).unwrap();
    assert_eq!(games_on(&tab), [write_save(&late)]);
    assert_eq!(tab.store.unsaved().games, [late.id()]);
}

#[test]
fn deleting_an_unsaved_game_spares_what_another_tab_has_made_of_it() {
    let opened = under_way(17);
    let (tab, mut ours, mut theirs) = (full_after(&opened), opened.clone(), opened.clone());
    ours.rename("Ours").unwrap();
    tab.keep(&ours, Some(opened.revision()), 2).unwrap();
    leave_room(&tab, None);
    theirs.rename("Theirs").unwrap();
    tab.store.lasting.keep(&theirs, Some(opened.revision()), 3).unwrap();

    tab.take(opened.id()).unwrap();
    assert_eq!(games_on(&tab), [write_save(&theirs)]);
}

#[test]
fn refused_settings_hold_for_the_visit_and_are_not_worth_a_warning() {
    let tab = full_after(&started(1));
    let settings = Settings { units: Some(Units::Inches), ..Settings::default() };
    tab.keep_settings(&settings).unwrap();
    assert_eq!((tab.settings(), tab.store.unsaved()), (settings, Unsaved::default()));
}

#[test]
fn a_restore_claims_only_what_it_has_stored() {
    let (elsewhere, tab) = (empty_shelf(), full_after(&started(1)));
    elsewhere.keep(&started(2), None, 1).unwrap();
    let restored = tab.store.restore(&Backup::from_json(&elsewhere.backup(), TITLES).unwrap());
    assert_eq!(restored, Restored { left_out: 1, ..Restored::default() });
    assert_eq!(games_on(&tab), [write_save(&started(1))]);
}
