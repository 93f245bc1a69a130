//! The library's promised surface. It is kept small because it can never shrink.

use crate::chance::Seed;
use crate::engine;
use crate::engine::{MatchId, Setup};
use crate::games::TITLES;
use crate::report::Report;
use crate::rulebook::Bot;
use crate::storage::{read_save, write_save};

/// One game, from its set-up to its result.
#[derive(Clone, Debug)]
pub struct Game(engine::Game);

/// Why something could not be done, in a sentence for a person to read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn in_words(cause: impl ToString) -> Error {
    Error(cause.to_string())
}

impl Game {
    /// Starts a game by its id, with options as `sandtable games` lists them.
    /// The same seed and options always give the same table and dice.
    pub fn new(game: &str, seed: u64, options: &[(&str, &str)]) -> Result<Self, Error> {
        let mut setup = Setup::new(game, Seed(seed), TITLES).map_err(in_words)?;
        for (key, value) in options {
            setup.set(key, value).map_err(in_words)?;
        }
        engine::Game::start(setup, MatchId(seed)).map_err(in_words).and_then(Self::ready)
    }

    /// Opens the text of a save file.
    pub fn open(save: &str) -> Result<Self, Error> {
        read_save(save, TITLES).map_err(in_words).and_then(Self::ready)
    }

    fn ready(mut game: engine::Game) -> Result<Self, Error> {
        game.wait_for_the_veteran().map_err(in_words)?;
        Ok(Self(game))
    }

    /// The text of a save file.
    pub fn save(&self) -> String {
        write_save(&self.0)
    }

    /// The after-action report, in Markdown. Before the game is over it gives away no secret.
    pub fn report(&self) -> String {
        Report::of(&self.0).to_markdown()
    }

    /// Has the default bot give the next order. It is an error once the game is over.
    pub fn play_for_me(&mut self) -> Result<(), Error> {
        self.0.play_bot(Bot::Default).and_then(|()| self.0.wait_for_the_veteran()).map_err(in_words)
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.0.verdict().is_some()
    }

    /// The id of the side that won, once the game is over. Only the free table can end in a draw.
    pub fn winner(&self) -> Option<&str> {
        Some(self.0.setup().title.side(self.0.verdict()?.winner?).id)
    }
}
