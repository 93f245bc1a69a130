//! Undo in a match by link. The opponent may have the move already, and must hear of any peek.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::milestone::Milestone;
use crate::board::Fact;
use crate::engine::journal::{Bookmark, Page};
use crate::engine::{Game, Undone};
use crate::referee::Refusal;

/// Only the latest are kept.
const MOST_WITHDRAWN: usize = 8;

/// A finished move that is no longer part of the game, kept in case it is answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Withdrawn {
    after: Milestone,
    pages: Vec<Arc<Page>>,
    now: Bookmark,
}

impl Game {
    /// Undoes, and keeps what the opponent's next link, or the next to him, will need.
    pub(crate) fn undo_by_link(&mut self) -> Result<Undone, Refusal> {
        let before = self.clone();
        self.take_back()?;
        self.keep_withdrawn(&before, before.first_page_unseen_by(self.holder.opponent()));

        let is_rewind = self.things_shown() < before.things_shown();
        self.rewinds = before.rewinds.saturating_add(is_rewind.into());
        if !is_rewind {
            return Ok(Undone::Freely);
        }
        let player = &mut self.correspondence.players[self.holder];
        player.rewinds = player.rewinds.saturating_add(1);
        player.revise();
        Ok(Undone::AsARewind)
    }

    /// Rolls, whoever's dice they were, hidden figures and the opponent's replies.
    fn things_shown(&self) -> usize {
        let shown = self.facts().filter(|fact| match fact {
            Fact::Revealed(figure) => self.board()[*figure].side != self.holder,
            fact => fact.is_roll_or_reveal(),
        });
        shown.count() + self.replies_drawn()
    }

    /// Keeps the pages that this copy has lost since `before`, if they could have been sent.
    pub(super) fn keep_withdrawn(&mut self, before: &Self, first: usize) {
        let Some(after) = before.milestone_before(first).filter(|_| before.has_a_move_to_send())
        else {
            return;
        };
        let (pages, now) = (before.journal.pages[first..].to_vec(), before.bookmark());
        let withdrawn = &mut self.correspondence.withdrawn;
        withdrawn.insert(0, Withdrawn { after, pages, now });
        withdrawn.truncate(MOST_WITHDRAWN);
        self.correspondence.players[self.holder].revise();
    }

    /// This game, and then the game as it was with each withdrawn move.
    pub(super) fn versions(&self) -> impl Iterator<Item = Self> {
        let earlier = self.correspondence.withdrawn.iter().filter_map(|withdrawn| {
            self.continued(self.pages_before(withdrawn.after)?, &withdrawn.pages, &withdrawn.now)
        });
        [self.clone()].into_iter().chain(earlier)
    }

    /// So many of this game's pages and then others, if they make a sound position.
    pub(super) fn continued(
        &self,
        own: usize,
        pages: &[Arc<Page>],
        now: &Bookmark,
    ) -> Option<Self> {
        let mut game = self.clone();
        game.journal.pages.truncate(own);
        game.append(pages);
        game.resume_at(game.journal.pages.len(), now).ok()?;
        Some(game)
    }
}
