//! The journal: every fact of a game, on pages that each begin at a point it can return to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::{BadFact, Board, Fact, Side};
use crate::is_default;

/// What it takes, besides the board, to carry on from some moment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    /// The game's own state.
    pub state: Value,
    /// How many numbers the dice generator has given.
    pub dice: u64,
    /// How many steps the game has taken, which picks a bot's stretch of its stream.
    pub steps: u32,
}

/// Only the last page of a journal ever changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub opens: Opening,
    /// The game's revision when the page was begun, which no other page shares.
    pub serial: u32,
    pub from: Bookmark,
    /// Whose order began it, in a game for two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Option<Side>,
    /// Whether the player left that order to a bot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_bot: bool,
    pub facts: Vec<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    /// The start of the game, or of the part of it that this journal holds.
    Start,
    Turn,
    Order,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Journal {
    /// The board before the first fact.
    pub start: Board,
    /// How many orders the player and the bot had each given by then.
    pub earlier_orders: (u16, u16),
    pub pages: Vec<Arc<Page>>,
}

impl Journal {
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> {
        self.pages.iter().flat_map(|page| &page.facts)
    }

    pub fn write(&mut self, facts: Vec<Fact>) {
        if let Some(page) = self.pages.last_mut() {
            Arc::make_mut(page).facts.extend(facts);
        }
    }

    /// Notes that the latest order was a bot's.
    pub fn credit_the_bot(&mut self) {
        if let Some(page) = self.pages.last_mut() {
            Arc::make_mut(page).by_bot = true;
        }
    }

    /// The board as it stood before a page. No game code runs.
    pub fn board_before(&self, page: usize) -> Result<Board, BadFact> {
        let mut board = self.start.clone();
        for fact in self.pages.iter().take(page).flat_map(|page| &page.facts) {
            board.apply(fact)?;
        }
        Ok(board)
    }

    /// The page that opens a turn, or the journal, after exactly so many facts.
    pub fn turn_page_after(&self, facts: usize) -> Option<usize> {
        let mut before = 0;
        self.pages.iter().position(|page| {
            let is_the_one = before == facts && page.opens != Opening::Order;
            before += page.facts.len();
            is_the_one
        })
    }

    pub fn last_order(&self) -> Option<usize> {
        self.pages.iter().rposition(|page| page.opens == Opening::Order)
    }
}
