//! Ideas for fire, and for grenades that can be thrown at once.

use super::doctrine::Doctrine;
use super::idea::Idea;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::worth::{first_allowed, worth_of};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::{afford, own_points};
use crate::games::firefight::rules::firing_back::{acts_as, has_a_claim};
use crate::games::firefight::rules::grenades::{check_throw, has_grenades, ready_to_throw};
use crate::games::firefight::rules::groups::firing_units;
use crate::games::firefight::rules::scenarios::wanted_officer;
use crate::games::firefight::rules::shooting::fire_dice;
use crate::games::firefight::rules::simultaneous_fire::has_just_moved;
use crate::games::firefight::rules::targets::possible_targets;
use crate::games::firefight::rules::who_is_where::{is_leader, weapon_of};

/// About how much of a man's worth is left after one grenade attack.
const LEFT_AFTER_A_GRENADE: f64 = 0.6;

/// The best that one man, team or group could do by firing now.
pub struct BestShot {
    pub men: Vec<FigureId>,
    pub enemy: FigureId,
    pub worth: f64,
    /// What each firer throws, on average.
    dice: f64,
}

impl BestShot {
    pub fn by(view: &View, men: Vec<FigureId>, doctrine: &Doctrine) -> Option<Self> {
        let (worth, volley) = first_allowed(view, &doctrine.volleys(view, &men))?;
        let dice: i32 =
            volley.shots().map(|shot| fire_dice(view, shot, shot.range.band).sum()).sum();
        let dice = f64::from(dice) / volley.bursts.len() as f64;
        Some(Self { men, enemy: volley.mark.man, worth, dice })
    }

    /// Whether the chance will have gone by the side's next phase.
    pub fn is_fleeting(&self, view: &View) -> bool {
        has_just_moved(view, self.enemy) || has_a_claim(view, self.men[0])
    }

    pub fn idea(&self, view: &View) -> Idea {
        let is_close = view.gap(self.men[0], self.enemy) <= view.numbers.close_assault.reach;
        let reason = match () {
            _ if self.men.iter().all(|&man| has_a_claim(view, man)) => "while he still can",
            _ if has_just_moved(view, self.enemy) => "to catch him on the move",
            _ if wanted_officer(view) == Some(self.enemy) => "to get the officer",
            _ if is_close => "to pin him down at close quarters",
            _ if weapon_of(view, self.enemy).is_support() => "to silence the gun",
            _ if is_leader(view, self.enemy) => "to pick off a leader",
            _ => "the best target in view",
        };
        let order = Action::Fire.by(&self.men, Target::Figure(self.enemy));
        Idea::new(order, reason, self.worth, view.numbers.costs.fire)
    }
}

pub fn shots(view: &View, doctrine: &Doctrine) -> Vec<BestShot> {
    if afford(view, view.numbers.costs.fire).is_err() {
        return Vec::new();
    }
    let is_worth_it =
        |shot: &BestShot| !view[shot.men[0]].concealed || shot.worth > doctrine.ambush;
    let best = |men| BestShot::by(view, men, doctrine);
    firing_units(view).into_iter().filter_map(best).filter(is_worth_it).collect()
}

/// Aiming pays most with few dice, and costs nothing if the point would be left over.
pub fn aims(view: &View, shots: &[BestShot]) -> Vec<Idea> {
    let (costs, points) = (&view.numbers.costs, own_points(view));
    let both = costs.aim + costs.fire;
    let has_time = |shot: &&BestShot| {
        points >= both
            && !shot.is_fleeting(view)
            && !shot.men.iter().any(|&man| acts_as(view, man, AIMING))
    };
    let aim = |shot: &BestShot| {
        let gain = shot.worth * (1.0 + f64::from(view.numbers.aiming.dice) / shot.dice);
        let cost = if points == both { costs.fire } else { both };
        Idea::new(Action::Aim.by(&shot.men, Target::None), "to make the shot count", gain, cost)
    };
    shots.iter().filter(has_time).map(aim).collect()
}

/// What it is worth for so many men to throw grenades among these others, who may include friends.
pub fn gain_by_grenades(view: &View, throwers: usize, caught: &[FigureId]) -> f64 {
    let worth = |&man: &FigureId| {
        worth_of(view, man) * if view[man].side == view.side() { -1.5 } else { 1.0 }
    };
    let left = (0..throwers).fold(1.0, |left, _| left * LEFT_AFTER_A_GRENADE);
    caught.iter().map(worth).sum::<f64>() * (1.0 - left)
}

pub fn ready_grenades(view: &View) -> Vec<Idea> {
    let (costs, enemies, mut ideas) = (&view.numbers.costs, possible_targets(view), Vec::new());
    let reach = view.numbers.grenades.reach + view.numbers.movement.full_move;
    for men in firing_units(view) {
        let ready = ready_to_throw(view, &only(&men, |man| has_grenades(view, man)));
        let ready = ready.unwrap_or_default();
        for enemy in only(&enemies, |enemy| ready.iter().any(|&man| view.gap(man, enemy) <= reach))
        {
            let Ok((blast, throwers)) = check_throw(view, &ready, Target::Figure(enemy)) else {
                continue;
            };
            let reason = match view.state.phase {
                Phase::Charged(..) => "to break up the charge",
                _ if blast.is_confined => "to stun them",
                _ => "cover is no help against them",
            };
            let gain = gain_by_grenades(view, throwers.len(), &blast.caught);
            let order = Action::Throw.by(&throwers, Target::Figure(enemy));
            ideas.push(Idea::new(order, reason, gain, costs.throw));
        }
    }
    ideas
}
