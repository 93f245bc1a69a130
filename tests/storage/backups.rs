use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::*;
use sandtable::internal::storage::*;

use crate::support::*;

const DAMAGED: (&str, &str) = ("sandtable.game.bad", "{\"sandtable\":1,\"sa");

fn table(name: &str, feet: i32) -> KeptTable {
    KeptTable { name: name.into(), table: Table::bare(Length::feet(feet), Length::feet(2)) }
}

/// A finished game, a new one, a damaged one, a table and settings.
fn well_used() -> Shelf<Cramped> {
    let shelf = empty_shelf();
    shelf.keep(&finished(), None, 1).unwrap();
    shelf.keep(&started(60), None, 2).unwrap();
    shelf.store.set(DAMAGED.0, DAMAGED.1).unwrap();
    shelf.keep_table(&table("Mill", 2)).unwrap();
    shelf.keep_settings(&Settings { units: Some(Units::Inches), ..Settings::default() }).unwrap();
    shelf
}

fn backup_of(shelf: &Shelf<Cramped>) -> Backup {
    Backup::from_json(&shelf.backup(), TITLES).unwrap()
}

#[test]
fn a_restore_to_an_empty_shelf_brings_back_everything() {
    let (old, new) = (well_used(), empty_shelf());
    assert_eq!(
        new.restore(&backup_of(&old)).to_string(),
        "Restored 3 games, 1 table, 1 result and your settings. \
         1 game cannot be opened, but can still be exported."
    );
    assert_eq!(new.store.contents, old.store.contents);
    assert_eq!(new.settings().units, Some(Units::Inches));
}

#[test]
fn a_restore_overwrites_nothing_and_a_second_adds_nothing() {
    let backup = backup_of(&well_used());
    let shelf = empty_shelf();
    let mut moved_on = started(60);
    play_on(&mut moved_on, 1);
    shelf.keep(&moved_on, None, 8).unwrap();
    shelf.keep(&finished(), None, 9).unwrap();
    shelf.keep_table(&table("Mill", 3)).unwrap();
    shelf.keep_settings(&Settings::default()).unwrap();
    let before = shelf.store.contents.clone();

    let added = Restored { games: 2, copies: 1, damaged: 1, tables: 1, ..Restored::default() };
    assert_eq!(shelf.restore(&backup), Restored { already_here: 1, ..added });
    for key in before.keys() {
        assert_eq!(shelf.store.get(&key), before.get(&key), "{key}");
    }
    assert_eq!(shelf.tables(), [table("Mill", 3), table("Mill (2)", 2)]);
    let copy = shelf.list().into_iter().find(|kept| kept.saved_at == Some(2)).unwrap().id;
    assert_eq!(shelved(&shelf, copy), write_save(&started(60).copy(copy)));

    assert_eq!(shelf.restore(&backup), Restored { already_here: 4, ..Restored::default() });
}

#[test]
fn a_restore_that_runs_out_of_room_says_so_and_can_be_finished_later() {
    let old = well_used();
    let backup = backup_of(&old);
    for room in 0..old.store.keys().len() {
        let shelf = empty_shelf();
        shelf.store.writes_left.set(Some(room));
        let restored = shelf.restore(&backup);
        assert!(restored.to_string().contains("storage is full"));
        assert_eq!(restored.games, shelf.list().len());
        let things = restored.games + restored.tables + restored.results + restored.left_out;
        assert_eq!(things + usize::from(restored.has_settings), 6);

        shelf.store.writes_left.set(None);
        assert_eq!(shelf.restore(&backup).left_out, 0);
        assert_eq!(shelf.store.contents, old.store.contents);
    }
}

