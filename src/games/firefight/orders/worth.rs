//! What men and shots are worth, with a rifleman as 1. Offers are ranked by it, and bots play by it.

use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::firing_back::acts_as;
use crate::games::firefight::rules::saves::saving_dice;
use crate::games::firefight::rules::scenarios::wanted_officer;
use crate::games::firefight::rules::shooting::{Burst, Volley, fire_dice, spray_shares, volley_at};
use crate::games::firefight::rules::simultaneous_fire::has_just_moved;
use crate::games::firefight::rules::targets::{must_yield, possible_targets};
use crate::games::firefight::rules::weapon_teams::{firers_among, mate_of};
use crate::games::firefight::rules::who_is_where::{
    is_leader, is_present, suppressions_on, weapon_carried,
};

/// About how much of a man's worth is left after each wound roll, counting the chance of a rout.
const LEFT_AFTER_A_ROLL: f64 = 0.42;

/// The share of a man that so many dice can be expected to destroy.
pub fn harm(dice: u8, saves: u8, needs: u8) -> f64 {
    let odds = unsaved_hits((dice, needs), (saves, needs));
    1.0 - odds.iter().rev().fold(0.0, |left, chance| left * LEFT_AFTER_A_ROLL + chance)
}

pub fn worth_of(view: &View, man: FigureId) -> f64 {
    let weapon = weapon_carried(view, man);
    let extras = [
        (is_leader(view, man), 0.6),
        (view.numbers.weapon(weapon).is_support(), 0.4),
        (weapon == MG42, 0.6),
        (mate_of(view, man).is_some_and(|mate| is_present(view, mate)), 0.3),
        (view.has(man, CARRYING), 1.0),
        (is_leader(view, man) && wanted_officer(view) == Some(man), 4.0),
    ];
    let worth = 1.0 + extras.iter().filter(|(is_so, _)| *is_so).map(|(_, more)| more).sum::<f64>();
    if view.has(man, ROUTING) { worth * 0.3 } else { worth }
}

pub fn worth_of_burst(view: &View, burst: &Burst) -> f64 {
    let dice = fire_dice(view, &burst.shot, burst.shot.range.band).sum().max(0);
    let shares = spray_shares(view, burst, dice).into_iter().chain([(&burst.shot, dice as i8)]);
    let worths = shares.map(|(shot, dice)| {
        let saves = saving_dice(view, shot.range.band, shot.cover, shot.mark.is_crossing);
        let is_down = suppressions_on(view, shot.mark.man) > 1;
        let handicap = if acts_as(view, shot.firer, WOUNDED) || is_down { 0.5 } else { 1.0 };
        harm(dice as u8, saves, view.numbers.shooting.needs)
            * handicap
            * worth_of(view, shot.mark.man)
    });
    worths.sum()
}

/// Fire that is left over when the target falls is not wasted, so each shot counts nearly in full.
pub fn worth_of_volley(view: &View, volley: &Volley) -> f64 {
    volley.bursts.iter().rev().fold(0.0, |later, burst| worth_of_burst(view, burst) + later * 0.93)
}

/// Every volley that these men could fire if they were told to, best first.
pub fn volleys_by_worth(view: &View, men: &[FigureId]) -> Vec<(f64, Volley)> {
    let firers = firers_among(view, men).unwrap_or_default();
    let could_be_seen = |&enemy: &FigureId| {
        firers.iter().any(|&firer| has_just_moved(view, enemy) || view.in_sight(firer, enemy))
    };
    let volleys = possible_targets(view).into_iter().filter(could_be_seen);
    let volleys = volleys.filter_map(|enemy| volley_at(view, &firers, enemy).ok());
    let mut volleys: Vec<_> =
        volleys.map(|volley| (worth_of_volley(view, &volley), volley)).collect();
    volleys.arrange_by_key(|(worth, _)| (worth * -1e6) as i64);
    volleys
}

/// The best volley that the rules allow these men, and what it is worth.
pub fn best_shot(view: &View, men: &[FigureId]) -> Option<(f64, Volley)> {
    first_allowed(view, &volleys_by_worth(view, men))
}

/// The first of all that some men could fire which they would not pass over for a nearer target.
pub fn first_allowed(view: &View, volleys: &[(f64, Volley)]) -> Option<(f64, Volley)> {
    let is_allowed = |volley: &Volley| {
        let shot = &volley.bursts[0].shot;
        let mut rivals = volleys.iter().flat_map(|(_, other)| other.shots());
        !rivals.any(|rival| rival.firer == shot.firer && must_yield(view, shot, rival))
    };
    volleys.iter().find(|(_, volley)| is_allowed(volley)).cloned()
}
