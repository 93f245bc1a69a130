//! Placing men before the game: a hidden defence, and fire teams.

use super::cover::position_at;
use super::formation::{Formation, Leg, point_of};
use super::orders::{Deed, Plan};
use super::pieces::{ALLIES, GERMANS, POSTED};
use super::play::Play;
use super::scenario::{Scenario, from_own_edge};
use super::state::Phase;
use super::view::{View, inches};
use crate::rulebook::prelude::*;

impl View<'_> {
    /// By geometry alone.
    pub fn is_own_ground(&self, place: Place) -> bool {
        let (table, side) = (self.table(), self.side());
        let depth = self.state.terms.scenario.deployment_depth(side, table);
        from_own_edge(table, side, self.ground().centre(position_at(place))) <= depth
    }

    pub fn check_post(&self, actors: &[FigureId], target: Target) -> Step<Plan> {
        let side = self.side();
        let men = self.with_mates(actors, side)?;
        let everyone_to = |place| men.iter().map(|&man| Leg::unmeasured(man, place)).collect();
        let legs: Vec<Leg> = match target {
            Target::Terrain(id)
                if self.men_in(self.building_at(id)?, side.opponent()).is_empty() =>
            {
                everyone_to(Place::In(id))
            }
            Target::None if self.is_real_table() => everyone_to(Place::Unmeasured),
            Target::Ground(point) if !self.is_real_table() => self.posts_round(point, &men)?,
            _ => return refuse("point to your own ground, or to a building on it"),
        };
        if !self.is_real_table() && !legs.iter().all(|leg| self.is_own_ground(leg.to)) {
            let depth = self.state.terms.scenario.deployment_depth(side, self.table());
            return refuse(format!(
                "too far forward: deploy within {} of your own edge",
                inches(depth)
            ));
        }
        Ok(Plan { cost: 0, men, deed: Deed::Post(legs) })
    }

    /// The first man goes to the point, and the rest fall in round him. Nobody has to walk there.
    fn posts_round(&self, point: Point, men: &[FigureId]) -> Step<Vec<Leg>> {
        let mut party = Formation::new(self);
        for &man in men {
            let leg = match party.ahead_of(man) {
                Some(ahead) => party.following(man, ahead, Length::LIMIT),
                None => party.towards(man, Position::Man(point), Length::LIMIT),
            };
            let Some(at) = leg.and_then(|leg| point_of(leg.to)) else {
                return refuse(format!("there is no room for {} there", self.name(man)));
            };
            let route = Route { points: vec![at], length: Length::ZERO, crosses: None };
            party.legs.push(Leg::along(man, route));
        }
        Ok(party.legs)
    }
}

impl Play<'_, '_> {
    pub fn post(&mut self, legs: &[Leg]) {
        for leg in legs {
            self.referee.shift(leg.man, leg.to, leg.path());
            self.referee.set(leg.man, POSTED, true);
            self.lift_roof(leg.man);
        }
    }

    /// The Germans deploy and then the Allies, each only if it has something to decide.
    pub fn begin_deploying(&mut self) {
        let terms = &self.state.terms;
        if terms.fire_teams || terms.scenario == Scenario::Attack {
            self.state.phase = Phase::Deploy(GERMANS);
        } else {
            self.begin_turn();
        }
    }

    pub fn finish_deploying(&mut self, side: Side) -> Step<()> {
        if side == GERMANS && self.state.terms.fire_teams {
            self.state.phase = Phase::Deploy(ALLIES);
        } else {
            self.look_about()?;
            self.begin_turn();
        }
        Ok(())
    }
}
