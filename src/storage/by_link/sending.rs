//! The copy that goes to the opponent.

use std::borrow::Cow;
use std::sync::Arc;

use super::Correspondence;
use crate::board::Side;
use crate::engine::journal::Page;
use crate::engine::{Game, Mode};
use crate::rulebook::Next;

impl Game {
    /// What a link or file for someone else holds. In a match by link that is the opponent's copy:
    /// on his side, without the sender's name or dice setting, and without a half-made move.
    pub fn as_sent(&self) -> Cow<'_, Self> {
        if !self.is_by_link() || self.is_sent {
            return Cow::Borrowed(self);
        }
        let mut sent = self.seated_on(self.holder.opponent());
        let first = sent.first_page_unseen_by(sent.holder);
        let is_half_made = !self.awaits_the_other_player() && self.next() != Next::Over;
        if is_half_made && first < sent.journal.pages.len() {
            // The game has been there, so it can go back.
            sent.return_to(first).ok();
        }
        sent.revision = 0;
        let pages = std::mem::take(&mut sent.journal.pages);
        sent.append(&pages);
        (sent.id, sent.is_sent) = (self.match_id, true);
        Cow::Owned(sent)
    }

    /// The match, less all that was its owner's.
    pub(super) fn seated_on(&self, side: Side) -> Self {
        let players = self.correspondence.players.clone();
        let mut game = Self {
            holder: side,
            name: None,
            asking: None,
            trail: None,
            correspondence: Correspondence { players, ..Correspondence::default() },
            ..self.clone()
        };
        game.setup.has_own_dice = self.setup.mode == Mode::Umpire;
        game
    }

    /// Adds pages from another copy, under this one's serials.
    pub(super) fn append(&mut self, pages: &[Arc<Page>]) {
        for page in pages {
            self.touch();
            self.journal.pages.push(Arc::new(Page { serial: self.revision, ..Page::clone(page) }));
        }
    }
}
