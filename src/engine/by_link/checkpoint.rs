//! Telling whether two copies of a match have passed through the same position.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::engine::{Bookmark, Game};

/// A moment of a match, which is the same in every copy that has reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub(super) steps: u32,
    digest: u32,
}

impl Checkpoint {
    /// By FNV-1a, which unlike the standard hasher is the same in every version of Rust.
    fn of(board: &Board, bookmark: &Bookmark) -> Self {
        // Not the game's own state, to which a later release may add fields.
        let position = (board.as_facts(), bookmark.dice, bookmark.steps);
        let position = serde_json::to_string(&position).unwrap_or_default();
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self { steps: bookmark.steps, digest: position.bytes().fold(0x811c_9dc5, mix) }
    }

    pub(super) fn now(game: &Game) -> Self {
        Self::of(&game.board, &game.bookmark())
    }

    /// Past the last page is the present.
    pub(super) fn before(game: &Game, page: usize) -> Option<Self> {
        let Some(opened) = game.journal.pages.get(page) else { return Some(Self::now(game)) };
        Some(Self::of(&game.journal.board_before(page).ok()?, &opened.from))
    }

    /// How many pages a copy had when it was here.
    pub(super) fn pages_in(self, game: &Game) -> Option<usize> {
        let page = pages_before_step(game, self.steps)?;
        (Self::before(game, page)? == self).then_some(page)
    }
}

/// How many pages each copy had at the last moment that they share.
pub fn last_meeting(one: &Game, other: &Game) -> Option<(usize, usize)> {
    let earlier = other.journal.pages.iter().map(|page| page.from.steps);
    earlier.chain([other.steps]).rev().find_map(|steps| {
        let (ours, theirs) = (pages_before_step(one, steps)?, pages_before_step(other, steps)?);
        (Checkpoint::before(one, ours)? == Checkpoint::before(other, theirs)?)
            .then_some((ours, theirs))
    })
}

fn pages_before_step(game: &Game, steps: u32) -> Option<usize> {
    let pages = &game.journal.pages;
    if steps == game.steps {
        return Some(pages.len());
    }
    pages.iter().rposition(|page| page.from.steps == steps)
}
