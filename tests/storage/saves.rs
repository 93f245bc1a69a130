use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::storage::*;
use serde_json::{Value, json};

use crate::support::*;

fn fault(text: &str) -> BadSave {
    read_save(text, TITLES).unwrap_err()
}

#[test]
fn a_save_opens_the_same_after_an_editor_has_been_at_it() {
    let save = write_save(&under_way(6));
    // Going through `Value` also sorts the keys.
    let pretty = format!("{:#}\n", serde_json::from_str::<Value>(&save).unwrap());
    let windows = format!("\u{feff}{}", pretty.replace('\n', "\r\n").replace("  ", "\t"));
    for text in [&save, &pretty, &windows] {
        assert_eq!(write_save(&read_save(text, TITLES).unwrap()), save);
        assert!(
            matches!(Import::read(text, TITLES), Ok(Import::Save(game)) if write_save(&game) == save)
        );
    }
}

#[test]
fn each_way_of_being_unreadable_has_its_own_message() {
    let game = under_way(3);
    let save = write_save(&game);
    let stray_figure = |save: &mut Value| {
        save["pages"][1]["facts"] = json!([{ "removed": 900 }]);
    };
    let cases = [
        ("shopping list".to_owned(), "not a Sandtable save"),
        (String::new(), "not a Sandtable save"),
        (r#"{"name": "sandtable"}"#.into(), "not a Sandtable save"),
        (r#"{"sandtable": 9, "anything": []}"#.into(), "newer Sandtable (format 9)"),
        (edited(&game, |save| save["game"] = "naval".into()), "a game of “naval”"),
        (edited(&game, stray_figure), "impossible position: it mentions figure 900"),
        (edited(&game, |save| save["table"]["width"] = 5.into()), "impossible position: a table"),
        (edited(&game, |save| save["pages"][1]["serial"] = 0.into()), "pages are out of order"),
        (edited(&game, |save| save["name"] = "n".repeat(41).into()), "at most 40 characters"),
        (save[..save.floor_char_boundary(save.len() / 2)].into(), "damaged: it is cut short"),
        (save + &" ".repeat(8 << 20), "over 8 MB"),
    ];
    for (text, expected) in cases {
        let message = fault(&text).to_string();
        assert!(message.contains(expected), "“{message}” lacks “{expected}”");
    }
}

#[test]
fn any_file_is_recognised_by_what_it_holds() {
    let game = under_way(3);
    let backup = empty_shelf().backup();
    assert!(matches!(Import::read(&backup, TITLES), Ok(Import::Backup(_))));
    assert_eq!(fault(&backup), BadSave::NotASave);

    let letter = format!("\u{feff}Dear Sam,\r\n\r\n{}\r\n", position_link(&game, BASE));
    assert!(matches!(Import::read(&letter, TITLES), Ok(Import::Link(Shared::Position(_)))));
    let fenced = format!("```json\n{}\n```", write_save(&game));
    assert_eq!(Import::read(&fenced, TITLES).unwrap_err(), BadImport::Surrounded);
    assert!(BadImport::Surrounded.to_string().ends_with("first { and after its last }"));
    assert_eq!(Import::read("\r\n", TITLES).unwrap_err(), BadImport::Empty);
    for text in ["{}", "See https://example.org/ for more."] {
        assert_eq!(Import::read(text, TITLES).unwrap_err(), BadImport::NotOurs);
    }
}

#[test]
fn a_name_is_forty_characters_at_most_and_can_be_taken_away() {
    let mut game = started(1);
    let revision = game.revision();
    game.rename(&"李".repeat(40)).unwrap();
    assert!(game.revision() > revision, "another tab must notice");

    assert_eq!(game.rename(&"李".repeat(41)), Err(BadName::TooLong(41)));
    assert_eq!(game.heading(), "李".repeat(40));

    game.rename("  ").unwrap();
    assert_eq!((game.name(), game.heading()), (None, "House Clearing"));
}

#[test]
fn names_survive_every_round_trip() {
    for name in AWKWARD_NAMES {
        let mut game = Game::start(on_own_table(name), MatchId(1)).unwrap();
        game.rename(name).unwrap();
        let kept = KeptTable { name: name.into(), table: game.board().table().clone() };
        let (laptop, phone) = (empty_shelf(), empty_shelf());
        laptop.keep(&game, None, 0).unwrap();
        laptop.keep_table(&kept).unwrap();
        phone.restore(&Backup::from_json(&laptop.backup(), TITLES).unwrap());

        let Ok(Import::Save(imported)) = Import::read(&write_save(&game), TITLES) else {
            panic!("{name}")
        };
        let copies = [
            imported,
            game_in(&position_link(&game, BASE)),
            game_in(&whole_game_link(&game, BASE).unwrap()),
            phone.open(game.id()).unwrap().unwrap(),
        ];
        for copy in copies {
            assert_eq!((copy.name(), copy.board().table()), (Some(name), &kept.table));
        }
        assert_eq!(challenge_in(&challenge_link(&game, BASE, None)).table.unwrap(), kept.table);
        assert_eq!(phone.tables(), [kept]);
    }
}

#[test]
fn a_file_name_holds_nothing_that_a_file_system_minds() {
    let mut game = started(1);
    for (name, stem) in
        [("../../Night: Raid?", "night-raid"), ("Zoë 李", "zoë-李"), ("<>|\\\0", "house-clearing")]
    {
        game.rename(name).unwrap();
        assert_eq!(file_name(&game, "json"), format!("sandtable-{stem}-turn-1.json"));
    }
}
