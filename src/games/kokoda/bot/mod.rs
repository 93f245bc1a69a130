//! The bot, which plays either side: tactics on screen, and a simpler drill at a real table.

mod drill;
mod goals;
mod tactics;
mod worth;

use super::missions::Mission;
use super::orders::Action;
use super::state::{Activation, Phase};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn suggest(&self) -> Step<Order> {
        let action = match (&self.state.phase, self.card()) {
            (_, Some(card)) if self.is_hopeless_for(self[card.man].side) => Action::BreakOff,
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
        let Some(battle) = self.state.battle() else { return false };
        let has_reason_to_stay = if side == self.attacker() {
            battle.held > 0 || !battle.escorts.is_empty()
        } else {
            let is_nearly_dark = self.assignment().turns.saturating_sub(battle.stops) <= 4;
            is_nearly_dark || self.mission() == Mission::Headquarters
        };
        let is_the_last_week = self.state.week == self.state.terms.weeks;
        let is_outmatched =
            self.down(side) > 0 && strength(side) * 5 < strength(side.opponent()) * 2;
        is_outmatched && !has_reason_to_stay && !is_the_last_week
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
