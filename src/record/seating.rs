//! Whose view is shown, and whose decisions are left to a bot.

use super::Game;
use crate::rules::{Bot, Next, Seats};
use crate::table::{Board, Side};

impl Game {
    pub fn seats(&self) -> Seats {
        Seats::of(self.setup.title, &self.setup.options)
    }

    /// The side whose view is shown.
    pub fn player(&self) -> Side {
        match self.seats() {
            Seats::Solo(side) => side,
            Seats::ByLink => self.holder,
            Seats::Both | Seats::Neither => self.decider(),
        }
    }

    /// In a game by link, whether it is time to send one.
    pub fn awaits_the_other_player(&self) -> bool {
        self.seats() == Seats::ByLink
            && self.asking.is_none()
            && self.next() == Next::Decision(self.holder.opponent())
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

    /// This game with the opponent's reply added, if that is what the link holds.
    pub fn followed_by(&self, reply: &Self) -> Option<Self> {
        let follows_on = (self.id, self.holder) == (reply.id, reply.holder)
            && self.setup == reply.setup
            && self.awaits_the_other_player()
            && reply.journal.pages.first().is_some_and(|page| page.serial > self.revision)
            && self.board.as_facts() == reply.journal.start.as_facts();
        let mut journal = follows_on.then(|| self.journal.clone())?;
        journal.pages.extend_from_slice(&reply.journal.pages);
        let board = journal.board_before(journal.pages.len()).ok()?;
        Some(Self { journal, board, name: self.name.clone(), ..reply.clone() })
    }

    /// Whether a link is to a game by post that has since moved on, or is the player's own.
    pub fn has_overtaken(&self, linked: &Self) -> bool {
        self.id == linked.id && self.seats() == Seats::ByLink && self.revision >= linked.revision
    }

    /// The first order that his opponent has given since his own last one.
    pub(super) fn first_page_unseen_by(&self, side: Side) -> usize {
        let pages = &self.journal.pages;
        let his_last = pages.iter().rposition(|page| page.by == Some(side)).unwrap_or(0);
        (his_last..pages.len())
            .find(|&at| pages[at].by == Some(side.opponent()))
            .unwrap_or(pages.len())
    }

    /// The side to decide, or else the last that did.
    pub(super) fn decider(&self) -> Side {
        match (self.seats(), self.next()) {
            (Seats::Solo(side), _) | (_, Next::Decision(side)) => side,
            _ => self.journal.pages.iter().rev().find_map(|page| page.by).unwrap_or(self.holder),
        }
    }

    pub(super) fn is_for_two(&self) -> bool {
        !matches!(self.seats(), Seats::Solo(_))
    }

    pub(super) fn bot_to_decide(&self) -> Option<Bot> {
        match (self.seats(), self.next()) {
            (Seats::Solo(player), Next::Decision(side)) if side != player => {
                Some(self.bots[side as usize])
            }
            _ => None,
        }
    }

    pub(super) fn runs_by_itself(&self) -> bool {
        self.next() == Next::Automatic || self.bot_to_decide().is_some()
    }

    /// The page of the last order. An absent opponent's is not the player's to take back.
    pub(super) fn order_to_take_back(&self) -> Option<usize> {
        let is_his = |&page: &usize| self.journal.pages[page].by == Some(self.holder);
        self.journal.last_order().filter(|page| self.seats() != Seats::ByLink || is_his(page))
    }
}
