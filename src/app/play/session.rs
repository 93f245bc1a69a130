//! The game being played, saved after every change.

use std::rc::Rc;

use sandtable::internal::engine::{Game, MatchId};
use sandtable::internal::geometry::Units;
use sandtable::internal::referee::Refusal;
use sandtable::internal::storage::LastSeen;

use crate::browser::{fresh_id, now};
use crate::route::Route;
use crate::storage::SHELF;
use crate::widgets::Shared;

pub struct Session {
    pub game: Shared<Game>,
    last_seen: LastSeen,
    /// The game that this one was until another tab played on in it.
    pub parted_from: Option<MatchId>,
    units: Units,
}

impl Session {
    /// The game must be on the shelf already.
    pub fn begin(mut game: Game, units: Units) -> Self {
        game.read_in(units);
        let last_seen = SHELF.last_seen(game.id());
        Self { game: Shared::new(game), last_seen, parted_from: None, units }
    }

    /// Works on a copy, which is what tells the page that there is something new to draw.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Game) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut game = Game::clone(&self.game);
        let outcome = change(&mut game);
        // An answer stands even when it leads to a refusal.
        if game.revision() != self.game.revision() {
            self.save(game);
        }
        outcome
    }

    pub fn read_in(&mut self, units: Units) {
        self.units = units;
        Rc::make_mut(&mut self.game.0).read_in(units);
    }

    /// Takes up the game as the other tab has left it.
    pub fn load_newer(&mut self) -> Result<(), String> {
        let kept = self.parted_from.and_then(|id| SHELF.open(id));
        let game = kept.ok_or("That game has been deleted.")?.map_err(|bad| bad.to_string())?;
        Route::Play(game.id()).show();
        *self = Self::begin(game, self.units);
        Ok(())
    }

    fn save(&mut self, mut game: Game) {
        // What storage refuses is held in memory, and the page says so.
        SHELF.autosave(&mut game, &mut self.last_seen, fresh_id(), now()).ok();
        if game.id() != self.game.id() {
            self.parted_from = Some(self.game.id());
            Route::Play(game.id()).show();
        }
        self.game = Shared::new(game);
    }
}
