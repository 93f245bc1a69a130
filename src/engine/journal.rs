//! The journal: every fact of a game, on pages that each begin at a point it can return to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::{BadFact, Board, EntryKind, Fact, Side, Viewer};
use crate::is_default;
use crate::rulebook::Order;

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
    /// That order, for a review to judge. Nothing is ever played again from it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Option<Order>,
    /// Whether it did a step of a lesson.
    #[serde(rename = "step", default, skip_serializing_if = "is_default")]
    pub is_a_lessons_step: bool,
    /// Whether the player entered any of its throws.
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_dice: bool,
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

impl Page {
    pub(super) fn new(opens: Opening, serial: u32, from: Bookmark) -> Self {
        Self {
            opens,
            serial,
            from,
            by: None,
            by_bot: false,
            order: None,
            is_a_lessons_step: false,
            own_dice: false,
            facts: Vec::new(),
        }
    }

    pub(super) fn is_a_ruling(&self) -> bool {
        let first = self.facts.first().and_then(Fact::entry);
        first.is_some_and(|it| it.kind == EntryKind::Overruling && it.clash.is_none())
    }
}

impl Journal {
    /// Whether it goes back to the empty table, and not just to a position.
    pub fn is_whole(&self) -> bool {
        self.start.figures().is_empty() && self.start.turn() == 0
    }

    pub(super) fn began_after(&self, steps: u32) -> bool {
        self.pages.first().is_some_and(|page| page.from.steps >= steps)
    }

    pub(super) fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> {
        self.pages.iter().flat_map(|page| &page.facts)
    }

    pub(super) fn write(&mut self, facts: Vec<Fact>) {
        if let Some(page) = self.pages.last_mut() {
            Arc::make_mut(page).facts.extend(facts);
        }
    }

    /// Notes the order that began the latest page.
    pub(super) fn note_order(&mut self, order: &Order, by_bot: bool, is_a_lessons_step: bool) {
        if let Some(page) = self.pages.last_mut().map(Arc::make_mut) {
            (page.order, page.by_bot) = (Some(order.clone().because("")), by_bot);
            page.is_a_lessons_step = is_a_lessons_step;
        }
    }

    pub(super) fn note_own_dice(&mut self) {
        if let Some(page) = self.pages.last_mut() {
            Arc::make_mut(page).own_dice = true;
        }
    }

    /// The board as it stood before a page. No game code runs.
    pub(super) fn board_before(&self, page: usize) -> Result<Board, BadFact> {
        let mut board = self.start.clone();
        for fact in self.pages.iter().take(page).flat_map(|page| &page.facts) {
            board.apply(fact)?;
        }
        Ok(board)
    }

    /// The page that opens a turn, or the journal, after exactly so many facts.
    pub(super) fn turn_page_after(&self, facts: usize) -> Option<usize> {
        let mut before = 0;
        self.pages.iter().position(|page| {
            let is_the_one = before == facts && page.opens != Opening::Order;
            before += page.facts.len();
            is_the_one
        })
    }

    pub(super) fn last_order(&self) -> Option<usize> {
        self.pages.iter().rposition(|page| page.opens == Opening::Order)
    }

    pub(super) fn orders(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().map(|page| &**page).filter(|page| page.opens == Opening::Order)
    }

    /// In a game for two.
    pub(super) fn has_an_order_by(&self, side: Side) -> bool {
        self.pages.iter().any(|page| page.by == Some(side))
    }

    /// In a game for two, who was the first to give an order from some page on.
    pub(super) fn first_to_act_from(&self, page: usize) -> Option<Side> {
        self.pages[page..].iter().find_map(|page| page.by)
    }

    /// How many orders a player gave himself, and how many he left to a bot one at a time.
    pub(super) fn orders_by_hand_and_by_bot(&self, player: Side) -> (usize, usize) {
        let is_his = |page: &&Page| !page.is_a_ruling() && page.by.is_none_or(|by| by == player);
        let orders = || self.orders().filter(is_his);
        let by_bot = orders().filter(|page| page.by_bot).count();
        let (his, bots) = self.earlier_orders;
        (usize::from(his) + orders().count() - by_bot, usize::from(bots) + by_bot)
    }

    /// The first order that his opponent has given since his own last one.
    pub(super) fn first_page_unseen_by(&self, side: Side) -> usize {
        let pages = &self.pages;
        let his_last = pages.iter().rposition(|page| page.by == Some(side)).unwrap_or(0);
        (his_last..pages.len())
            .find(|&at| pages[at].by == Some(side.opponent()))
            .unwrap_or(pages.len())
    }

    /// The board when a side last saw it, and all that has happened since as one page.
    pub(super) fn news_for(&self, side: Side) -> Option<(Board, Page)> {
        let first = self.first_page_unseen_by(side);
        let facts = self.pages[first..].iter().flat_map(|page| &page.facts);
        let facts = facts
            .filter(|fact| fact.entry().is_none_or(|entry| Viewer::from(side).may_read(entry)));
        // His opponent's order may say where a hidden man went.
        let page = Page {
            facts: facts.cloned().collect(),
            order: None,
            ..Page::clone(self.pages.get(first)?)
        };
        Some((self.board_before(first).ok()?, page))
    }
}
