//! The default bot at a real table, where it must ask for all that it knows, and so asks little.

use super::super::orders::Action;
use super::super::pieces::{ARMY, EVALON, PURSUIT, Troop};
use super::super::view::View;
use super::end_turn;
use crate::referee::{Step, unless_refused};
use crate::rulebook::{Order, Target, Vocabulary};

impl View<'_> {
    pub(super) fn suggest_without_a_tape(&self) -> Step<Order> {
        if self.state.pips < self.numbers.pips.order {
            return Ok(end_turn());
        }
        let plans: [&dyn Fn() -> Step<Vec<Order>>; 2] =
            [&|| self.evalons_errands(), &|| self.steadying()];
        for plan in plans {
            for order in plan()? {
                if unless_refused(self.check(&order))?.is_ok() {
                    return Ok(order);
                }
            }
        }
        Ok(end_turn())
    }

    fn evalons_errands(&self) -> Step<Vec<Order>> {
        let by_evalon = |action: Action, target, reason: &'static str| {
            action.by(&[EVALON], target).because(reason)
        };
        if !self.can_move(EVALON) {
            return Ok(Vec::new());
        }
        if self.in_play(ARMY) == [EVALON] && self.still_to_come(ARMY).is_empty() {
            return Ok(vec![
                by_evalon(Action::Cross, Target::None, "since no more can be saved"),
                by_evalon(Action::MoveAlone, Target::None, "making for the bridge"),
            ]);
        }
        // A duel is as likely to end the game as to help it.
        let mut enemies = self.in_play(PURSUIT);
        enemies.retain(|&enemy| self.troop(enemy) != Troop::Hero);
        let title = || "Which pursuer is nearest to catching a fugitive?".into();
        let Some(enemy) =
            self.the_one(&self.topic("threat", &[]), &enemies, None, &|| None, &title)?
        else {
            return Ok(Vec::new());
        };
        let between = format!("to stand between {} and the fugitives", self.name(enemy));
        Ok(vec![
            by_evalon(Action::ChargeAlone, Target::Figure(enemy), "to stop it"),
            Action::MoveAlone.by(&[EVALON], Target::None).because(between),
        ])
    }

    fn steadying(&self) -> Step<Vec<Order>> {
        let can_rally = self.state.pips >= self.numbers.pips.rally;
        let is_needy =
            |element| if self.is_fleeing(element) { can_rally } else { self.is_unpaid(element) };
        let has_enemies = !self.in_play(PURSUIT).is_empty();
        let troops = self.army_where(|element| {
            has_enemies
                && element != EVALON
                && self.troop(element) != Troop::Baggage
                && is_needy(element)
        });
        let title = || "Which of these could a pursuer reach this turn?".into();
        let threatened = self.those_that("threatened", &troops, &|_| false, &title)?;
        let steady = |element| {
            let action = if self.is_fleeing(element) { Action::Rally } else { Action::Halt };
            action.by(&[EVALON], Target::Figure(element)).because("to face the pursuit")
        };
        Ok(threatened.into_iter().map(steady).collect())
    }
}
