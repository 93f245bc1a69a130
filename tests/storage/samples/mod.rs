//! The samples of each format, which every release must open to the stated position and play on from.

mod format_1;
mod limits;
mod making;
mod situations;
mod stated;

use std::fs;
use std::path::{Path, PathBuf};

use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::rulebook::{Bot, Key, Next, Title};
use sandtable::internal::storage::*;
use serde_json::Value;

use self::situations::{Situation, move_on};
use crate::support::empty_shelf;

/// What each game has, besides a save and a link of each [`Situation`].
const SINGLE_FILES: [&str; 4] =
    ["whole-game.txt", "challenge.txt", "own-challenge.txt", "rules.json"];
const STATEMENT: &str = "expected";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

fn folder(format: u32) -> PathBuf {
    root().join(format!("format-{format}"))
}

/// Those that the first release had.
fn released_titles() -> impl Iterator<Item = &'static Title> {
    TITLES.iter().copied().filter(|title| title.id != "free-table")
}

/// A game's folder in the first format that had the game.
fn first_folder(title: &Title) -> PathBuf {
    let mut folders = (1..=FORMAT).map(|format| folder(format).join(title.id));
    folders.find(|folder| folder.exists()).unwrap_or_else(|| panic!("{} has no samples", title.id))
}

fn path(title: &Title, name: &str) -> PathBuf {
    first_folder(title).join(name)
}

fn text_of(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|fault| panic!("{}: {fault}", file.display()))
}

/// A number's key, as the expected files write it.
fn pointer(key: &Key) -> String {
    format!("/{key}").replace('.', "/")
}

fn json_in(file: &Path) -> Value {
    serde_json::from_str(&text_of(file)).unwrap()
}

fn import(sample: &Path) -> Import {
    Import::read(&text_of(sample), TITLES)
        .unwrap_or_else(|fault| panic!("{}: {fault}", sample.display()))
}

/// The games that a sample holds or starts.
fn games_in(sample: &Path) -> Vec<Game> {
    let start = |setup| vec![Game::start(setup, MatchId(1)).unwrap()];
    match import(sample) {
        Import::Save(game) | Import::Link(Shared::Position(game) | Shared::WholeGame(game)) => {
            vec![game]
        }
        Import::Link(Shared::Challenge(setup)) => start(setup),
        Import::Link(Shared::Move(_)) => panic!("no sample is a move alone"),
        Import::RuleSet(set) => {
            start(Setup { house_rules: set.rules, ..Setup::standard(set.title, Seed(1)) })
        }
        Import::Backup(Backup(shelf)) => {
            shelf.list().iter().map(|kept| shelf.open(kept.id).unwrap().unwrap()).collect()
        }
    }
}

fn opened(sample: &Path) -> Value {
    match import(sample) {
        Import::Save(game) | Import::Link(Shared::Position(game) | Shared::WholeGame(game)) => {
            stated::position(&game)
        }
        Import::Link(Shared::Challenge(setup)) => stated::challenge(setup),
        Import::Link(Shared::Move(_)) => panic!("no sample is a move alone"),
        Import::RuleSet(set) => stated::rule_set(&set),
        Import::Backup(backup) => {
            let shelf = empty_shelf();
            shelf.restore(&backup);
            stated::shelf(&shelf)
        }
    }
}

fn samples_under(folder: &Path) -> Vec<PathBuf> {
    let samples_at = |path: PathBuf| match path.extension() {
        None => samples_under(&path),
        Some(extension) if extension == STATEMENT => Vec::new(),
        Some(_) => vec![path],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| samples_at(entry.unwrap().path())).collect()
}

#[test]
fn every_game_has_a_save_and_a_link_of_every_situation_that_it_can_be_in() {
    for title in released_titles() {
        for situation in Situation::all_in(title) {
            for sample in situation.files(&first_folder(title)) {
                let game = &games_in(&sample)[0];
                assert!(game.setup().title == title, "{}", sample.display());
                assert!(situation.describes(game), "{} is not {situation:?}", sample.display());
            }
        }
        for name in SINGLE_FILES {
            assert_eq!(games_in(&path(title, name))[0].setup().title.id, title.id, "{name}");
        }
    }
}

