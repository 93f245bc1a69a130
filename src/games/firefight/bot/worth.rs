//! What men and shots are worth, with an ordinary rifleman as 1.

use crate::games::firefight::fire::spray_shares;
use crate::games::firefight::kit::Weapon;
use crate::games::firefight::odds::wound_rolls;
use crate::games::firefight::pieces::{CARRYING, ROUTING};
use crate::games::firefight::targets::Volley;
use crate::games::firefight::view::View;
use crate::rulebook::prelude::*;

/// About how much of a man's worth is left after each wound roll, counting the chance of a rout.
const LEFT_AFTER_A_ROLL: f64 = 0.42;

/// The share of a man that so many dice can be expected to destroy.
pub fn harm(dice: u8, saves: u8, needs: u8) -> f64 {
    let odds = wound_rolls((dice, needs), (saves, needs));
    1.0 - odds.iter().rev().fold(0.0, |left, chance| left * LEFT_AFTER_A_ROLL + chance)
}

impl View<'_> {
    pub fn worth(&self, man: FigureId) -> f64 {
        let weapon = self.weapon(man);
        let extras = [
            (self.is_leader(man), 0.6),
            (self.numbers.arms(weapon).is_support(), 0.4),
            (weapon == Weapon::MG42, 0.6),
            (self.mate(man).is_some_and(|mate| self.is_present(mate)), 0.3),
            (self.has(man, CARRYING), 1.0),
            (self.is_leader(man) && self.quarry() == Some(man), 4.0),
        ];
        let worth =
            1.0 + extras.iter().filter(|(is_so, _)| *is_so).map(|(_, more)| more).sum::<f64>();
        if self.has(man, ROUTING) { worth * 0.3 } else { worth }
    }

    /// Fire that is left over when the target falls is not wasted, so each shot counts nearly in full.
    pub fn worth_of(&self, volley: &Volley) -> f64 {
        let (mut worth, mut freshness) = (0.0, 1.0);
        for burst in &volley.bursts {
            let dice = self.fire_dice(&burst.shot, burst.shot.range.band).sum().max(0);
            let shares = spray_shares(dice, burst.spray.len()).into_iter().map(i32::from);
            for (shot, dice) in burst.spray.iter().zip(shares).chain([(&burst.shot, dice)]) {
                let saves = self.saving_dice(shot.range.band, shot.cover, shot.mark.is_crossing);
                let harm = harm(dice as u8, saves, self.numbers.needs);
                let is_down = self.suppressions(shot.mark.man) > 1;
                let handicap = if self.is_wounded(shot.firer) || is_down { 0.5 } else { 1.0 };
                worth += harm * handicap * freshness * self.worth(shot.mark.man);
            }
            freshness *= 0.93;
        }
        worth
    }

    /// Every volley that these men could fire if they were told to, best first.
    pub fn volleys_by_worth(&self, men: &[FigureId]) -> Vec<(f64, Volley)> {
        let firers = self.firers(men).unwrap_or_default();
        let could_be_seen = |&enemy: &FigureId| {
            self.has_just_moved(enemy) || firers.iter().any(|&firer| self.in_sight(firer, enemy))
        };
        let volleys = self.targets().into_iter().filter(could_be_seen);
        let volleys = volleys.filter_map(|enemy| self.volley(&firers, enemy).ok());
        let mut volleys: Vec<_> = volleys.map(|volley| (self.worth_of(&volley), volley)).collect();
        volleys.arrange_by_key(|(worth, _)| (worth * -1e6) as i64);
        volleys
    }

    /// The best target that the rules allow these men, and what the fire is worth.
    pub fn best_shot(&self, men: &[FigureId]) -> Option<(f64, FigureId)> {
        let allowed = self
            .volleys_by_worth(men)
            .into_iter()
            .find(|(_, volley)| self.better_target(volley).is_none());
        allowed.map(|(worth, volley)| (worth, volley.mark.man))
    }
}
