//! Telling whether two copies of a match have passed through the same position.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::engine::Game;
use crate::engine::journal::Bookmark;
use crate::storage::document::write_document;

/// A moment of a match, which is the same in every copy that has reached it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Milestone {
    pub steps: u32,
    digest: u32,
}

impl Milestone {
    /// By FNV-1a, which unlike the standard hasher is the same in every version of Rust.
    fn of(board: &Board, bookmark: &Bookmark) -> Self {
        // Not the game's own state, to which a later release may add fields.
        let position = write_document(&(board.as_facts(), bookmark.dice, bookmark.steps));
        let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self { steps: bookmark.steps, digest: position.bytes().fold(0x811c_9dc5, mix) }
    }
}

impl Game {
    pub(super) fn milestone(&self) -> Milestone {
        Milestone::of(&self.board, &self.bookmark())
    }

    /// Past the last page is the present.
    pub(super) fn milestone_before(&self, page: usize) -> Option<Milestone> {
        let Some(opened) = self.journal.pages.get(page) else { return Some(self.milestone()) };
        Some(Milestone::of(&self.journal.board_before(page).ok()?, &opened.from))
    }

    /// How many pages this copy had when it was there.
    pub(super) fn pages_before(&self, milestone: Milestone) -> Option<usize> {
        let page = self.pages_before_step(milestone.steps)?;
        (self.milestone_before(page)? == milestone).then_some(page)
    }

    /// How many pages each copy had at the last moment that they share.
    pub(super) fn last_meeting(&self, other: &Self) -> Option<(usize, usize)> {
        let earlier = other.journal.pages.iter().map(|page| page.from.steps);
        earlier.chain([other.steps]).rev().find_map(|steps| {
            let (ours, theirs) = (self.pages_before_step(steps)?, other.pages_before_step(steps)?);
            (self.milestone_before(ours)? == other.milestone_before(theirs)?)
                .then_some((ours, theirs))
        })
    }

    fn pages_before_step(&self, steps: u32) -> Option<usize> {
        let pages = &self.journal.pages;
        if steps == self.steps {
            return Some(pages.len());
        }
        pages.iter().rposition(|page| page.from.steps == steps)
    }
}
