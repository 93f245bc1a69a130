//! All that one browser held under each release, read where it lies and not through a restore.

use sandtable::internal::board::Fact;
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::*;
use sandtable::internal::games::{TITLES, title};
use sandtable::internal::geometry::{BuildingSize, Point};
use sandtable::internal::rulebook::{Next, Order, Target};
use sandtable::internal::storage::*;
use serde_json::{Value, json};

use super::situations::{DAY, Situation, move_on};
use super::{STATEMENT, first_loss, folder, json_in, released, stated, text_of};
use crate::support::{Cramped, empty_shelf, shelved};

pub const FILE: &str = "browser.json";

/// Each kind of key, with the first format to have it.
const KINDS: [(&str, u32); 16] = [
    ("game.", 1),
    ("part.", 1),
    ("result.", 1),
    ("table.", 1),
    ("rules.", 1),
    ("desk.draft.", 1),
    ("desk.rules.", 1),
    ("desk.chosen", 1),
    ("settings", 1),
    ("kept.", 2),
    ("names.", 2),
    ("daily.", 2),
    ("real.", 2),
    ("desk.scenario.", 2),
    ("desk.described", 2),
    ("unused-pictures", 2),
];

/// Without `sandtable.` and the kind at the head of each key.
fn entries(format: u32, kind: &str) -> Vec<(String, String)> {
    let pairs = json_in(&folder(format).join(FILE))["backup"].take();
    let pairs: Vec<(String, String)> = serde_json::from_value(pairs).unwrap();
    let prefix = format!("sandtable.{kind}");
    let of_the_kind = |(key, value): (String, _)| Some((key.strip_prefix(&prefix)?.into(), value));
    pairs.into_iter().filter_map(of_the_kind).collect()
}

fn browser(format: u32) -> Shelf<Cramped> {
    let shelf = empty_shelf();
    for (key, value) in entries(format, "") {
        shelf.store.set(&format!("sandtable.{key}"), &value).unwrap();
    }
    shelf
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[track_caller]
fn assert_whole(stored: &str, read: Value) {
    assert_eq!(first_loss(&parsed(stored), &read), None);
}

/// Saving after each order, and checking that what was stored before is still all there.
fn play_on(shelf: &Shelf<Cramped>, id: MatchId) {
    let mut game = shelf.open(id).unwrap().unwrap();
    let (before, was_over) = (Vec::from_iter(game.facts().cloned()), game.next() == Next::Over);
    // An open question's facts are not yet the journal's, and an answer may withdraw them.
    let open = game.question().and(game.facts_by_page().last()).map_or(0, <[Fact]>::len);
    let mut random = Random::new(Seed(1), Stream::Scenery);
    for now in 0..20 {
        let last_seen = game.revision();
        move_on(&mut game, &mut random);
        shelf.keep(&game, Some(last_seen), 1_900_000_000_000 + now).unwrap();
    }
    assert_eq!(shelved(shelf, id), write_save(&game), "{id}");
    let after = Vec::from_iter(game.facts().cloned());
    assert!(after.starts_with(&before[..before.len() - open]), "{id} has lost its history");
    assert!(was_over || after.len() > before.len(), "{id} stands still");
}

#[test]
fn each_has_every_kind_of_key_and_every_game() {
    for format in 1..=FORMAT {
        let kinds = KINDS.iter().filter(|(_, since)| *since <= format);
        let counts = Vec::from_iter(kinds.map(|(kind, _)| (kind, entries(format, kind).len())));
        assert!(counts.iter().all(|(_, count)| *count > 0), "format {format}: {counts:?}");
        assert_eq!(counts.iter().map(|it| it.1).sum::<usize>(), entries(format, "").len());
    }
    for (format, title, _) in released() {
        let listed = browser(format).list().into_iter().map(|it| it.summary.unwrap().game);
        assert!(Vec::from_iter(listed).contains(&title.id.into()), "{title:?}, format {format}");
    }
}

#[test]
fn games_tables_rules_and_settings_open_as_stated() {
    for format in 1..=FORMAT {
        let expected = json_in(&folder(format).join(FILE).with_extension(STATEMENT));
        let opened = stated::shelf(&browser(format), format);
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&opened[key], value, "“{key}” in format {format}");
        }
    }
}

#[test]
fn the_service_record_keeps_every_result() {
    for format in 1..=FORMAT {
        let record = browser(format).service_record();
        for (id, stored) in entries(format, "result.") {
            let line = record.commanded().find(|line| line.id.to_string() == id).expect(&id);
            let mut stored = parsed(&stored);
            // Format 1 miscounted these, and they are put right.
            if format == 1 && ["kokoda", "firefight"].contains(&&*line.game) {
                stored.as_object_mut().unwrap().remove("medals");
                stored["score"].as_object_mut().unwrap().retain(|key, _| !key.ends_with("losses"));
            }
            assert_eq!(first_loss(&stored, &json!(line)), None, "{id}");
        }
    }
}

