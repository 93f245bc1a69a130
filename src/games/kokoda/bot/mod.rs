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
use crate::table::Side;

impl View<'_> {
    pub fn suggest(&self) -> Step<Order> {
        let action = match (&self.state.phase, self.card()) {
            (_, Some(card))
                if self[card.man].side == self.attacker()
                    && self.is_hopeless_for(self.attacker()) =>
            {
                Action::BreakOff
            }
            (_, Some(card)) => return self.order_for(card),
            (Phase::Resting(side), _) if self.due_a_rest(*side).is_empty() => Action::DrawSquad,
            (Phase::Resting(_), _) => Action::RestTheTired,
            (Phase::Drawn(..), _) => Action::SetOut,
            (Phase::Decided(_), _) => Action::Return,
            _ => return refuse("there is nothing to decide"),
        };
        Ok(action.by(&[], Target::None))
    }

    /// Whether a side is so far outmatched that fighting on only costs men for the weeks to come.
    pub fn is_hopeless_for(&self, side: Side) -> bool {
        let strength = |side| -> i32 {
            // A man is worth more than his rating, since he has cards too.
            self.standing(side).iter().map(|&man| i32::from(self.rating(man)) + 5).sum()
        };
        let is_nearly_won =
            self.state.battle().is_some_and(|battle| battle.held > 0 || !battle.escorts.is_empty());
        let is_the_last = self.state.week == self.state.terms.weeks;
        !is_nearly_won
            && !is_the_last
            && self.down(side) > 0
            && strength(side) * 5 < strength(side.opponent()) * 2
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
