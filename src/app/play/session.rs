//! The game being played, saved after every change.

use std::rc::Rc;

use sandtable::internal::record::{Game, NotSaved};
use sandtable::internal::referee::Refusal;
use sandtable::internal::table::Units;

use crate::browser::now;
use crate::in_hand;
use crate::storage::SHELF;
use crate::widgets::Shared;

pub struct Session {
    pub game: Shared<Game>,
    /// The revision that this tab last read from the shelf or wrote to it.
    last_seen: Option<u32>,
    pub not_saved: Option<NotSaved>,
    units: Units,
}

impl Session {
    pub fn begin(mut game: Game, units: Units) -> Self {
        game.read_in(units);
        let last_seen = SHELF.revision(game.id());
        let mut session = Self { game: Shared::new(game), last_seen, not_saved: None, units };
        if last_seen != Some(session.game.revision()) {
            session.save();
        }
        in_hand::hold(&session.game, session.last_seen);
        session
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
            self.game = Shared::new(game);
            self.save();
        }
        outcome
    }

    pub fn read_in(&mut self, units: Units) {
        self.units = units;
        Rc::make_mut(&mut self.game.0).read_in(units);
    }

    /// Takes up the game as another tab has left it.
    pub fn load_newer(&mut self) -> Result<(), String> {
        let kept = SHELF.open(self.game.id()).ok_or("That game has been deleted.")?;
        *self = Self::begin(kept.map_err(|bad| bad.to_string())?, self.units);
        Ok(())
    }

    fn save(&mut self) {
        self.not_saved = SHELF.keep(&self.game, self.last_seen, now()).err();
        if self.not_saved.is_none() {
            self.last_seen = Some(self.game.revision());
        }
        in_hand::hold(&self.game, self.last_seen);
    }
}