#[test]
fn a_backup_neither_takes_nor_plants_another_pages_keys() {
    let shelf = empty_shelf();
    shelf.store.set("blog.draft", "private").unwrap();
    assert!(!shelf.backup().contains("private"));

    let stray =
        Backup::from_json(r#"{"sandtable":1,"backup":[["blog.theme","dark"]]}"#, TITLES).unwrap();
    assert_eq!(shelf.restore(&stray).to_string(), "Nothing was added.");
    assert_eq!(shelf.store.keys(), ["blog.draft"]);
}

const DRAFT: &str = "sandtable.desk.draft.house-clearing";
const UNKEPT_RULES: &str = "sandtable.desk.rules.house-clearing";

fn rules(cover: i32) -> String {
    let changes = format!(r#""house_rules":{{"fire":{{"cover":{cover}}}}}"#);
    format!(r#"{{"sandtable":1,"rule_set":"My rules","game":"house-clearing",{changes}}}"#)
}

/// With a table and house rules that were never kept by name.
fn at_work(feet: i32, cover: i32) -> Shelf<Cramped> {
    let shelf = empty_shelf();
    let draft = serde_json::to_string(&table("", feet)).unwrap();
    shelf.store.set(DRAFT, &format!(" {draft}")).unwrap();
    shelf.store.set("sandtable.desk.chosen", &format!("7 {draft}")).unwrap();
    shelf.store.set(UNKEPT_RULES, &rules(cover)).unwrap();
    shelf
}

#[test]
fn a_restore_puts_unkept_work_back_where_it_was() {
    let (old, new) = (at_work(3, 7), empty_shelf());
    let restored = new.restore(&backup_of(&old));
    assert_eq!(restored.to_string(), "Restored 1 table and 1 set of house rules.");
    assert_eq!(new.store.contents, old.store.contents);

    assert_eq!(new.restore(&backup_of(&old)), Restored { already_here: 2, ..Restored::default() });
    assert_eq!(new.store.contents, old.store.contents);
}

#[test]
fn unkept_work_that_finds_its_place_taken_is_kept_by_name() {
    let (backup, shelf) = (backup_of(&at_work(3, 7)), at_work(4, 8));
    let before = shelf.store.contents.clone();
    assert_eq!(shelf.restore(&backup), Restored { tables: 1, rule_sets: 1, ..Restored::default() });
    assert_eq!(shelf.restore(&backup), Restored::default());

    for key in before.keys() {
        assert_eq!(shelf.store.get(&key), before.get(&key), "{key}");
    }
    assert_eq!(shelf.tables(), [table("Last edited", 3)]);
    let set = RuleSet::from_json(&rules(7), TITLES).unwrap();
    assert_eq!(shelf.rule_sets(set.title), [set]);
}

#[test]
fn house_rules_from_a_later_version_pass_through_a_restore() {
    let (old, new) = (empty_shelf(), empty_shelf());
    old.store.set("sandtable.rules.naval.Mine", r#"{"sandtable":9,"rule_set":"Mine"}"#).unwrap();
    new.restore(&backup_of(&old));
    assert_eq!(new.store.contents, old.store.contents);
}

#[test]
fn another_tabs_unkept_rules_are_kept_by_name_before_they_are_written_over() {
    let (shelf, title) = (Shelf::new(MemoryStore::default(), TITLES), setup(1, &[]).title);
    let with_cover = |cover: u8| {
        let rules = serde_json::from_value(serde_json::json!({ "fire": { "cover": cover } }));
        RuleSet { title, name: "My rules".into(), rules: rules.unwrap() }
    };
    let [first, second, others] = [1, 3, 4].map(|cover| with_cover(cover).to_json());
    let key = "sandtable.desk.rules.house-clearing";
    shelf.keep_draft(key, &first, None);
    shelf.keep_draft(key, &second, Some(&first));
    assert_eq!(shelf.rule_sets(title), []);

    shelf.keep_draft(key, &others, Some(&first));
    assert_eq!((shelf.rule_sets(title), shelf.store.get(key)), (vec![with_cover(3)], Some(others)));
}

#[test]
fn numbered_names_count_up() {
    let names = ["Hill 60", "My rules (2)", "Arras (1940)"].map(|name| numbered(name, 3));
    assert_eq!(names, ["Hill 60 (3)", "My rules (3)", "Arras (1940) (3)"]);
}

#[test]
fn pictures_alone_are_something_restored() {
    assert_eq!(Restored { pictures: 2, ..Restored::default() }.to_string(), "Restored 2 pictures.");
}
