//! Writes the samples that the current format lacks. It cannot replace one that is there.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use sandtable::internal::chance::Seed;
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::Units;
use sandtable::internal::rulebook::Title;
use sandtable::internal::storage::*;
use serde_json::{Value, json};

use super::situations::{Situation, house_rules, own_table};
use super::{STATEMENT, folder, games_in, limits, opened, samples_under, stated};
use crate::support::{BASE, empty_shelf};

fn path(title: &Title, name: &str) -> PathBuf {
    folder(FORMAT).join(title.id).join(name)
}

fn write_if_missing(file: &Path, text: impl FnOnce() -> String) {
    assert!(file.starts_with(folder(FORMAT)), "{} is of another format", file.display());
    if !file.exists() {
        let text = text();
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        writeln!(File::create_new(file).unwrap(), "{text}").unwrap();
    }
}

/// `make` gives the sample and its statement, which is of the game as played and not as read back.
fn add(sample: &Path, make: impl FnOnce() -> (String, Value)) {
    if !sample.exists() {
        let (text, statement) = make();
        write_if_missing(sample, || text);
        write_if_missing(&sample.with_extension(STATEMENT), || statement.to_string());
    }
}

fn rule_set(title: &'static Title) -> RuleSet {
    RuleSet { title, name: "Zoë’s rules".into(), rules: house_rules(title) }
}

fn add_a_game(title: &'static Title) {
    for situation in Situation::all_in(title) {
        let [save, link] = situation.files(&folder(FORMAT).join(title.id));
        add(&save, || {
            let game = situation.played(title);
            (write_save(&game), stated::position(&game))
        });
        write_if_missing(&link, || position_link(&games_in(&save)[0], BASE));
    }
    let finished = games_in(&path(title, "finished.json")).remove(0);
    add(&path(title, "whole-game.txt"), || {
        (whole_game_link(&finished, BASE).unwrap(), stated::position(&finished))
    });

    let plain = Setup { to_beat: finished.score(), ..Setup::standard(title, Seed(2001)) };
    let own =
        Setup { table: Some(own_table(title)), house_rules: house_rules(title), ..plain.clone() };
    for (name, setup) in [("challenge.txt", plain), ("own-challenge.txt", own)] {
        add(&path(title, name), || (setup_link(&setup, BASE), stated::challenge(setup)));
    }
    add(&path(title, "rules.json"), || {
        (rule_set(title).to_json(), stated::rule_set(&rule_set(title)))
    });
    write_if_missing(&path(title, limits::FILE), || limits::of(title).to_string());
}

fn backup() -> (String, Value) {
    let (shelf, title) = (empty_shelf(), TITLES[0]);
    for (saved_at, name) in (1..).zip(["finished.json", "umpired.json"]) {
        shelf.keep(&games_in(&path(title, name))[0], None, saved_at).unwrap();
    }
    for title in super::released_titles() {
        shelf.keep_table(&KeptTable { name: title.name.into(), table: own_table(title) }).unwrap();
        shelf.keep_rule_set(&rule_set(title)).unwrap();
    }
    let tips_dismissed = vec![title.id.into()];
    shelf
        .keep_settings(&Settings {
            units: Some(Units::Inches),
            tips_dismissed,
            ..Settings::default()
        })
        .unwrap();

    // The app writes these itself.
    let draft = json!(KeptTable { name: "Draft".into(), table: own_table(TITLES[1]) });
    let desk = [
        (format!("draft.{}", TITLES[1].id), format!(" {draft}")),
        ("chosen".into(), format!("2001 {draft}")),
        (format!("rules.{}", title.id), rule_set(title).to_json()),
    ];
    for (key, value) in desk {
        shelf.store.set(&format!("sandtable.desk.{key}"), &value).unwrap();
    }
    (shelf.backup(), stated::shelf(&shelf))
}

#[test]
#[ignore = "adds files to tests/samples"]
fn add_missing_samples() {
    super::released_titles().for_each(add_a_game);
    add(&folder(FORMAT).join("backup.json"), backup);
    // A sample that came from elsewhere is stated as it opens today. A save speaks for its link.
    let (saves, links): (Vec<_>, Vec<_>) = samples_under(&folder(FORMAT))
        .into_iter()
        .partition(|sample| sample.extension() == Some("json".as_ref()));
    for sample in saves.iter().chain(&links) {
        write_if_missing(&sample.with_extension(STATEMENT), || opened(sample).to_string());
    }
}
