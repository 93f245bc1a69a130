//! The bot's choice of target. Units lost decide the battle, so it finishes one before the next.

use crate::games::krip_to_pril::fire::Shot;
use crate::games::krip_to_pril::view::View;
use crate::rulebook::prelude::*;

/// The leads in combat points that make an assault better than a shot.
const LEAD_IN_THE_OPEN: i32 = 10;
const LEAD_OVER_COVER: i32 = 0;

impl View<'_> {
    /// How much of its target a shot can be expected to destroy, on no particular scale.
    pub fn worth(&self, shot: &Shot) -> i32 {
        shot.chance.sum() * 1000 / i32::from(self.strength(shot.target)).max(1)
    }

    pub fn best_shot(&self, firer: FigureId) -> Step<Option<(Shot, &'static str)>> {
        let shots = self.shots_for(firer)?;
        let Some(best) = shots.iter().rev().max_by_key(|shot| self.worth(shot)) else {
            return Ok(None);
        };
        let reason = match self.wear(best.target) {
            _ if shots.len() == 1 => "its only target",
            Some(wear) => wear,
            None => "the easiest target",
        };
        Ok(Some((best.clone(), reason)))
    }

    pub fn weakest(&self, units: &[FigureId]) -> Option<(FigureId, &'static str)> {
        let unit = units.iter().copied().min_by_key(|&unit| self.strength(unit))?;
        Some((unit, self.wear(unit).unwrap_or("the weakest target")))
    }

    /// A sound tank charges an enemy who is weaker, or an equal whom cover makes hard to hit.
    pub fn best_charge(&self, unit: FigureId) -> Step<Option<(FigureId, &'static str)>> {
        if !self.arm(unit).is_tank() || self.is_worn(unit) {
            return Ok(None);
        }
        // These are asked for its shot in any case, and mostly spare the question of reach.
        let near = self.within_half_range(unit, &self.targets_of(unit)?)?;
        let covered = self.in_cover(self[unit].side.opponent())?;
        let is_worth_it = |target: &FigureId| {
            let lead = i32::from(self.profile(unit).combat - self.profile(*target).combat);
            let needed = if covered.contains(target) { LEAD_OVER_COVER } else { LEAD_IN_THE_OPEN };
            near.contains(target) && lead >= needed
        };
        if !near.iter().any(is_worth_it) {
            return Ok(None);
        }
        let mut targets = self.within_charge(unit)?;
        targets.retain(is_worth_it);
        Ok(self.weakest(&targets).map(|(target, _)| match covered.contains(&target) {
            true => (target, "to drive it out of cover"),
            false => (target, "it is the stronger"),
        }))
    }

    /// Why a unit that has been hurt is worth more fire.
    fn wear(&self, unit: FigureId) -> Option<&'static str> {
        let full = i16::from(self.profile(unit).levels) * i16::from(self.numbers.losses.level);
        match self.levels(unit) {
            1 => Some("to finish it off"),
            _ if self.strength(unit) < full => Some("to keep up the fire on one unit"),
            _ => None,
        }
    }
}
