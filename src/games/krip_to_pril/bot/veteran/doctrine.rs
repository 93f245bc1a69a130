//! What the veteran cares about, and how much. Everything is reckoned in shots: 1 is a shot that
//! is sure to hit, at a fresh unit of infantry.

use crate::games::krip_to_pril::prelude::*;

pub struct Doctrine {
    /// For a tank that moves when the enemy's return fire comes next.
    pub active_tank: Stance,
    /// For a tank that moves when its own does.
    pub passive_tank: Stance,
    /// Infantry must stand through both, wherever they go.
    pub infantry: Stance,
    /// How much more the loss of a gun matters than that of any other unit.
    pub gun: f64,
    /// The less this is, the more he prefers to fire at the worn,
    pub patience: f64,
    /// and the less this is, the more he spares his own.
    pub nerve: f64,
    /// How far he trusts an enemy who has a better target to fire at that instead.
    pub screening: f64,
    /// For standing in a town or wood, whatever the enemy can see.
    pub cover: f64,
    /// Against each move's distance from the rest of the force.
    pub cohesion: f64,
    /// How much stronger the pull of a goal has grown by the last bound.
    pub urgency: f64,
    /// How many moves further the attack will go for an enemy with one level less to lose.
    pub pursuit: f64,
    /// What a better place counts for against a shot, where a unit may have only one of them.
    pub mobility: f64,
    /// The least that an order must bring, to be worth reaction points that could be kept.
    pub thrift: f64,
}

/// How a unit weighs a spot.
#[derive(Clone, Copy)]
pub struct Stance {
    /// For its best shot from there,
    pub shot: f64,
    /// and for its best if the range closed by a move.
    pub later_shot: f64,
    /// Against the fire that it would draw,
    pub fire: f64,
    /// and the fire that it would if the range closed by a move.
    pub later_fire: f64,
    /// Against each move's distance from its goal.
    pub goal: f64,
}

// Tuned by trial on the three terrains: three games in four against the regular, and the fourth
// against the other side's doctrine.
const ATTACK: Doctrine = Doctrine {
    active_tank: Stance { shot: 1.1, later_shot: 0.23, fire: 0.6, later_fire: 0.19, goal: 0.13 },
    passive_tank: Stance { shot: 1.2, later_shot: 0.13, fire: 0.34, later_fire: 0.15, goal: 0.11 },
    infantry: Stance { shot: 0.8, later_shot: 0.35, fire: 0.57, later_fire: 0.2, goal: 0.4 },
    gun: 2.6,
    patience: 9.0,
    nerve: 1.1,
    screening: 0.7,
    cover: 0.06,
    cohesion: 0.02,
    urgency: 3.0,
    pursuit: 1.3,
    mobility: 0.11,
    thrift: 0.26,
};

const DEFENCE: Doctrine = Doctrine {
    active_tank: Stance { shot: 0.67, later_shot: 0.25, fire: 0.96, later_fire: 0.4, goal: 0.09 },
    passive_tank: Stance { shot: 0.65, later_shot: 0.26, fire: 0.47, later_fire: 0.07, goal: 0.06 },
    infantry: Stance { shot: 0.9, later_shot: 0.23, fire: 0.8, later_fire: 0.74, goal: 0.17 },
    gun: 2.2,
    patience: 15.0,
    nerve: 1.4,
    screening: 1.0,
    cover: 0.23,
    cohesion: 0.07,
    urgency: 0.5,
    pursuit: 0.0,
    mobility: 0.26,
    thrift: 0.36,
};

impl Doctrine {
    pub fn of(side: Side) -> &'static Self {
        if side == GERMANS { &ATTACK } else { &DEFENCE }
    }
}
