//! The samples of each format, which every release must open to the stated position and play on from.

mod browsers;
mod format_1;
mod free_table;
mod limits;
mod making;
mod pictures;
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
use crate::support::{BASE, empty_shelf};

/// The games that format 1 had. Every later format has them all.
const FIRST_TITLES: [&str; 5] =
    ["house-clearing", "kokoda", "firefight", "rearguard", "krip-to-pril"];
const STATEMENT: &str = "expected";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")
}

fn folder(format: u32) -> PathBuf {
    root().join(format!("format-{format}"))
}

fn format_of(sample: &Path) -> u32 {
    (1..=FORMAT).find(|&format| sample.starts_with(folder(format))).unwrap()
}

/// Each format with each of its games, and the folder of their samples.
fn released() -> impl Iterator<Item = (u32, &'static Title, PathBuf)> {
    (1..=FORMAT).flat_map(|format| {
        let titles = TITLES.iter().filter(move |it| format > 1 || FIRST_TITLES.contains(&it.id));
        titles.map(move |&title| (format, title, folder(format).join(title.id)))
    })
}

/// What a game has, besides a save and a link of each [`Situation`].
fn single_files(title: &'static Title, format: u32) -> Vec<&'static str> {
    let is_by_link = Situation::all_in(title, format).any(|it| it == Situation::ByLink);
    let kinds: [(bool, &[_]); 4] = [
        (true, &["whole-game.txt"]),
        (title.enforces_rules, &["challenge.txt", "own-challenge.txt", "rules.json"]),
        (format > 1, &["scenario-link.txt"]),
        (
            format > 1 && is_by_link,
            &["sent.json", "guest.json", "move.txt", "move-alone.txt", "short.txt"],
        ),
    ];
    kinds.into_iter().filter(|kind| kind.0).flat_map(|kind| kind.1).copied().collect()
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
        Import::Link(sent @ Shared::Move(_)) => {
            let shelf = empty_shelf();
            shelf.keep(&games_in(&sample.with_file_name("by-link.json"))[0], None, 0).unwrap();
            let Some((_, Arrival::FollowsOn(game))) = shelf.receive(&sent) else {
                panic!("{} does not follow on", sample.display())
            };
            vec![game]
        }
        Import::RuleSet(set) => {
            start(Setup { house_rules: set.rules, ..Setup::standard(set.title, Seed(1)) })
        }
        Import::Backup(Backup(shelf)) => {
            shelf.list().iter().map(|kept| shelf.open(kept.id).unwrap().unwrap()).collect()
        }
    }
}

fn opened(sample: &Path) -> Value {
    let format = format_of(sample);
    match import(sample) {
        Import::Link(Shared::Challenge(setup)) => stated::challenge(setup, format),
        Import::Save(_) | Import::Link(_) => stated::position(&games_in(sample)[0], format),
        Import::RuleSet(set) => stated::rule_set(&set),
        Import::Backup(backup) => {
            let shelf = empty_shelf();
            shelf.restore(&backup);
            stated::shelf(&shelf, format)
        }
    }
}

