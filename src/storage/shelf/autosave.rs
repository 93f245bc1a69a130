//! Saving the game on screen after each change, whatever other tabs do to it meanwhile.

use super::stored::head_key;
use super::{NotSaved, Shelf, Store};
use crate::engine::{Game, MatchId};

/// A game's head as one tab last read or wrote it. Two tabs can reach the same revision by
/// different orders, so the revision alone would not tell whose it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastSeen(Option<String>);

impl<S: Store> Shelf<S> {
    pub fn last_seen(&self, id: MatchId) -> LastSeen {
        LastSeen(self.store.get(&head_key(id)))
    }

    /// If another tab has played on, both lines of play are kept, and this one changes its id.
    pub fn autosave(
        &self,
        game: &mut Game,
        last_seen: &mut LastSeen,
        fresh_id: MatchId,
        now: u64,
    ) -> Result<(), NotSaved> {
        let is_ours = |id: &MatchId| self.last_seen(*id) == *last_seen;
        if !is_ours(&game.id()) && self.holds(game.id()) {
            // One that had to wait for room may have been stored as a copy already.
            let copy = self.ids().into_iter().find(is_ours);
            *game = game.copy(copy.unwrap_or_else(|| self.free_id(fresh_id)));
        }
        self.keep(game, self.revision(game.id()), now)?;
        *last_seen = self.last_seen(game.id());
        Ok(())
    }
}
