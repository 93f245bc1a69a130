//! Where the bot wants each unit to go. A unit that is well placed is left out.

use crate::games::krip_to_pril::GERMANS;
use crate::games::krip_to_pril::moving::{Goal, Intent};
use crate::games::krip_to_pril::view::View;
use crate::referee::Step;
use crate::table::{FigureId, Side, TerrainId};

impl View<'_> {
    /// It has lost half its levels or more.
    pub fn is_worn(&self, unit: FigureId) -> bool {
        self.levels(unit) * 2 <= self.profile(unit).levels.into()
    }

    pub fn plan(&self) -> Step<Vec<(FigureId, Intent)>> {
        let side = self.acting();
        let (worn, sound): (Vec<_>, Vec<_>) =
            self.ready_units().into_iter().partition(|&unit| self.is_worn(unit));
        let retire = Intent { goal: Goal::Safety, reason: "too worn to stay under fire" };
        let mut plan: Vec<_> =
            self.under_fire(side, &worn)?.into_iter().map(|unit| (unit, retire)).collect();
        if sound.is_empty() {
            return Ok(plan);
        }

        let (firers, covered) = (self.firers(side)?, self.in_cover(side)?);
        let garrisons = self.garrisons(side)?;
        let mut exposed = sound.clone();
        exposed.retain(|unit| firers.contains(unit) && !covered.contains(unit));
        let near_cover = self.near_cover(&exposed)?;
        let objective = self.towns().into_iter().find(|town| !self.state.taken.contains(town));

        for unit in sound {
            let post = garrisons.iter().find(|(keeper, _)| *keeper == unit).map(|(_, town)| *town);
            let is_engaged = firers.contains(&unit);
            let (goal, reason) = match (post, objective) {
                _ if covered.contains(&unit) && (is_engaged || post.is_some()) => continue,
                (Some(town), _) => (Goal::Town(town), "somebody must hold it"),
                _ if near_cover.contains(&unit) => (Goal::Cover, "to fight from shelter"),
                (_, Some(town)) if side == GERMANS => (Goal::Town(town), "the next town to take"),
                _ if is_engaged => continue,
                _ if self.arm(unit).is_tank() => (Goal::NearestEnemy, "to get within range"),
                _ if covered.contains(&unit) => continue,
                _ => (Goal::Cover, "to await the attack there"),
            };
            plan.push((unit, Intent { goal, reason }));
        }
        Ok(plan)
    }

    /// The Germans keep infantry in each town that they have taken, and the British in the last
    /// that they have not.
    fn garrisons(&self, side: Side) -> Step<Vec<(FigureId, TerrainId)>> {
        let mut towns = self.towns();
        towns.retain(|town| self.state.taken.contains(town) == (side == GERMANS));
        if side != GERMANS {
            towns = towns.pop().into_iter().collect();
        }
        let mut infantry = self.free_units(side);
        infantry.retain(|&unit| !self.arm(unit).is_tank());

        let mut garrisons = Vec::new();
        for town in towns {
            if let Some(keeper) = self.nearest_to_town(town, &infantry)? {
                infantry.retain(|&unit| unit != keeper);
                garrisons.push((keeper, town));
            }
        }
        Ok(garrisons)
    }
}