fn starts_a_firefight(sample: &Path) -> bool {
    let Import::Link(Shared::Challenge(setup)) = import(sample) else { return false };
    setup.title.id == "firefight"
}

/// A Firefight challenge was stated on turn 1, with its men where that release put them. It now
/// opens before the first roll, for the players to deploy, and the app places the men in cover.
/// So this drops where they stand and how far play has got, and nothing else.
fn leave_out_the_deployment(stated: &mut Value) {
    for figure in stated["figures"].as_array_mut().unwrap() {
        figure[1] = Value::Null;
    }
    let progress = ["/turn", "/board", "/now/dice", "/now/steps"].map(String::from);
    let state = ["phase", "last_phase", "points", "step"].map(|key| format!("/now/state/{key}"));
    for pointer in progress.iter().chain(&state) {
        *stated.pointer_mut(pointer).unwrap() = Value::Null;
    }
}

#[test]
fn every_sample_opens_to_its_stated_position() {
    for sample in samples_under(&root()) {
        let mut opened = opened(&sample);
        let mut expected = json_in(&sample.with_extension(STATEMENT));
        // A link to a position shares its save's statement, but leaves the history behind.
        if sample.with_extension("json").exists() && sample.extension() == Some("txt".as_ref()) {
            (opened["log_entries"], expected["log_entries"]) = (Value::Null, Value::Null);
        }
        // Kokoda Trail's second roll followed cards that format 1 drew to top the first squad up.
        if sample.starts_with(folder(1).join("kokoda")) && expected.get("first_rolls").is_some() {
            for stated in [&mut opened, &mut expected] {
                stated["first_rolls"][1][1] = Value::Null;
            }
        }
        // The move that waits for an answer is told by directions, where format 1 logged an entry.
        if sample == folder(1).join("kokoda/umpired.json") {
            expected["log_entries"] = expected["log_entries"].as_u64().map(|it| it - 1).into();
        }
        if starts_a_firefight(&sample) {
            [&mut opened, &mut expected].into_iter().for_each(leave_out_the_deployment);
        }
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&opened[key], value, "“{key}” in {}", sample.display());
        }
    }
}

#[test]
fn every_sample_plays_on_and_goes_back() {
    for sample in samples_under(&root()) {
        for mut game in games_in(&sample) {
            let name = sample.display();
            if game.can_undo() {
                assert!(game.clone().undo().is_ok(), "{name}");
            }
            let (facts, mut random) = (game.facts().count(), Random::new(Seed(1), Stream::Scenery));
            let was_over = game.next() == Next::Over;
            for _ in 0..30 {
                move_on(&mut game, &mut random);
            }
            assert!(was_over || game.facts().count() > facts, "{name} stands still");
            let reopened = read_save(&write_save(&game), TITLES).unwrap();
            assert_eq!(stated::position(&reopened), stated::position(&game), "{name}");
        }
    }
}

#[test]
fn each_game_under_way_can_be_finished() {
    for title in released_titles() {
        let mut game = games_in(&path(title, "under-way.json")).remove(0);
        while game.verdict().is_none() {
            assert!(game.orders_given() < 5000, "{}", title.id);
            game.play_bot(Bot::Default).unwrap();
        }
    }
}

#[test]
fn the_backup_holds_every_kind_of_key() {
    let Import::Backup(Backup(shelf)) = import(&folder(1).join("backup.json")) else { panic!() };
    let keys = shelf.store.keys();
    let desk = ["desk.draft.", "desk.chosen", "desk.rules."];
    for kind in ["game.", "part.", "result.", "table.", "rules.", "settings"].iter().chain(&desk) {
        assert!(keys.iter().any(|key| key.starts_with(&format!("sandtable.{kind}"))), "{kind}");
    }
}
