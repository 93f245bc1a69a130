//! The names that the player has given in each game, which the next begins with.

use super::{Restored, Shelf, Store};
use crate::board::{BadNaming, Bearer, Names, Pictured, Side};
use crate::engine::{Game, Setup};
use crate::geometry::PictureId;
use crate::rulebook::Title;
use crate::storage::document::write_document;

/// Followed by a game's id.
pub const NAMES: &str = "sandtable.names.";

impl<S: Store> Shelf<S> {
    /// A set-up with the player's names in it.
    pub fn with_names(&self, setup: Setup) -> Setup {
        Setup { names: self.names(setup.title), ..setup }
    }

    /// A first copy of a match by link. One who is invited brings his own names to his side.
    pub fn take_up_match(&self, linked: &Game, side: Side) -> Game {
        let (mut game, Setup { title, names, .. }) = (linked.taken_up_by(side), linked.setup());
        let his = self.names(title).with_side(side.opponent(), names);
        if his != *names && (linked.is_from_the_opponent() || side != linked.player()) {
            game.give_names(his).ok();
        }
        game
    }

    /// Only the one is changed, since the game that it was given in may have come from a friend.
    pub fn keep_name(&self, title: &Title, bearer: Bearer, typed: &str) {
        self.change_names(title, &|names| names.give(bearer, typed));
    }

    pub fn keep_token(&self, title: &Title, figure: Pictured, token: Option<PictureId>) {
        self.change_names(title, &|names| names.give_token(figure, token));
    }

    fn change_names(&self, title: &Title, change: &dyn Fn(&mut Names) -> Result<(), BadNaming>) {
        let mut names = self.names(title);
        if change(&mut names).is_ok() {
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
