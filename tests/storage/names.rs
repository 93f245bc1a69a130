//! The player's own names, in every game.

use sandtable::internal::board::{BadNaming, Bearer, FigureId, Names, Side};
use sandtable::internal::chance::Seed;
use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::report::Report;
use sandtable::internal::storage::*;
use serde_json::json;

use crate::support::*;

const FIRST: Bearer = Bearer::Figure(Side::Blue, 0);
const NAME: &str = "<b>Zoë</b> 李";

fn name(game: &mut Game, bearer: Bearer, typed: &str) {
    game.give_names(game.names_with(bearer, typed).unwrap()).unwrap();
}

fn first_name(game: &Game) -> String {
    game.figures_to_name()[0].1.name.to_string()
}

#[test]
fn a_name_changes_nothing_that_happens_and_outlasts_undo_saves_and_links() {
    for title in TITLES.iter().filter(|title| title.enforces_rules) {
        let mut plain = Game::start(Setup::standard(title, Seed(2)), MatchId(1)).unwrap();
        play_on(&mut plain, 3);
        let mut named = plain.clone();
        name(&mut named, FIRST, &format!("  {NAME} "));
        for game in [&mut plain, &mut named] {
            game.undo().unwrap();
            play_on(game, 12);
        }
        let places = |game: &Game| {
            game.board().figures().iter().map(|it| (it.place, it.removed)).collect::<Vec<_>>()
        };
        assert_eq!(places(&named), places(&plain), "{title:?}");
        let copies = [
            read_save(&write_save(&named), TITLES).unwrap(),
            game_in(&position_link(&named, BASE)),
        ];
        assert!(copies.iter().chain([&named]).all(|game| first_name(game) == NAME), "{title:?}");
        assert!(Report::of(&named).to_markdown().contains("&lt;b&gt;Zoë"), "{title:?}");
        name(&mut named, FIRST, "");
        assert_eq!(first_name(&named), first_name(&plain), "{title:?}");
    }
}

#[test]
fn names_are_kept_for_the_next_game_of_the_same_title_and_no_challenge_carries_them() {
    let shelf = empty_shelf();
    shelf.keep_name(TITLES[0], FIRST, "Miller");
    for (place, title) in TITLES.iter().filter(|title| title.enforces_rules).enumerate() {
        let game =
            Game::start(shelf.with_names(Setup::standard(title, Seed(9))), MatchId(1)).unwrap();
        assert_eq!(first_name(&game) == "Miller", place == 0, "{title:?}");
        assert_eq!(challenge_in(&challenge_link(&game, BASE, None)).names, Names::default());
    }
}

#[test]
fn a_name_that_is_too_long_or_taken_is_refused_with_its_cause() {
    let game = started(1);
    assert!(game.names_with(FIRST, &"é".repeat(24)).is_ok());
    assert_eq!(game.names_with(FIRST, &"é".repeat(25)), Err(BadNaming::TooLong(25)));
    assert_eq!(game.names_with(FIRST, "Reed"), Err(BadNaming::Taken("Reed".into())));
    assert_eq!(game.names_with(FIRST, "two\nlines"), Err(BadNaming::NotOneLine));
    let save = edited(&game, |save| save["names"] = json!({ "blue": ["x".repeat(25)] }));
    let fault = read_save(&save, TITLES).unwrap_err().to_string();
    assert!(fault.ends_with("at most 24 characters, and this one has 25"), "{fault}");
}

#[test]
fn a_restore_names_only_those_who_have_no_name_here() {
    let (there, here) = (empty_shelf(), empty_shelf());
    there.keep_name(TITLES[0], FIRST, "Miller");
    there.keep_name(TITLES[0], Bearer::Figure(Side::Blue, 1), "Horvath");
    here.keep_name(TITLES[0], FIRST, "Jackson");
    let backup = Backup::from_json(&there.backup(), TITLES).unwrap();
    assert_eq!(here.restore(&backup).to_string(), "Restored your figures’ names.");
    assert_eq!(here.restore(&backup).to_string(), "Nothing was added.");
    let game = Game::start(here.with_names(setup(1, &[])), MatchId(1)).unwrap();
    assert_eq!(
        [0, 1, 2].map(|id| &*game.board()[FigureId(id)].name),
        ["Jackson", "Horvath", "Novak"]
    );
}

#[test]
fn a_name_can_be_taken_back_in_a_game_that_began_from_a_position() {
    let mut game = started(1);
    name(&mut game, FIRST, "Miller");
    let mut copy = game_in(&position_link(&game, BASE));
    name(&mut copy, FIRST, "");
    assert_eq!(first_name(&copy), "Hale");
}

#[test]
fn a_name_shows_at_once_while_a_roll_is_being_asked_for() {
    let setup = Setup { has_own_dice: true, ..Setup::standard(TITLES[0], Seed(1)) };
    let mut game = Game::start(setup, MatchId(1)).unwrap();
    assert!(game.question().is_some());
    name(&mut game, FIRST, "Miller");
    assert_eq!(first_name(&game), "Miller");
}

#[test]
fn one_who_is_invited_to_a_match_has_his_own_names_on_his_side() {
    let firefight = *TITLES.iter().find(|title| title.id == "firefight").unwrap();
    let shelves = ["Ann", "Bob"].map(|name| {
        let shelf = empty_shelf();
        Side::BOTH
            .into_iter()
            .for_each(|side| shelf.keep_name(firefight, Bearer::Figure(side, 0), name));
        shelf
    });
    let mut setup = shelves[0].with_names(Setup::standard(firefight, Seed(1)));
    setup.set("side", "by-link").unwrap();
    let started = Game::start(setup, MatchId(1)).unwrap();
    let linked = game_in(&position_link(&started, BASE));
    let joined = shelves[1].take_up_match(&linked, linked.player());
    let first_of = |game: &Game| joined.setup().names.of(Bearer::Figure(game.player(), 0));
    assert_eq!([first_of(&started), first_of(&joined)], [Some("Ann"), Some("Bob")]);
}
