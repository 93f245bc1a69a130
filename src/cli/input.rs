//! `INPUT`: a save file, a link, a file holding a link, or `-`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use sandtable::internal::engine::{Game, MatchId, Setup};
use sandtable::internal::games::TITLES;
use sandtable::internal::pictures::{BadPicture, MAX_FILE_BYTES};
use sandtable::internal::storage::{Import, Shared};

/// What the input turned out to hold.
pub enum Input {
    Game(Box<Game>),
    Challenge(Box<Setup>),
}

impl Input {
    pub fn read(argument: &str) -> Result<Self, String> {
        Self::from_text(&text_of(argument)?)
    }

    pub fn from_text(text: &str) -> Result<Self, String> {
        match Import::read(text, TITLES).map_err(|fault| fault.to_string())? {
            Import::Save(game) | Import::Link(Shared::Position(game) | Shared::WholeGame(game)) => {
                Ok(Self::Game(game.into()))
            }
            Import::Link(Shared::Challenge(setup)) => Ok(Self::Challenge(setup.into())),
            Import::Link(Shared::Move(_)) => Err(
                "this is one move of a game by link, without its position; open it in the app and export the game".into(),
            ),
            Import::RuleSet(_) => Err("this is a set of house rules, not a game".into()),
            Import::Backup(_) => {
                Err("this is a backup, not one game; restore it in the app and export one".into())
            }
        }
    }

    /// A challenge is started, and taken at its first decision.
    pub fn into_game(self) -> Result<Game, String> {
        match self {
            Self::Game(game) => Ok(*game),
            Self::Challenge(setup) => {
                let id = MatchId(setup.seed.0);
                Game::start(*setup, id).map_err(|fault| fault.to_string())
            }
        }
    }
}

pub fn text_of(argument: &str) -> Result<String, String> {
    let looks_like_a_link = ["#", "%23", "://"].iter().any(|sign| argument.contains(sign));
    let (name, bytes) = match argument {
        "-" => ("standard input", read_within_limit(io::stdin())),
        link if looks_like_a_link && !Path::new(link).exists() => return Ok(link.into()),
        path => (path, File::open(path).and_then(read_within_limit)),
    };
    let bytes = bytes.map_err(|error| format!("cannot read {name}: {error}"))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("{name} {}", BadPicture::TooLarge));
    }
    String::from_utf8(bytes)
        .map_err(|_| format!("{name} is not UTF-8 text; if it is a save, save it again as UTF-8"))
}

/// One byte past the limit is enough to know that it has been passed.
fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