/// The app reads these itself, with the same types.
#[test]
fn unkept_work_can_be_read() {
    for format in 1..=FORMAT {
        let tables = ["desk.draft.", "desk.chosen", "desk.described"].map(|it| entries(format, it));
        for (_, tagged) in tables.concat() {
            let stored = tagged.split_once(' ').unwrap().1;
            let kept: KeptTable = serde_json::from_str(stored).unwrap();
            kept.table.validate().unwrap();
            assert_whole(stored, json!(kept));
        }
        for (_, stored) in entries(format, "desk.rules.") {
            assert_whole(&stored, parsed(&RuleSet::from_json(&stored, TITLES).unwrap().to_json()));
        }
        for (_, stored) in entries(format, "desk.scenario.") {
            assert_whole(&stored, json!(serde_json::from_str::<Scenario>(&stored).unwrap()));
        }
    }
}

#[test]
fn names_the_days_try_and_the_real_table_are_remembered() {
    let (shelf, title) = (browser(2), title("house-clearing").unwrap());
    let mut setup = shelf.with_names(Setup::standard(title, Seed(1)));
    assert_whole(&entries(2, "names.")[0].1, json!(setup.names));
    assert_whole(&entries(2, "daily.")[0].1, json!(shelf.daily_try(DAY)));

    let real = shelf.real_table(title);
    real.impose_on(&mut setup);
    let buildings = real.buildings.rows(&real.described(&setup).unwrap());
    assert_eq!(
        (buildings.len(), &*buildings[0].name, buildings[1].size),
        (3, "The inn", BuildingSize::Large)
    );
}

#[test]
fn a_kept_force_and_list_come_to_a_new_table() {
    let title = title("free-table").unwrap();
    let mut game = Game::start(Situation::UnderWay.setup(title, 1), MatchId(1)).unwrap();
    for kept in browser(2).kept_orders(title) {
        let point = Target::Ground(Point::from_mm(400.0, 300.0));
        let target = if kept.needs_a_point { point } else { kept.order.target };
        game.play(Order { target, ..kept.order }).unwrap();
    }
    let names = Vec::from_iter(game.board().figures().iter().map(|figure| &*figure.name));
    assert_eq!(names, ["Chief", "Band 1", "Band 2"]);
    assert!(game.log().any(|entry| entry.title.contains("Weather")));
}

#[test]
fn every_game_plays_on_where_it_lies_and_all_of_it_backs_up_and_restores() {
    for format in 1..=FORMAT {
        let (old, new) = (browser(format), empty_shelf());
        let games = old.list();
        games.iter().for_each(|game| play_on(&old, game.id));

        let album = Enclosures::of(&text_of(&folder(format).join(FILE))).album;
        let file = old.backup_with(&album);
        assert_eq!(Enclosures::of(&file).album.ids().len(), if format == 1 { 0 } else { 2 });
        let backup = Backup::from_json(&file, TITLES).unwrap();
        let restored = new.restore(&backup);
        assert_eq!((restored.games, restored.damaged, restored.left_out), (games.len(), 0, 0));

        // That note is of the pictures in one browser, and a backup brings none that are unused.
        old.store.remove("sandtable.unused-pictures");
        assert_eq!(new.store.keys(), old.store.keys());
        for key in old.store.keys() {
            let [was, is] = [&old, &new].map(|shelf| shelf.store.get(&key).unwrap());
            if key.starts_with("sandtable.rules.") {
                assert_whole(&was, parsed(&is));
            } else {
                assert!(was == is, "{key} in format {format}");
            }
        }
        let before = new.store.contents.clone();
        new.restore(&backup);
        assert!(new.store.contents == before, "a second restore adds to format {format}");
    }
}

#[test]
fn an_earlier_backup_brings_back_only_the_games_that_have_moved_on() {
    for format in 1..=FORMAT {
        let shelf = browser(format);
        let games = shelf.list();
        let under_way = games.iter().find(|it| it.summary.as_ref().unwrap().score.is_none());
        play_on(&shelf, under_way.unwrap().id);
        let backup = Backup::from_json(&text_of(&folder(format).join(FILE)), TITLES).unwrap();
        let restored = Restored { already_here: 0, ..shelf.restore(&backup) };
        assert_eq!(restored, Restored { games: 1, copies: 1, ..Restored::default() });
    }
}
