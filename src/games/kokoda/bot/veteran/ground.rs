//! What a hex is worth to the mission, and to the shape of the squad.

use super::field::Field;
use super::fighter::AVERAGE_RATING;
use super::grip::Grip;
use crate::games::kokoda::bot::goals::{Errand, GroundToGain, goal_for};
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::missions::{hexes_from_the_edge, lying_unclaimed, mission_row};
use crate::games::kokoda::rules::who_is_where::{hex_map, hexes_of, is_attacker};

/// Beyond so many hexes it makes no odds how far off the enemy is.
const ARMS_LENGTH: u8 = 8;

/// Comrades within so many hexes are together.
const TOGETHER: u8 = 2;

pub struct LieOfTheLand<'a> {
    field: &'a Field<'a>,
    pub goal: GroundToGain<'a>,
    /// Without the man whose card is up.
    grip: Option<Grip>,
    fallen: Vec<Hex>,
    /// For each hex short of his goal. It grows as the light goes.
    haste: f64,
    /// His rating above the squad's average, in average ratings.
    fitness: f64,
}

impl<'a> LieOfTheLand<'a> {
    pub fn of(field: &'a Field) -> Self {
        let Field { view, doctrine, man, comrades, enemies, .. } = field;
        let others = comrades.iter().chain(enemies);
        let grip = Grip::of_nobody(view)
            .map(|it| others.fold(it, |grip, other| grip.with(view[other.id].side, other.hex)));
        let turns_left = mission_row(view).turns.saturating_sub(view.state.battle_turn());
        let lead: f64 = comrades.iter().map(|it| f64::from(man.rating - it.rating)).sum();
        Self {
            field,
            goal: goal_for(view, man.id, man.hex),
            grip,
            fallen: hexes_of(view, &lying_unclaimed(view)),
            haste: doctrine.haste / (f64::from(turns_left) + 2.0),
            fitness: lead / (comrades.len() + 1) as f64 / AVERAGE_RATING,
        }
    }

    pub fn for_the_mission(&self, hex: Hex) -> f64 {
        let Field { view, doctrine, man, .. } = self.field;
        let (goal, side) = (&self.goal, view[man.id].side);
        let is_there = f64::from(goal.distance(hex) == 0);
        let errand = match goal.errand {
            Errand::Escort => goal.worth(hex),
            Errand::Seize | Errand::Pursue => doctrine.for_a_prisoner * goal.worth(hex),
            Errand::Assault | Errand::Hold => {
                doctrine.on_the_objective * is_there * (1.0 + self.fitness)
                    - (doctrine.to_the_objective + self.haste) * goal.shortfall(hex)
            }
            Errand::Hunt => -(doctrine.on_patrol + self.haste) * goal.shortfall(hex),
            // The further he falls back, the more of the attackers' time he takes.
            Errand::Picket => doctrine.on_patrol * f64::from(hexes_from_the_edge(view, hex)),
        };
        let grip = self.grip.map_or(0.0, |it| doctrine.control * it.with(side, hex).strength());
        match is_attacker(view, man.id) {
            true => errand + grip,
            // Nobody can be seized while a comrade stands over him.
            false => {
                errand - grip + doctrine.over_the_fallen * f64::from(self.is_over_the_fallen(hex))
            }
        }
    }

    pub fn is_over_the_fallen(&self, hex: Hex) -> bool {
        self.fallen.contains(&hex)
    }

    /// Together, in cover, with the fit in front.
    pub fn for_the_squad(&self, hex: Hex) -> f64 {
        let Field { view, doctrine, enemies, .. } = self.field;
        let nearest = enemies.iter().map(|it| it.hex.range(hex)).fold(ARMS_LENGTH, u8::min);
        (doctrine.standing_off - doctrine.fit_in_front * self.fitness) * f64::from(nearest)
            + doctrine.cover * f64::from(hex_map(view).gives_cover(hex))
            - doctrine.cohesion * self.straggle(hex)
    }

    /// How far he would be from being together with his comrades, on average.
    pub fn straggle(&self, hex: Hex) -> f64 {
        let comrades = &self.field.comrades;
        let gaps = comrades.iter().map(|it| f64::from(it.hex.range(hex).saturating_sub(TOGETHER)));
        gaps.sum::<f64>() / comrades.len().max(1) as f64
    }
}
