//! Games to test with, and a store that can run out of room.

use std::cell::Cell;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sandtable::internal::chance::*;
use sandtable::internal::engine::*;
use sandtable::internal::games::TITLES;
use sandtable::internal::referee::Answer;
use sandtable::internal::rulebook::{Bot, Next};
use sandtable::internal::storage::*;
use serde_json::Value;

pub const BASE: &str = "https://a-long-enough-name.github.io/sandtable/";
pub const AWKWARD_NAMES: [&str; 9] = [
    "<script>",
    "](x)",
    "[/b]",
    "a|b",
    "Zoë 李",
    "two\nlines\r\n# three",
    "bell\u{7}\0\u{202e}end",
    "\"quoted\" & \\ `*_",
    "#/g/eNo %23 \"sandtable\"",
];

pub fn setup(seed: u64, options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::new("house-clearing", Seed(seed), TITLES).unwrap();
    for (key, value) in options {
        setup.set(key, value).unwrap();
    }
    setup
}

pub fn started(seed: u64) -> Game {
    Game::start(setup(seed, &[]), MatchId(seed)).unwrap()
}

pub fn play_on(game: &mut Game, orders: usize) {
    for _ in 0..orders {
        if game.next() != Next::Over {
            game.play_bot(Bot::Default).unwrap();
        }
    }
}

pub fn finish_by_hand(game: &mut Game) {
    while game.next() != Next::Over {
        game.play(game.suggest(Bot::Default).unwrap()).unwrap();
    }
}

/// Plays until the player has entered one throw, and goes back to the app's dice.
pub fn enter_one_throw(game: &mut Game) {
    game.use_own_dice(true).unwrap();
    while game.question().is_none() {
        game.play(game.suggest(Bot::Default).unwrap()).unwrap();
    }
    game.answer(Answer::Face(2)).unwrap();
    game.use_own_dice(false).unwrap();
}

/// A game that is still going after this many orders.
pub fn under_way(orders: usize) -> Game {
    let mut games = (1..50).map(|seed| {
        let mut game = started(seed);
        play_on(&mut game, orders);
        game
    });
    games.find(|game| game.next() != Next::Over).unwrap()
}

pub fn finished() -> Game {
    let mut games = (1..50).map(|seed| {
        let mut game = started(seed);
        play_on(&mut game, 200);
        game
    });
    games.find(|game| game.next() == Next::Over && game.orders_given() > 16).unwrap()
}

/// A set-up on a table that its seed would not lay, with a building named by the player.
pub fn on_own_table(building: &str) -> Setup {
    let mut table = setup(99, &[]).generated_table();
    let first = table.buildings().next().unwrap();
    table.terrain[usize::from(first.0)].name = building.into();
    Setup { table: Some(table), ..setup(5, &[]) }
}

/// The game's save, with a change made to its JSON.
pub fn edited(game: &Game, edit: impl FnOnce(&mut Value)) -> String {
    let mut save: Value = serde_json::from_str(&write_save(game)).unwrap();
    edit(&mut save);
    save.to_string()
}

/// A `#/g/` link made from the documented recipe, without the code under test.
pub fn link_to(document: &[u8]) -> String {
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(document, 1);
    format!("{BASE}#/g/{}", URL_SAFE_NO_PAD.encode(zlib))
}

pub fn game_in(link: &str) -> Game {
    match Shared::read(link, TITLES).unwrap() {
        Shared::Position(game) | Shared::WholeGame(game) => game,
        _ => panic!("the link holds no game"),
    }
}

pub fn challenge_in(link: &str) -> Setup {
    match Shared::read(link, TITLES) {
        Ok(Shared::Challenge(setup)) => setup,
        other => panic!("{link} is no challenge: {:?}", other.err()),
    }
}

pub fn assert_same_position(one: &Game, other: &Game) {
    assert_eq!(one.board().table(), other.board().table());
    assert_eq!(one.board().as_facts(), other.board().as_facts());
    assert_eq!(one.scene(), other.scene());
    assert_eq!(one.question(), other.question());
}

/// A store that refuses every write once it has taken a set number.
#[derive(Default)]
pub struct Cramped {
    pub contents: MemoryStore,
    pub writes_left: Cell<Option<usize>>,
}

impl Store for Cramped {
    fn get(&self, key: &str) -> Option<String> {
        self.contents.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreFull> {
        if let Some(left) = self.writes_left.get() {
            self.writes_left.set(Some(left.checked_sub(1).ok_or(StoreFull)?));
        }
        self.contents.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.contents.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents.keys()
    }
}

pub fn empty_shelf() -> Shelf<Cramped> {
    Shelf::new(Cramped::default(), TITLES)
}

pub fn shelved(shelf: &Shelf<Cramped>, id: MatchId) -> String {
    write_save(&shelf.open(id).unwrap().unwrap())
}
