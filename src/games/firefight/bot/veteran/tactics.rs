//! The veteran's weights, tuned in games against the default bot. Most of what they say is this:
//! men on the move get shot, so stay in cover and spend the points on fire.

use crate::games::firefight::bot::doctrine::{Caution, Doctrine};
use crate::games::firefight::options::Scenario;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::who_is_where::kit_of;

pub struct Tactics {
    pub doctrine: Doctrine,
    /// What it counts for that a shot shows the firer to the enemy's guns.
    pub stealth: f64,
    /// The share of the harm that threatens a man which it saves to motivate him.
    pub encouragement: f64,
    /// Whether riflemen and leaders are deployed afresh, as well as the guns.
    pub posts_everyone: bool,
    /// What is left of the danger of a post, if it is in distant cover.
    pub unseen_post: f64,
}

const DOCTRINE: Doctrine = Doctrine {
    least_rate: 0.003,
    urge: 0.25,
    patience: 6,
    foothold: 0.0,
    clock: 1.5,
    gun_fire: 1.45,
    rifle_fire: 0.5,
    unspotted: 0.3,
    wariness: 0.5,
    shelter: 0.04,
    cohesion: 0.012,
    mobility: 0.45,
    on_the_way: Caution::Exact(0.7),
    others: 4,
    places: 14,
    ambush: 0.35,
    closing: 0.65,
    support: 1.8,
    steadying: 1.1,
    marching: 0.0,
    against_guns: 1.0,
    against_bearers: 0.8,
};

/// An MG42 does nearly all of its squad's work, so it opens up early, and on its rivals first.
const GUN_SQUAD: Tactics = Tactics {
    doctrine: DOCTRINE,
    stealth: 0.15,
    encouragement: 0.15,
    posts_everyone: true,
    unseen_post: 0.25,
};

/// Riflemen lie low until they can fire together.
const RIFLE_SQUAD: Tactics = Tactics {
    doctrine: Doctrine { unspotted: 0.55, against_guns: 0.15, ..DOCTRINE },
    stealth: 0.6,
    encouragement: 0.08,
    posts_everyone: false,
    unseen_post: 0.6,
};

impl Tactics {
    pub fn of(view: &View) -> Self {
        let mut squad = view.figures().filter(|man| man.side == view.side());
        let has_an_mg42 = squad.any(|man| kit_of(view, man.id).weapon == MG42);
        let mut tactics = if has_an_mg42 { GUN_SQUAD } else { RIFLE_SQUAD };
        let scenario = view.state.terms.scenario;
        tactics.posts_everyone |= scenario.defender().is_none();
        if scenario == Scenario::Centre {
            // Fire alone cannot win it.
            tactics.doctrine = Doctrine { urge: 0.8, foothold: 0.4, ..tactics.doctrine };
        }
        tactics
    }
}
