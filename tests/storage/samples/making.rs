//! Writes the samples that the current format lacks. It cannot replace one that is there.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use sandtable::internal::board::Bearer;
use sandtable::internal::chance::{Random, Seed, Stream};
use sandtable::internal::engine::*;
use sandtable::internal::games::{self, TITLES};
use sandtable::internal::geometry::{BuildingSize, PictureId, Units};
use sandtable::internal::rulebook::{Next, Title};
use sandtable::internal::storage::*;
use serde_json::{Value, json};

use super::browsers::FILE as BROWSER;
use super::situations::*;
use super::{STATEMENT, folder, free_table, games_in, limits, pictures, single_files, stated};
use crate::support::{BASE, Cramped, empty_shelf};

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

fn stating(text: String, game: &Game) -> (String, Value) {
    (text, stated::position(game, FORMAT))
}

fn challenge(setup: Setup) -> (String, Value) {
    (setup_link(&setup, BASE), stated::challenge(setup, FORMAT))
}

/// As orders, which is how a move goes when its facts will not fit a message.
fn move_as_orders(game: &Game) -> (String, Value) {
    let (long, mut stated) = ("x".repeat(2000), stated::position(&game.as_sent(), FORMAT));
    // How much of the log arrives depends on what the recipient has.
    stated.as_object_mut().unwrap().remove("log_entries");
    (move_link(game, &long).replace(&long, BASE), stated)
}

/// The opponent's copy, once he has made his move.
fn guest_of(host: &Game) -> Game {
    let sent = host.as_sent();
    let (mut guest, mut random) =
        (sent.taken_up_by(sent.player()), Random::new(Seed(1), Stream::Scenery));
    while !guest.awaits_the_other_player() {
        move_on(&mut guest, &mut random);
    }
    guest
}

fn single_file(title: &'static Title, name: &str) -> (String, Value) {
    let sample = |name| games_in(&path(title, name)).remove(0);
    let finished = sample("finished.json");
    let to_beat = finished.score().filter(|_| title.has_challenges());
    let mut plain = Setup { to_beat, ..Setup::standard(title, Seed(2001)) };
    let small = Setup { options: finished.setup().options.clone(), ..plain.clone() };
    match name {
        "whole-game.txt" => stating(whole_game_link(&finished, BASE).unwrap(), &finished),
        "challenge.txt" => challenge(plain),
        "own-challenge.txt" => challenge(Setup {
            table: Some(own_table(title)),
            house_rules: house_rules(title),
            ..small
        }),
        "scenario-link.txt" => challenge(as_a_scenario(small)),
        "short.txt" => {
            let squad = format!("officer-carbine{}", ",assault-garand".repeat(9));
            plain.set("allies", &squad).and(plain.set("germans", &squad)).unwrap();
            challenge(plain)
        }
        "rules.json" => (rule_set(title).to_json(), stated::rule_set(&rule_set(title))),
        "sent.json" => {
            let sent = sample("by-link.json").as_sent().into_owned();
            stating(write_save(&sent), &sent)
        }
        "move.txt" => move_as_orders(&sample("by-link.json")),
        "guest.json" => {
            let guest = guest_of(&sample("by-link.json"));
            stating(write_save(&guest), &guest)
        }
        "move-alone.txt" => move_as_orders(&sample("guest.json")),
        _ => panic!("nothing makes {name}"),
    }
}

fn add_a_game(title: &'static Title) {
    for situation in Situation::all_in(title, FORMAT) {
        let (save, link) = situation.files(&folder(FORMAT).join(title.id));
        add(&save, || {
            let game = situation.played(title);
            let save = write_save(&game);
            let named = pictures::album().named_in(&save);
            stating(enclosing(save, &named), &game)
        });
        if let Some(link) = link {
            write_if_missing(&link, || position_link(&games_in(&save)[0], BASE));
        }
    }
    for name in single_files(title, FORMAT) {
        add(&path(title, name), || single_file(title, name));
    }
    write_if_missing(&path(title, limits::FILE), || limits::of(title).to_string());
}

/// A day's game, saved after each order as the app does, and one of every title under way.
fn shelve_games(shelf: &Shelf<Cramped>) {
    let (mut now, mut random) = (1_800_000_000_000, Random::new(Seed(1), Stream::Scenery));
    let mut keep = |game: &Game| {
        now += 60_000;
        shelf.keep(game, shelf.revision(game.id()), now).unwrap();
    };
    let mut daily = shelf.start_daily(TITLES[0], DAY, MatchId(1)).unwrap();
    while daily.next() != Next::Over {
        move_on(&mut daily, &mut random);
        keep(&daily);
    }
    let samples = [
        ("house-clearing", "marched-on.json"),
        ("kokoda", "veteran.json"),
        ("firefight", "by-link.json"),
        ("rearguard", "light-umpire.json"),
        ("krip-to-pril", "scenario.json"),
        ("free-table", "under-way.json"),
    ];
    for (title, name) in samples {
        keep(&games_in(&folder(FORMAT).join(title).join(name))[0]);
    }
}

fn browser() -> (String, Value) {
    let (shelf, title) = (empty_shelf(), TITLES[0]);
    shelf.keep_name(title, Bearer::Force, "Baker Section");
    shelf.keep_name(title, FIRST_MAN, "Zoë");
    let first_man = first_man_of(&Setup::standard(title, Seed(1)));
    shelf.keep_token(title, first_man, Some(pictures::token().id()));
    shelve_games(&shelf);

    let table = |name: &str, title| KeptTable { name: name.into(), table: own_table(title) };
    let traced = as_a_scenario(Setup::standard(title, Seed(1))).table.unwrap();
    shelf.keep_table(&KeptTable { name: "Zoë’s Mill".into(), table: traced }).unwrap();
    shelf.keep_table(&table("The track", &games::kokoda::TITLE)).unwrap();
    shelf.keep_rule_set(&rule_set(title)).unwrap();
    for kept in free_table::kept_orders() {
        shelf.keep_order(&games::free_table::TITLE, &kept).unwrap();
    }
    let umpired = Situation::Umpired.setup(title, 7);
    shelf.change_real_table(title, |real| {
        let changes = [
            BuildingChange::Name(0, "The inn".into()),
            BuildingChange::Size(1, BuildingSize::Large),
        ];
        for change in changes {
            real.note_building(change, &umpired.generated_table(), &umpired);
        }
    });
    let settings = Settings {
        units: Some(Units::Inches),
        tips_dismissed: vec![title.id.into()],
        safari_warning_dismissed: true,
        speed: Speed::Fast,
        has_sound: true,
        fights_it_out: true,
    };
    shelf.keep_settings(&settings).unwrap();
    shelf.pictures_to_discard(&[PictureId::of(b"named by nothing")], 1_800_000_000_000);

    // The app writes these itself.
    let draft = json!(table("Draft", &games::rearguard::TITLE));
    let desk = [
        ("draft.rearguard", format!(" {draft}")),
        ("chosen", format!("2001 {draft}")),
        ("described", format!("rearguard/2001 {draft}")),
        ("rules.kokoda", rule_set(&games::kokoda::TITLE).to_json()),
        ("scenario.firefight", json!(scenario_words()).to_string()),
    ];
    for (key, value) in desk {
        shelf.store.set(&format!("sandtable.desk.{key}"), &value).unwrap();
    }
    (shelf.backup_with(&pictures::album()), stated::shelf(&shelf, FORMAT))
}

#[test]
#[ignore = "adds files to tests/samples"]
fn add_missing_samples() {
    TITLES.iter().copied().for_each(add_a_game);
    add(&folder(FORMAT).join(BROWSER), browser);
}
