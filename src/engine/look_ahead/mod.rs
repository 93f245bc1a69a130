//! Looking ahead, for any game: the veteran's orders, and his judgement of the player's.
//!
//! The game supplies candidates, a deal of what is hidden, scripts to play on by, and a value.

mod judgement;
mod playout;
mod search;
mod trial;

pub use judgement::{Judgement, Mistake};

use self::playout::Outlook;
use super::Game;
use crate::board::Side;
use crate::chance::Random;
use crate::referee::Step;
use crate::rulebook::{Next, Order};

impl Game {
    pub(super) fn veterans_order(&self, side: Side, random: &mut Random) -> Step<Order> {
        Ok(search::best_candidate(&self.outlook(side), random)?.order)
    }

    /// How the side to decide stands, and what it would lose by giving an order.
    pub fn judge(&self, order: Option<&Order>) -> Option<Judgement> {
        let Next::Decision(side) = self.next() else { return None };
        judgement::judge(&self.outlook(side), order, &mut self.bots_stream())
    }

    fn outlook(&self, side: Side) -> Outlook<'_> {
        Outlook { board: self.board.seen_by(side), rules: &*self.rules, side }
    }
}
