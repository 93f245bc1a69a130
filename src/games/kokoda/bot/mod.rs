//! The bot, which plays either side: tactics on screen, and a simpler drill at a real table.

mod drill;
mod goals;
mod tactics;
mod worth;

use super::orders::Action;
use super::state::{Activation, Phase};
use super::view::View;
use crate::referee::{Step, refuse};
use crate::rules::{Order, Target};

impl View<'_> {
    pub fn suggest(&self) -> Step<Order> {
        let action = match (&self.state.phase, self.card()) {
            (_, Some(card)) => return self.order_for(card),
            (Phase::Resting(side), _) if self.due_a_rest(*side).is_empty() => Action::DrawSquad,
            (Phase::Resting(_), _) => Action::RestTheTired,
            (Phase::Drawn(..), _) => Action::SetOut,
            (Phase::Decided(_), _) => Action::Return,
            _ => return refuse("there is nothing to decide"),
        };
        Ok(action.by(&[], Target::None))
    }

    pub fn order_for(&self, card: Activation) -> Step<Order> {
        let order = match self.hex_of(card.man) {
            _ if self.is_real_table() => self.by_the_drill(card)?,
            Some(here) => self.by_tactics(card, here),
            None => None,
        };
        Ok(order
            .unwrap_or_else(|| Action::Done.by(&[card.man], Target::None).because("for a target")))
    }
}
