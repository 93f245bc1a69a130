//! Whose view is shown, and whose decisions are left to a bot.

use super::Game;
use crate::board::{Board, Side};
use crate::rulebook::{Bot, Next, Seats};

impl Game {
    pub fn seats(&self) -> Seats {
        Seats::of(self.setup.title, &self.setup.options)
    }

    /// The side whose view is shown.
    pub fn player(&self) -> Side {
        match self.seats() {
            Seats::Solo(side) => side,
            Seats::ByLink(_) => self.holder,
            Seats::Both | Seats::Neither => self.decider(),
        }
    }

    /// Whether two people share the screen and one has something to hide from the other.
    pub fn needs_handing_over(&self) -> bool {
        let has_secrets = self.board.figures().iter().any(|man| man.concealed && !man.removed);
        self.seats() == Seats::Both && has_secrets && self.next() != Next::Over
    }

    /// In a game for two, how many of its facts came before the opponent's latest run of orders.
    pub fn facts_already_seen(&self) -> usize {
        let pages = &self.journal.pages[..self.first_page_unseen_by(self.player())];
        pages.iter().map(|page| page.facts.len()).sum()
    }

    /// The board as those facts left it.
    pub fn board_already_seen(&self) -> Board {
        let page = self.first_page_unseen_by(self.player());
        self.journal.board_before(page).unwrap_or_else(|_| self.board.clone())
    }

    /// The first order that his opponent has given since his own last one.
    pub(crate) fn first_page_unseen_by(&self, side: Side) -> usize {
        let pages = &self.journal.pages;
        let his_last = pages.iter().rposition(|page| page.by == Some(side)).unwrap_or(0);
        (his_last..pages.len())
            .find(|&at| pages[at].by == Some(side.opponent()))
            .unwrap_or(pages.len())
    }

    /// The side to decide, or else the last that did.
    pub(crate) fn decider(&self) -> Side {
        match (self.seats(), self.next()) {
            (Seats::Solo(side), _) | (_, Next::Decision(side)) => side,
            _ => self.journal.pages.iter().rev().find_map(|page| page.by).unwrap_or(self.holder),
        }
    }

    pub(crate) fn is_for_two(&self) -> bool {
        !matches!(self.seats(), Seats::Solo(_))
    }

    pub(crate) fn bot_to_decide(&self) -> Option<Bot> {
        match (self.seats(), self.next()) {
            (Seats::Solo(player), Next::Decision(side)) if side != player => {
                Some(self.bots[side as usize])
            }
            _ => None,
        }
    }

    pub(crate) fn runs_by_itself(&self) -> bool {
        self.next() == Next::Automatic || self.bot_to_decide().is_some()
    }

    /// The page of the last order. An absent opponent's is not the player's to take back.
    pub(crate) fn order_to_take_back(&self) -> Option<usize> {
        let is_his = |&page: &usize| self.journal.pages[page].by == Some(self.holder);
        self.journal.last_order().filter(|page| !self.is_by_link() || is_his(page))
    }
}
