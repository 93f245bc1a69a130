//! The one test of an order, for previews, bots and play alike.

use super::errands::Task;
use super::leading::Word;
use super::orders::{Action, Deed, Plan};
use super::state::Phase;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// Gives the cost back, if the side can pay it.
    pub fn afford(&self, cost: u8) -> Step<u8> {
        match self.state.points[self.side()] {
            points if points < cost => refuse(format!("that costs {cost} AP: you have {points}")),
            _ => Ok(cost),
        }
    }

    pub fn check(&self, order: &Order) -> Step<Plan> {
        let side = self.side();
        let action = Action::of(order)?;
        if self.state.decider() != Some(side) {
            return refuse("it is not your phase");
        }
        let (actors, target) = (&order.actors[..], order.target);
        let free = |deed| Ok(Plan { cost: 0, men: Vec::new(), deed });
        match (&self.state.phase, action) {
            (Phase::Deploy(_), Action::Post) => self.check_post(actors, target),
            (Phase::Deploy(_), Action::Ready) => free(Deed::Ready),
            (Phase::Deploy(_), Action::FormGroup) if self.state.terms.fire_teams => {
                self.check_group(actors)
            }
            (Phase::Tied(_), Action::GoFirst) => free(Deed::Open(side)),
            (Phase::Tied(_), Action::GoSecond) => free(Deed::Open(side.opponent())),
            (Phase::Charged(..), Action::Stand) => free(Deed::Stand),
            (Phase::Charged(..), Action::Fire) => {
                self.check_fire(&self.unit(actors, side)?, target)
            }
            (Phase::Act(_), _) => self.check_action(action, order),
            _ => refuse("that cannot be done now"),
        }
    }

    fn check_action(&self, action: Action, order: &Order) -> Step<Plan> {
        let (actors, target) = (&order.actors[..], order.target);
        let unit = || self.unit(actors, self.side());
        match action {
            Action::Move => self.check_move(&unit()?, order),
            Action::Advance => self.check_advance(actors),
            Action::Fire => self.check_fire(&unit()?, target),
            Action::Aim => self.check_aim(&unit()?),
            Action::Prime => self.check_prime(&unit()?),
            Action::Throw => self.check_throw(&unit()?, target),
            Action::Assault => self.check_assault(&unit()?, target),
            Action::FormGroup => self.check_group(actors),
            Action::Motivate => self.check_appeal(Word::Motivate, actors, target),
            Action::Unsuppress => self.check_appeal(Word::Unsuppress, actors, target),
            Action::Rally => self.check_appeal(Word::Rally, actors, target),
            Action::Cover => self.check_errand(Task::Cover, &unit()?, target),
            Action::Clear => self.check_errand(Task::Clear, &unit()?, target),
            Action::Lift => self.check_lift(&unit()?, target),
            Action::Hold => self.check_hold(),
            Action::Pass => {
                Ok(Plan { cost: self.state.points[self.side()], men: Vec::new(), deed: Deed::Pass })
            }
            _ => refuse("that cannot be done now"),
        }
    }
}
