//! A figure as the veteran sizes him up: what he is worth to his side, and what a shot costs him.

use super::doctrine::Doctrine;
use crate::games::kokoda::bot::worth::{average_of_a_fight, average_of_a_shot, worth_of_a_shot};
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::additional_rules::can_harm;
use crate::games::kokoda::rules::combat_effectiveness::rating_of;
use crate::games::kokoda::rules::shooting::Shot;
use crate::games::kokoda::rules::who_is_where::{arms_of, figures_in_hexes, hex_map, is_vehicle};
use crate::games::kokoda::rules::winning::falls_to_lose;

/// The points that a rifle takes off a man in cover, on average.
const A_RIFLE_SHOT: f64 = 1.8;

/// An average man's rating, at which a point is worth one.
pub const AVERAGE_RATING: f64 = 21.0;

pub struct Fighter {
    pub id: FigureId,
    pub hex: Hex,
    pub arms: WeaponId,
    pub rating: i16,
    pub has_cover: bool,
    /// Against a rifleman.
    weight: f64,
    /// What it is worth to have him on his feet at all.
    presence: f64,
    focus: f64,
}

impl Fighter {
    pub fn all_of(view: &View, side: Side, doctrine: &Doctrine) -> Vec<Self> {
        let presence = doctrine.a_man + doctrine.a_side / falls_to_lose(view, side).max(1) as f64;
        let size_up = |(id, hex)| {
            let (arms, focus) = (arms_of(view, id), doctrine.focus);
            let weight = match view.has(id, CARRYING) {
                true => doctrine.an_escort,
                false => 1.0 + doctrine.heavy_arms * (punch_of(view, arms) - 1.0),
            };
            let has_cover = view.has(id, CAUTIOUS) || hex_map(view).gives_cover(hex);
            let rating = rating_of(view, id);
            Self { id, hex, arms, rating, has_cover, weight: weight.max(0.2), presence, focus }
        };
        figures_in_hexes(view, side).into_iter().map(size_up).collect()
    }

    /// He fights as well on his last point as on his first, so the last are worth most.
    fn worth_at(&self, rating: i16) -> f64 {
        if rating <= 0 {
            return 0.0;
        }
        let rating = f64::from(rating);
        let points =
            (1.0 - self.focus) * rating + self.focus * 2.0 * (rating * AVERAGE_RATING).sqrt();
        self.weight * (self.presence + points)
    }

    pub fn cost_of_losing(&self, points: i16) -> f64 {
        self.worth_at(self.rating) - self.worth_at(self.rating - points)
    }

    pub fn cost_of_a_shot(&self, view: &View, by: &Self, arms: WeaponId, has_cover: bool) -> f64 {
        let (firer, target) = (by.id, self.id);
        if !can_harm(view, arms, target) {
            0.0
        } else if is_vehicle(view, target) && !view.numbers.weapon(arms).is_small_arm {
            let shot = Shot { firer, target, arms, is_at_cover: false, is_at_a_vehicle: true };
            worth_of_a_shot(view, shot)
        } else {
            average_of_a_shot(view, arms, has_cover, &|loss| self.cost_of_losing(loss))
        }
    }

    pub fn cost_of_a_fight(&self) -> f64 {
        average_of_a_fight(&|loss| self.cost_of_losing(loss))
    }
}

/// The points that a weapon takes off, against a rifle.
pub fn punch_of(view: &View, arms: WeaponId) -> f64 {
    average_of_a_shot(view, arms, true, &f64::from) / A_RIFLE_SHOT
}
