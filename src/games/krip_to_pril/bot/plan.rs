//! Where the bot wants each unit to go. A unit that is well placed is left out.

use crate::games::krip_to_pril::moving::{Goal, Intent};
use crate::games::krip_to_pril::pieces::GERMANS;
use crate::games::krip_to_pril::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// It has lost half its levels or more.
    pub fn is_worn(&self, unit: FigureId) -> bool {
        self.levels(unit) * 2 <= self.profile(unit).levels.into()
    }

    /// The worn units that are still under fire.
    pub fn endangered(&self) -> Step<Vec<FigureId>> {
        let mut worn = self.ready_units();
        worn.retain(|&unit| self.is_worn(unit));
        self.under_fire(self.acting(), &worn)
    }

    /// For some of the units that are ready. It asks no more about the table than they need.
    pub fn plan(&self, units: &[FigureId]) -> Step<Vec<(FigureId, Intent)>> {
        let (side, endangered) = (self.acting(), self.endangered()?);
        let (retiring, mut units): (Vec<_>, Vec<_>) =
            units.iter().partition(|unit| endangered.contains(unit));
        let retire = Intent { goal: Goal::Safety, reason: "too worn to stay under fire" };
        let mut plan: Vec<_> = retiring.into_iter().map(|unit| (unit, retire)).collect();
        if units.is_empty() {
            return Ok(plan);
        }
        for (keeper, town) in self.garrisons(side)? {
            if units.contains(&keeper) && !self.is_in_town(keeper, town)? {
                plan.push((
                    keeper,
                    Intent { goal: Goal::Town(town), reason: "somebody must hold it" },
                ));
            }
            units.retain(|&unit| unit != keeper);
        }
        units.retain(|&unit| !self.is_worn(unit));
        plan.extend(self.plan_for_the_line(side, &units)?);
        Ok(plan)
    }

    /// The Germans press on from town to town. The British infantry wait in cover, and their
    /// tanks come out to fight.
    fn plan_for_the_line(&self, side: Side, units: &[FigureId]) -> Step<Vec<(FigureId, Intent)>> {
        if units.is_empty() {
            return Ok(Vec::new());
        }
        let firers = self.firers(side)?;
        let cover_matters = side != GERMANS || !firers.is_empty();
        let covered = if cover_matters { self.in_cover(side)? } else { Vec::new() };
        let mut exposed = units.to_vec();
        exposed.retain(|unit| firers.contains(unit) && !covered.contains(unit));
        let near_cover = self.near_cover(&exposed)?;
        let objective = self.towns().into_iter().find(|town| !self.state.taken.contains(town));

        let intent = |&unit: &FigureId| {
            let (is_engaged, is_covered) = (firers.contains(&unit), covered.contains(&unit));
            let (goal, reason) = match objective.filter(|_| side == GERMANS) {
                _ if is_engaged && is_covered => return None,
                _ if near_cover.contains(&unit) => (Goal::Cover, "to fight from shelter"),
                Some(town) => (Goal::Town(town), "the next town to take"),
                None if is_engaged => return None,
                None if self.arm(unit).is_tank() => (Goal::NearestEnemy, "to get within range"),
                None if is_covered => return None,
                None => (Goal::Cover, "to await the attack there"),
            };
            Some((unit, Intent { goal, reason }))
        };
        Ok(units.iter().filter_map(intent).collect())
    }

    /// The Germans keep a unit in each town that they have taken, and the British in the last that
    /// they have not. It is infantry, while there are any.
    fn garrisons(&self, side: Side) -> Step<Vec<(FigureId, TerrainId)>> {
        let mut towns = self.towns();
        towns.retain(|town| self.state.taken.contains(town) == (side == GERMANS));
        if side != GERMANS {
            towns = towns.pop().into_iter().collect();
        }
        let (mut tanks, mut infantry): (Vec<_>, Vec<_>) =
            self.free_units(side).into_iter().partition(|&unit| self.arm(unit).is_tank());

        let mut garrisons = Vec::new();
        for town in towns {
            let candidates = if infantry.is_empty() { &mut tanks } else { &mut infantry };
            if let Some(keeper) = self.nearest_to_town(town, candidates)? {
                candidates.retain(|&unit| unit != keeper);
                garrisons.push((keeper, town));
            }
        }
        Ok(garrisons)
    }
}
