//! The default bot. It keeps the squad together, since a full team searches best, shoots at what
//! shows itself, and calls the village clear once the pile is all but certain to be empty.

use std::cmp::Ordering;

use super::fire::Shot;
use super::orders::{Action, Plan};
use super::pieces::ENTERED;
use super::results::Hit;
use super::view::View;
use crate::rulebook::prelude::*;

/// The least chance, in percent, that is worth acting on.
const WORTH_A_SHOT: u32 = 20;
const WORTH_A_FIGHT: u32 = 85;
const WORTH_CALLING: u32 = 98;

impl View<'_> {
    pub fn suggest(&self) -> Step<Order> {
        if self.loose_ends().is_empty() && self.pile_seems_empty() {
            return Ok(Action::CallClear.by(&[], Target::None));
        }
        for enemy in self.at_large() {
            if let Some(order) = self.attack(enemy)? {
                return Ok(order);
            }
        }
        Ok(self.clear_a_building()?.unwrap_or(Action::EndTurn.by(&[], Target::None)))
    }

    fn pile_seems_empty(&self) -> bool {
        self.state.reckoning.chance_of_no_soldier().percent() >= WORTH_CALLING
    }

    fn legal(&self, order: Order) -> Step<Option<(Order, Plan)>> {
        Ok(unless_refused(self.check(&order))?.ok().map(|plan| (order, plan)))
    }

    fn attack(&self, enemy: FigureId) -> Step<Option<Order>> {
        let mut ready = self.squad();
        ready.retain(|&man| self.is_ready(man));
        let target = Target::Figure(enemy);

        if let Some((order, Plan::Assault(fight))) =
            self.legal(Action::Assault.by(&ready, target))?
            && self.fight_odds(fight).of(Ordering::Greater).percent() >= WORTH_A_FIGHT
        {
            return Ok(Some(order));
        }
        let Some((_, Plan::Fire { men, .. })) = self.legal(Action::Fire.by(&ready, target))? else {
            return Ok(None);
        };
        let mut firers = Vec::new();
        for man in men {
            let shot =
                self.numbers.shot(self.fire_factors(Shot::new(man, enemy))?, Entry::default());
            if shot.odds().that(|&hit| hit != Hit::Miss).percent() >= WORTH_A_SHOT {
                firers.push(man);
            }
        }
        Ok((!firers.is_empty()).then(|| Action::Fire.by(&firers, target)))
    }

    fn clear_a_building(&self) -> Step<Option<Order>> {
        let mut team = self.squad();
        team.retain(|&man| self.is_free(man));
        let Some(building) = self.objective(&team)? else {
            return Ok(None);
        };
        // A group leaves its guard behind, but a lone man would walk away from his prisoner.
        if team.len() == 1 && self.wanted_as_guards(&team)?.contains(&team[0]) {
            return Ok(None);
        }
        let is_gathered = team.iter().all(|&man| self.building_of(man) == Some(building));
        let all_ready = team.iter().all(|&man| self.is_ready(man));
        let action = match (is_gathered, all_ready) {
            (true, true) => Action::SearchUntilContact,
            // A building has few searches: better to wait a turn for the whole team.
            (true, false) => return Ok(None),
            (false, _) => Action::GoTo,
        };
        Ok(self.legal(action.by(&team, Target::Terrain(building)))?.map(|(order, _)| order))
    }

    /// Where most of the team already is, if there is work there, or else the nearest work.
    fn objective(&self, team: &[FigureId]) -> Step<Option<TerrainId>> {
        let mut unfinished = self.buildings();
        unfinished.retain(|&building| {
            !self.has(building, ENTERED)
                || !self.enemies_in(building).is_empty()
                || self.has_searches_left(building) && !self.pile_seems_empty()
        });
        let men_in = |building: TerrainId| {
            team.iter().filter(|&&man| self.building_of(man) == Some(building)).count()
        };
        let held =
            unfinished.iter().copied().filter(|&id| men_in(id) > 0).max_by_key(|&id| men_in(id));
        match (held, team.first()) {
            (None, Some(&leader)) => self.nearest(leader, &unfinished),
            _ => Ok(held),
        }
    }
}
