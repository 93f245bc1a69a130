//! The names that the player has given in each game, which the next begins with.

use super::{Restored, Shelf, Store};
use crate::board::{Bearer, Names};
use crate::engine::{Game, Setup};
use crate::rulebook::Title;
use crate::storage::document::write_document;

/// Followed by a game's id.
pub const NAMES: &str = "sandtable.names.";

impl<S: Store> Shelf<S> {
    /// A set-up with the player's names in it.
    pub fn with_names(&self, setup: Setup) -> Setup {
        Setup { names: self.names(setup.title), ..setup }
    }

    /// A match by link that the player has been invited to, with his names on his side.
    pub fn with_his_names(&self, mut game: Game) -> Game {
        let Setup { title, names, .. } = game.setup();
        let his = self.names(title).or(names);
        if his != *names {
            game.give_names(names.clone().with_side(game.player(), &his)).ok();
        }
        game
    }

    /// Only the one is changed, since the game that it was given in may have come from a friend.
    pub fn keep_name(&self, title: &Title, bearer: Bearer, typed: &str) {
        let mut names = self.names(title);
        if names.give(bearer, typed).is_ok() {
            self.store.set(&format!("{NAMES}{}", title.id), &write_document(&names)).ok();
        }
    }

    fn names(&self, title: &Title) -> Names {
        self.store.get(&format!("{NAMES}{}", title.id)).map(|it| read(&it)).unwrap_or_default()
    }

    /// The backup's names go to whoever has none here.
    pub(super) fn restore_names(&self, key: &str, text: &str, restored: &mut Restored) {
        let here = self.store.get(key).map(|it| read(&it)).unwrap_or_default();
        let merged = here.clone().or(&read(text));
        if merged != here {
            let is_written = self.store.set(key, &write_document(&merged)).is_ok();
            restored.has_names |= restored.count(is_written) > 0;
        }
    }
}

/// None, if they cannot be read.
fn read(text: &str) -> Names {
    let names = serde_json::from_str::<Names>(text).ok();
    names.filter(|names| names.validate().is_ok()).unwrap_or_default()
}
