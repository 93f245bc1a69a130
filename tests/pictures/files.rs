//! Pictures in files, links and the shelf.

use sandtable::internal::board::{FigureId, Names, Pictured, Side};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::games::TITLES;
use sandtable::internal::geometry::PictureId;
use sandtable::internal::pictures::{Album, MAX_FILE_BYTES, is_cut_short};
use sandtable::internal::storage::*;
use serde_json::Value;

use crate::support::*;

const DAY: u64 = 86_400_000;

fn empty_shelf() -> Shelf<MemoryStore> {
    Shelf::new(MemoryStore::default(), TITLES)
}

#[test]
fn an_id_is_the_published_hash_of_the_bytes() {
    // From the test vectors of 64-bit FNV-1a.
    assert_eq!(PictureId::of(b"foobar").to_string(), "picture-85944171f73967e8");
}

#[test]
fn a_file_carries_the_pictures_that_its_game_names() {
    let save = write_save(&pictured_game());
    let file = enclosing(save.clone(), &album().named_in(&save));
    let pretty = format!("\u{feff}{:#}", serde_json::from_str::<Value>(&file).unwrap());
    for text in [file, pretty] {
        let album = [photo(), token()].into_iter().collect();
        assert_eq!(Enclosures::of(&text), Enclosures { album, damaged: 0, surplus: 0 });
        assert_eq!(write_save(&read_save(&text, TITLES).unwrap()), save);
    }
}

#[test]
fn a_damaged_picture_is_counted_and_the_game_still_opens() {
    let file =
        enclosing(write_save(&pictured_game()), &album().only(&[photo().id(), token().id()]));
    let address = photo().data_address();
    for damage in [&address[..address.len() - 4], "data:image/svg+xml;base64,PHN2Zy8+", "\\\"><b>"]
    {
        let text = file.replace(&address, damage);
        let album = [token()].into_iter().collect();
        assert_eq!(Enclosures::of(&text), Enclosures { album, damaged: 1, surplus: 0 });
        assert!(read_save(&text, TITLES).is_ok());
    }
}

