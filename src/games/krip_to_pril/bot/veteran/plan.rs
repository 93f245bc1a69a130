//! Where each unit is bound, when fire gives it no better idea. The British gather on the last town
//! and let the attack come. The Germans go after one enemy at a time, and leave the towns to the worn.

use super::field::{Field, Unit, least, middle};
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::stands::stands_in;
use crate::games::krip_to_pril::rules::table::towns;

/// With less life than this, a unit is more use in a town than in the fight.
const WORN: f64 = 1.2;

#[derive(Clone, Copy)]
pub enum Goal {
    /// A town that must have a unit in it.
    Keep(TerrainId),
    Gather(TerrainId),
    Hunt(FigureId),
}

pub struct Plan {
    keepers: Vec<(FigureId, TerrainId)>,
    /// For everyone else.
    main: Option<Goal>,
}

impl Plan {
    pub fn of(field: &Field) -> Self {
        let towns = towns(field.view.table());
        if field.side == GERMANS {
            Self::attack(field, &towns)
        } else {
            Self::defend(field, &towns)
        }
    }

    pub fn goal_of(&self, unit: FigureId) -> Option<Goal> {
        let kept = self.keepers.iter().find(|&&(keeper, _)| keeper == unit);
        kept.map(|&(_, town)| Goal::Keep(town)).or(self.main)
    }

    fn attack(field: &Field, towns: &[TerrainId]) -> Self {
        let quarry = middle(field.friends.iter().filter(|unit| unit.life >= WORN))
            .or_else(|| middle(field.friends.iter()))
            .and_then(|force| {
                let trouble = |enemy: &&Unit| {
                    field.in_moves(force.distance(enemy.at)) + field.doctrine.pursuit * enemy.life
                };
                least(field.enemies.iter(), trouble)
            });
        let is_empty = |town| !field.enemies.iter().any(|it| stands_in(field.view, it.id, town));
        let empty = only(towns, is_empty);
        let mut plan = Self { keepers: Vec::new(), main: quarry.map(|it| Goal::Hunt(it.id)) };
        for &town in &empty {
            plan.post(field, town, |unit| unit.life < WORN || empty.len() == towns.len());
        }
        plan
    }

    fn defend(field: &Field, towns: &[TerrainId]) -> Self {
        let mut plan = Self { keepers: Vec::new(), main: towns.last().copied().map(Goal::Gather) };
        if let [others @ .., last] = towns
            && others.iter().all(|town| field.view.state.taken.contains(town))
        {
            plan.post(field, *last, |_| true);
        }
        plan
    }

    /// Gives a town the nearest unit that can be spared for it.
    fn post(&mut self, field: &Field, town: TerrainId, can_be_spared: impl Fn(&Unit) -> bool) {
        let is_posted = |unit: &Unit| self.keepers.iter().any(|&(keeper, _)| keeper == unit.id);
        let spare = field.friends.iter().filter(|unit| can_be_spared(unit) && !is_posted(unit));
        let outline = field.view.ground().outline(town);
        // Of those that are in it, the fittest.
        let keeper = least(spare, |unit| outline.distance(unit.at).in_mm() - unit.life);
        self.keepers.extend(keeper.map(|unit| (unit.id, town)));
    }
}

impl Goal {
    pub fn centre(self, view: &View) -> Point {
        match self {
            Self::Keep(town) | Self::Gather(town) => view.table()[town].footprint.centre,
            Self::Hunt(enemy) => view[enemy].place.point().unwrap_or_default(),
        }
    }

    /// How far short of it a spot is, in moves. To be outside a town that must be kept is worse.
    pub fn shortfall(self, field: &Field, unit: &Unit, spot: Point) -> f64 {
        const DESERTION: f64 = 3.0;
        let distance = spot.distance(self.centre(field.view));
        match self {
            Self::Keep(town) if field.view.ground().outline(town).contains(spot) => 0.0,
            Self::Keep(_) => field.in_moves(distance) + DESERTION,
            Self::Gather(_) => field.in_moves(distance).max(1.0),
            Self::Hunt(_) => field.in_moves(distance.max(unit.kind.range.length() / 2)),
        }
    }
}
