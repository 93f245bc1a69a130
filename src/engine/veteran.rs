//! Waiting for the veteran. He takes long enough to hold up a page, so a game stops where he is to
//! decide, and is told his order by whoever has worked it out.

use super::Game;
use super::refusals::Refused;
use super::step::Input;
use crate::referee::Refusal;
use crate::rulebook::{Bot, Order};

impl Game {
    pub fn awaits_the_veteran(&self) -> bool {
        self.asking.is_none() && self.bot_to_decide() == Some(Bot::Veteran)
    }

    /// Carries out his order, and runs on. Without a legal one he gives the default bot's.
    pub fn hear_the_veteran(&mut self, order: Option<Order>) -> Result<(), Refusal> {
        let heard = |order: Option<Order>| {
            let mut game = self.clone();
            game.take(Input::Veteran(order.ok_or(Refused::NothingToDecide)?)).map(|()| game)
        };
        *self = heard(order).or_else(|_| heard(self.suggest(Bot::Default).ok()))?;
        Ok(())
    }

    /// Does his thinking here and now, until the game needs nothing more of him.
    pub fn wait_for_the_veteran(&mut self) -> Result<(), Refusal> {
        while self.awaits_the_veteran() {
            self.hear_the_veteran(self.suggest(Bot::Veteran).ok())?;
        }
        Ok(())
    }
}