#[test]
fn a_misshapen_entry_loses_no_other_picture_and_a_surplus_is_not_read() {
    let file = enclosing(write_save(&pictured_game()), &album().only(&[token().id()]));
    let with = |more: &str| Enclosures::of(&file.replace(r#""]]}"#, &format!(r#""]{more}]}}"#)));
    let album: Album = [token()].into_iter().collect();
    assert_eq!(
        with(r#",null,["a","b","c"]"#),
        Enclosures { album: album.clone(), damaged: 2, surplus: 0 }
    );
    assert_eq!(with(&",0".repeat(2004)), Enclosures { album, damaged: 1999, surplus: 5 });
}

#[test]
fn an_id_that_is_not_one_never_gets_in() {
    let save =
        write_save(&pictured_game()).replace(&token().id().to_string(), "picture-\\\"/><script>a");
    assert!(read_save(&save, TITLES).unwrap_err().to_string().contains("id is garbled"));
}

#[test]
fn a_backup_of_as_many_pictures_as_there_is_room_for_can_be_read() {
    let (shelf, largest) = (empty_shelf(), picture(9, Album::ROOM - 3));
    assert!(Album::default().has_room_for(&largest) && !album().has_room_for(&largest));
    shelf.keep_token(setup().title, FIRST_MAN, Some(largest.id()));
    shelf.store.set("sandtable.other", &"x".repeat(MAX_BYTES - 1000)).unwrap();
    let backup = shelf.backup_with(&[largest.clone()].into_iter().collect());
    assert!((40 << 20..MAX_FILE_BYTES).contains(&backup.len()));
    assert!(matches!(Import::read(&backup, TITLES), Ok(Import::Backup(_))));
    assert!(Enclosures::of(&backup).album.pictures()[0].bytes() == largest.bytes());

    let padded = backup.replacen('{', &format!("{{{}", " ".repeat(2000)), 1);
    assert_eq!(Import::read(&padded, TITLES).err(), Some(BadSave::TooLarge.into()));
}

#[test]
fn a_backup_brings_games_tokens_and_pictures_to_an_empty_shelf() {
    let (old, new, game) = (empty_shelf(), empty_shelf(), pictured_game());
    old.keep(&game, None, 0).unwrap();
    old.keep_token(setup().title, FIRST_MAN, Some(token().id()));
    let text = old.backup_with(&album());
    new.restore(&Backup::from_json(&text, TITLES).unwrap());

    assert_eq!(Enclosures::of(&text).album.ids(), [photo().id(), token().id()]);
    assert_eq!(new.open(game.id()).unwrap().unwrap().board().table().picture, Some(photo().id()));
    assert_eq!(new.with_names(setup()).names.token(FIRST_MAN), Some(token().id()));
}

#[test]
fn a_link_names_the_pictures_and_holds_none() {
    let game = pictured_game();
    for link in [challenge_link(&game, "", None), position_link(&game, "")] {
        assert!(!unpack(&link["#/g/".len()..]).unwrap().contains("base64"));
        let table = match Shared::read(&link, TITLES).unwrap() {
            Shared::Challenge(setup) => setup.table.unwrap(),
            Shared::Position(game) => game.board().table().clone(),
            other => panic!("{other:?}"),
        };
        assert_eq!(&table, game.board().table());
    }
}

#[test]
fn a_picture_is_discarded_only_after_a_day_in_which_nothing_named_it() {
    let (shelf, game, stored) = (empty_shelf(), pictured_game(), album().ids());
    let spare = stored[2];
    shelf.keep(&game, None, 0).unwrap();
    assert_eq!(shelf.pictures_to_discard(&stored, 5 * DAY), []);
    assert_eq!(shelf.pictures_to_discard(&stored, 6 * DAY - 1), []);
    assert_eq!(shelf.pictures_to_discard(&stored, 6 * DAY), [spare]);
    // Other tabs hear of a change to the shelf, so there must be one after it has gone.
    let before = shelf.backup();
    assert_eq!(shelf.pictures_to_discard(&stored[..2], 6 * DAY), []);
    assert_ne!(shelf.backup(), before);

    // Being needed again starts the day afresh.
    let (stored, deleted) = (&stored[..2], shelf.take(MatchId(1)).unwrap());
    assert_eq!(shelf.pictures_to_discard(stored, 7 * DAY), []);
    shelf.put_back(&deleted).unwrap();
    assert_eq!(shelf.pictures_to_discard(stored, 9 * DAY), []);
    shelf.take(MatchId(1));
    assert_eq!(shelf.pictures_to_discard(stored, 10 * DAY), []);
    assert_eq!(shelf.pictures_to_discard(stored, 11 * DAY), stored);
}

#[test]
fn a_damaged_save_and_a_packed_part_still_need_their_pictures() {
    let (shelf, ids) = (empty_shelf(), album().ids());
    shelf.store.set("sandtable.game.1", &format!(r#"{{"picture":"{}", cut sh"#, ids[0])).unwrap();
    shelf.store.set("sandtable.part.2.16", &pack(&format!(r#"["{}"]"#, ids[2]))).unwrap();
    assert_eq!(shelf.pictures_needed(&ids), [ids[0], ids[2]]);
    assert_eq!(shelf.pictures_under(&["sandtable.part.2.16".into()], &ids), [ids[2]]);
    let salvaged = shelf.salvage_with(MatchId(1), &album());
    assert!(
        salvaged.contains(&photo().data_address()) && !salvaged.contains(&token().data_address())
    );
}

#[test]
fn tokens_are_merged_as_names_are() {
    let foe = Pictured { side: Side::Red, rank: 2, ..FIRST_MAN };
    let [one, other] = [photo().id(), token().id()];
    let with = |tokens: &[(Pictured, PictureId)]| {
        let mut names = Names::default();
        tokens.iter().for_each(|&(figure, id)| names.give_token(figure, Some(id)).unwrap());
        names
    };
    let (mine, theirs) = (with(&[(FIRST_MAN, one)]), with(&[(foe, other), (FIRST_MAN, other)]));
    let merged = with(&[(foe, other), (FIRST_MAN, one)]);
    assert_eq!(mine.clone().or(&theirs), merged);
    assert_eq!(mine.clone().with_side(Side::Red, &theirs), merged);
    // His next move takes away no photo that the player has given to the enemy.
    let of_the_foe = with(&[(foe, one)]);
    assert_eq!(of_the_foe.clone().with_side(Side::Red, &theirs), of_the_foe);
    assert_eq!(of_the_foe.clone().with_side(Side::Red, &Names::default()), of_the_foe);
}

#[test]
fn each_nation_keeps_its_own_tokens() {
    let (shelf, first) = (empty_shelf(), FigureId(0));
    let squad = |nation: &str| {
        let setup = read_address(&format!("firefight?nation={nation}"), Seed(1), TITLES).unwrap();
        Game::start(shelf.with_names(setup), MatchId(1)).unwrap()
    };
    let give = |game: Game, photo| {
        shelf.keep_token(game.setup().title, game.board().pictured(first), photo);
    };
    let shown = || ["us", "british"].map(|nation| squad(nation).board().token(first));

    give(squad("us"), Some(token().id()));
    assert_eq!(shown(), [Some(token().id()), None]);
    give(squad("british"), Some(photo().id()));
    assert_eq!(shown(), [Some(token().id()), Some(photo().id())]);
    give(squad("us"), None);
    assert_eq!(shown(), [None, Some(photo().id())]);
}

#[test]
fn a_picture_file_that_is_cut_anywhere_is_known_without_decoding_it() {
    let with_a_thumbnail =
        b"\xff\xd8\xff\xe1\0\x06\xff\xd8\xff\xd9\xff\xda\0\x02scan\xff\0\xff\xd9";
    let files: [&[u8]; 3] =
        [with_a_thumbnail, b"\x89PNG\r\n\x1a\nrows\0\0\0\0IEND", b"RIFF\x08\0\0\0WEBProws"];
    for file in files {
        assert!(!is_cut_short(file) && !is_cut_short(&[file, b"a motion photo's film"].concat()));
        assert!((8..file.len()).all(|length| is_cut_short(&file[..length])), "{file:?}");
    }
}
