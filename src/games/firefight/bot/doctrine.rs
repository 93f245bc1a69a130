//! What a bot cares about, and how much. All three think in the same way, with different weights.

use crate::games::firefight::orders::worth::volleys_by_worth;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::shooting::Volley;
use crate::games::firefight::rules::who_is_where::weapon_of;

/// Gains are in men, with a rifleman as 1.
#[derive(Clone, Copy)]
pub struct Doctrine {
    /// Anything worth less than this for each point is not worth doing.
    pub least_rate: f64,
    /// What it makes of the scenario's call to get forward.
    pub urge: f64,
    /// How many quiet turns it lets pass before it presses harder.
    pub patience: u16,
    /// What it is worth to have a first man in the centre.
    pub foothold: f64,
    /// How much more the centre matters, for each turn that it has been held.
    pub clock: f64,
    /// What a field of fire counts for. Points are so few that the big guns do most of the firing.
    pub gun_fire: f64,
    pub rifle_fire: f64,
    /// What is left of that, where the target has yet to be spotted.
    pub unspotted: f64,
    /// What it counts for that the enemy could fire on a place.
    pub wariness: f64,
    /// What any cover is worth, whoever can see it.
    pub shelter: f64,
    /// What each inch costs that a man strays from his leaders.
    pub cohesion: f64,
    /// A better position may never be used, whereas a shot tells at once.
    pub mobility: f64,
    pub on_the_way: Caution,
    /// How many men are thought about at random, besides those with a special call on the bot.
    pub others: usize,
    /// How many places each is tried in.
    pub places: usize,
    /// The least that a shot must be worth, for a hidden man to give himself away.
    pub ambush: f64,
    /// What it makes of grenades and assaults, of fire on suspected cover, of steadying men, and
    /// of grouping them to move.
    pub closing: f64,
    pub support: f64,
    pub steadying: f64,
    pub marching: f64,
    /// By what share an enemy matters more as a target, if he has a support weapon, or a casualty
    /// on his back.
    pub against_guns: f64,
    pub against_bearers: f64,
}

/// How a bot reckons with fire that may catch a man on the move.
#[derive(Clone, Copy)]
pub enum Caution {
    /// By the danger at the halfway point.
    Rough,
    /// By the best shot that the move would offer, at this weight.
    Exact(f64),
}

impl Doctrine {
    /// The default bot's.
    pub const REGULAR: Self = Self {
        least_rate: 0.004,
        urge: 1.0,
        patience: 0,
        foothold: 0.0,
        clock: 0.0,
        gun_fire: 1.5,
        rifle_fire: 0.6,
        unspotted: 0.3,
        wariness: 0.6,
        shelter: 0.06,
        cohesion: 0.012,
        mobility: 0.55,
        on_the_way: Caution::Rough,
        others: 3,
        places: 10,
        ambush: 0.25,
        closing: 1.0,
        support: 1.0,
        steadying: 1.0,
        marching: 0.4,
        against_guns: 0.0,
        against_bearers: 0.0,
    };

    /// How many times his usual worth an enemy is, as a target.
    pub fn priority(&self, view: &View, enemy: FigureId) -> f64 {
        let is_a_gun = weapon_of(view, enemy).is_support() && !view.has(enemy, ROUTING);
        let is_a_bearer = view.has(enemy, CARRYING);
        1.0 + self.against_guns * f64::from(is_a_gun)
            + self.against_bearers * f64::from(is_a_bearer)
    }

    /// Every volley that these men could fire if they were told to, in its order of priority.
    pub fn volleys(&self, view: &View, men: &[FigureId]) -> Vec<(f64, Volley)> {
        let mut volleys = volleys_by_worth(view, men);
        for (worth, volley) in &mut volleys {
            *worth *= self.priority(view, volley.mark.man);
        }
        volleys.arrange_by_key(|(worth, _)| (worth * -1e6) as i64);
        volleys
    }
}
