//! The bot for either side. It learns of the table only by the questions in `survey`, so it plays
//! the same way on screen and at a real table.

mod plan;
mod spots;
mod targets;

use std::cmp::Reverse;

use super::moving::Goal;
use super::orders::Action;
use super::sequence::Phase;
use super::view::View;
use crate::rulebook::prelude::*;

/// A reaction order is worth its points for a shot of at least this chance.
const FAIR_CHANCE: i32 = 40;

fn order(action: Action, actors: Vec<FigureId>, target: Target, reason: &'static str) -> Order {
    action.by(&actors, target).because(reason)
}

fn done(reason: &'static str) -> Order {
    order(Action::Done, Vec::new(), Target::None, reason)
}

impl View<'_> {
    pub fn suggest(&self) -> Step<Order> {
        match self.state.phase {
            Phase::GeneralMove | Phase::Vehicles => self.general_move(),
            Phase::ReturnFire => self.return_fire(),
            Phase::Support => self.support(),
            _ => self.single_order(),
        }
    }

    /// An assault costs no shot here, so any that is worth making comes first.
    fn general_move(&self) -> Step<Order> {
        let units = self.unmoved_units();
        if !self.state.is_advised {
            for unit in self.ready_firers()?.into_iter().filter(|unit| units.contains(unit)) {
                if let Some((target, reason)) = self.best_charge(unit)? {
                    return Ok(order(Action::Assault, vec![unit], Target::Figure(target), reason));
                }
            }
        }
        if self.state.is_advised || self.plan(&units)?.is_empty() {
            return Ok(done("they are well placed"));
        }
        Ok(order(Action::MoveAsAdvised, units, Target::None, ""))
    }

    fn return_fire(&self) -> Step<Order> {
        Ok(match self.ready_firers()? {
            firers if firers.is_empty() => done("nobody has a target"),
            firers => order(Action::FireAtWill, firers, Target::None, ""),
        })
    }

    fn support(&self) -> Step<Order> {
        Ok(match self.weakest(&self.strike_targets()?) {
            Some((target, reason)) => {
                order(Action::Strike, Vec::new(), Target::Figure(target), reason)
            }
            None => done("there is no target"),
        })
    }

    /// Phases (c) and (f). The dice may stop it at any time, so the best deed comes first.
    fn single_order(&self) -> Step<Order> {
        // Points that the next bound's gain would take over the limit may as well be spent.
        let reaction = &self.numbers.reaction;
        let is_free = !self.state.phase.is_reaction()
            || self.points(self.acting()).saturating_add(reaction.gain) > reaction.most;

        if let Some(&unit) = self.endangered()?.first() {
            return Ok(order(Action::MoveAsAdvised, vec![unit], Target::None, ""));
        }
        let mut firers = self.ready_firers()?;
        firers.arrange_by_key(|&unit| Reverse(self.profile(unit).hit));
        for &unit in &firers {
            if let Some((target, reason)) = self.best_charge(unit)? {
                return Ok(order(Action::Assault, vec![unit], Target::Figure(target), reason));
            }
            if let Some((shot, reason)) = self.best_shot(unit)?
                && (is_free || shot.chance.sum() >= FAIR_CHANCE)
            {
                return Ok(order(Action::Fire, vec![unit], Target::Figure(shot.target), reason));
            }
        }

        if !is_free {
            return Ok(done("they are saving them for a good shot"));
        }
        Ok(match self.first_to_move()? {
            Some(unit) => order(Action::MoveAsAdvised, vec![unit], Target::None, ""),
            None => done("nobody has a target or a better place to be"),
        })
    }

    /// A worn unit under fire, or else infantry, who lag because tanks move in both sides' bounds.
    pub fn first_to_move(&self) -> Step<Option<FigureId>> {
        let mut plan = self.plan(&self.ready_units())?;
        plan.arrange_by_key(|&(unit, intent)| (intent.goal != Goal::Safety, self.arm(unit)));
        Ok(plan.first().map(|&(unit, _)| unit))
    }
}