/// Where `written` lacks or changes something that `original` has, if it does. It may have more fields.
fn first_loss(original: &Value, written: &Value) -> Option<String> {
    let under =
        |key: &dyn ToString, was, is| Some(format!("/{}{}", key.to_string(), first_loss(was, is)?));
    match (original, written) {
        (Value::Object(was), Value::Object(_)) => {
            let mut fields = was.iter().filter(|(key, _)| *key != "sandtable");
            fields.find_map(|(key, was)| under(key, was, &written[key]))
        }
        (Value::Array(was), Value::Array(is)) if was.len() == is.len() => {
            was.iter().zip(is).enumerate().find_map(|(at, (was, is))| under(&at, was, is))
        }
        _ => (original != written).then(|| format!(" was {original}, and is {written}")),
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
    for (format, title, folder) in released() {
        for situation in Situation::all_in(title, format) {
            let (save, link) = situation.files(&folder);
            for sample in [save].into_iter().chain(link) {
                let game = &games_in(&sample)[0];
                assert!(game.setup().title == title, "{}", sample.display());
                assert!(situation.describes(game), "{} is not {situation:?}", sample.display());
            }
        }
        for name in single_files(title, format) {
            assert_eq!(games_in(&folder.join(name))[0].setup().title.id, title.id, "{name}");
        }
    }
}

/// The document in a file or a packed link, or else the address in a plain one.
fn document_in(text: &str) -> Value {
    match text.trim().split_once("#/") {
        Some((_, address)) if address.starts_with("new/") => address.into(),
        Some((_, packed)) => serde_json::from_str(&unpack(&packed["g/".len()..]).unwrap()).unwrap(),
        None => serde_json::from_str(text).unwrap(),
    }
}

/// The statements hold only a position. This holds a sample to its history and every other field.
#[test]
fn whatever_a_sample_of_this_format_holds_is_written_again() {
    for sample in samples_under(&folder(FORMAT)) {
        let text = text_of(&sample);
        let (original, album) = (document_in(&text), Enclosures::of(&text).album);
        let written = match import(&sample) {
            // It is played on its position as it is read.
            _ if original.get("position").is_some() => continue,
            Import::Link(Shared::WholeGame(game)) if text.starts_with('{') => write_save(&game),
            Import::Link(Shared::WholeGame(game))
                if game.is_from_the_opponent() && original.get("roll_call").is_some() =>
            {
                position_link(&game, BASE)
            }
            Import::Link(shared) => shared.link(BASE),
            Import::Save(game) => {
                let save = write_save(&game);
                let named = album.named_in(&save);
                enclosing(save, &named)
            }
            Import::RuleSet(set) => set.to_json(),
            Import::Backup(Backup(shelf)) => shelf.backup_with(&album),
        };
        assert_eq!(first_loss(&original, &document_in(&written)), None, "{}", sample.display());
    }
}

#[test]
fn every_form_of_link_has_a_sample() {
    let link = |name| document_in(&text_of(&folder(FORMAT).join("firefight").join(name)));
    let has = |name, field| link(name).get(field).is_some();
    assert!(has("move.txt", "move") && has("move.txt", "position"));
    assert!(has("move-alone.txt", "move") && !has("move-alone.txt", "position"));
    assert!(has("under-way.txt", "roll_call") && has("whole-game.txt", "pages"));
    assert!(has("own-challenge.txt", "plan") && has("scenario-link.txt", "scenario"));
    assert!(link("challenge.txt").is_string());
    assert!(link("short.txt").as_str().is_some_and(|address| !address.contains("garand")));
}

#[test]
fn a_file_brings_every_picture_that_it_names() {
    for (_, _, folder) in released().filter(|(format, ..)| *format > 1) {
        for sample in samples_under(&folder).iter().filter(|it| text_of(it).starts_with('{')) {
            let Enclosures { album, damaged, .. } = Enclosures::of(&text_of(sample));
            let has_all = games_in(sample)[0].pictures().into_iter().all(|id| album.has(id));
            assert!(has_all && damaged == 0, "{}", sample.display());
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
        if format_of(&sample) == 1 && starts_a_firefight(&sample) {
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
            game.wait_for_the_veteran().unwrap();
            for _ in 0..30 {
                move_on(&mut game, &mut random);
            }
            assert!(was_over || game.facts().count() > facts, "{name} stands still");
            let reopened = read_save(&write_save(&game), TITLES).unwrap();
            let [reopened, played] = [&reopened, &game].map(|it| stated::position(it, FORMAT));
            assert_eq!(reopened, played, "{name}");
        }
    }
}

#[test]
fn each_game_under_way_can_be_finished() {
    for (_, title, folder) in released().filter(|(_, title, _)| title.enforces_rules) {
        let mut game = games_in(&folder.join("under-way.json")).remove(0);
        while game.verdict().is_none() {
            assert!(game.orders_given() < 5000, "{}", title.id);
            game.play_bot(Bot::Default).unwrap();
        }
    }
}
