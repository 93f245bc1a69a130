//! Whose view is shown, and whose decisions are left to a bot.

use super::Game;
use crate::rules::{Bot, Next, Seats};
use crate::table::Side;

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

    /// In a game by link, how many of its facts the player had seen when he last gave an order.
    pub fn facts_already_seen(&self) -> Option<usize> {
        let pages = &self.journal.pages[..self.first_page_unseen_by(self.holder)];
        let is_his_move = self.seats() == Seats::ByLink && !self.awaits_the_other_player();
        is_his_move.then(|| pages.iter().map(|page| page.facts.len()).sum())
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
