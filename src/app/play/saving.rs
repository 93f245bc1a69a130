//! Keeps the game on the shelf as it is played.

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::storage::LastSeen;

use crate::browser::{fresh_id, now};
use crate::route::Route;
use crate::storage::shelf;

pub struct Saving {
    last_seen: LastSeen,
    /// The game that this one was until another tab played on in it.
    parted_from: Option<MatchId>,
}

impl Saving {
    pub fn of(game: &Game) -> Self {
        Self { last_seen: shelf().last_seen(game.id()), parted_from: None }
    }

    pub fn has_parted(&self) -> bool {
        self.parted_from.is_some()
    }

    pub fn save(&mut self, game: &mut Game) {
        let id = game.id();
        // What storage refuses is held in memory, and the page says so.
        shelf().autosave(game, &mut self.last_seen, fresh_id(), now()).ok();
        if game.id() != id {
            self.parted_from = Some(id);
            Route::Play(game.id()).show();
        }
    }

    /// Takes up the game as the other tab has left it.
    pub fn load_newer(&mut self) -> Result<Game, String> {
        let kept = self.parted_from.and_then(|id| shelf().open(id));
        let game = kept.ok_or("That game has been deleted.")?.map_err(|bad| bad.to_string())?;
        Route::Play(game.id()).show();
        *self = Self::of(&game);
        Ok(game)
    }
}
