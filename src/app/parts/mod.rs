//! The app is downloaded in parts, so that a first move waits only for its own game.
//!
//! Whatever can be reached only through a `#[wasm_split]` function is moved into that function's
//! part. So the app must reach the games only through [`titles`]: one mention of the library's
//! `TITLES` would put them all back into the first download.

mod extras;
mod needs;

use std::cell::Cell;
use std::pin::Pin;

use sandtable::internal::games;
use sandtable::internal::rulebook::Title;
use wasm_split_helpers::{SplitLoaderError as NotFetched, wasm_split};

pub use self::extras::{Extras, use_redraw, with_extras};
pub use self::needs::Needs;
use crate::storage;

type Fetching<T> = Pin<Box<dyn Future<Output = Result<T, NotFetched>>>>;

struct GamePart {
    id: &'static str,
    fetch: fn() -> Fetching<&'static Title>,
}

macro_rules! game_parts {
    ($($game:ident),*) => {
        &[$(GamePart {
            id: games::$game::TITLE.id,
            fetch: || {
                #[wasm_split($game, fallible)]
                fn title() -> Result<&'static Title, NotFetched> {
                    Ok(&games::$game::TITLE)
                }
                Box::pin(title())
            },
        }),*]
    };
}

static GAMES: &[GamePart] = sandtable::with_every_game!(game_parts);

thread_local! {
    static TITLES: Cell<&'static [&'static Title]> = const { Cell::new(&[]) };
    static EXTRAS: Cell<Option<&'static Extras>> = const { Cell::new(None) };
}

/// The games that have arrived, in the order of the home screen.
pub fn titles() -> &'static [&'static Title] {
    TITLES.get()
}

pub fn title(id: &str) -> Option<&'static Title> {
    titles().iter().copied().find(|title| title.id == id)
}

pub fn extras() -> Option<&'static Extras> {
    EXTRAS.get()
}

#[derive(Clone, Copy)]
enum Part {
    Game(&'static GamePart),
    Extras,
}

impl Part {
    fn has_arrived(self) -> bool {
        match self {
            Self::Game(game) => title(game.id).is_some(),
            Self::Extras => extras().is_some(),
        }
    }

    async fn fetch(self) -> Result<(), NotFetched> {
        match self {
            Self::Game(game) => add((game.fetch)().await?),
            Self::Extras => EXTRAS.set(Some(extras::fetch().await?)),
        }
        Ok(())
    }
}

fn add(arrived: &'static Title) {
    let here = |game: &GamePart| if game.id == arrived.id { Some(arrived) } else { title(game.id) };
    TITLES.set(GAMES.iter().filter_map(here).collect::<Vec<_>>().leak());
    storage::learn_the_titles();
}

/// Fetches one part at a time and asks again after each, so that a change of mind waits for at most
/// one part that it does not need.
pub async fn fetch(needs: impl Fn() -> Needs) -> Result<(), NotFetched> {
    while let Some(part) = needs().first_missing() {
        part.fetch().await?;
    }
    Ok(())
}
