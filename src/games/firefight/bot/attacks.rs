//! Ideas for fire, grenades and assaults.

use super::idea::Idea;
use crate::games::firefight::orders;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::plan::Effect;
use crate::games::firefight::orders::worth::{best_shot, worth_of};
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::close_assault::{Assault, must_find_nerve};
use crate::games::firefight::rules::close_combat::{
    close_cover_dice, close_dice, defenders_with, is_cowed, is_fit,
};
use crate::games::firefight::rules::costs::{afford, enemy_can_afford_to_fire, own_points};
use crate::games::firefight::rules::grenades::{blast_at, grenade_reach, has_grenades};
use crate::games::firefight::rules::groups::acting_units;
use crate::games::firefight::rules::scenarios::wanted_officer;
use crate::games::firefight::rules::simultaneous_fire::has_just_moved;
use crate::games::firefight::rules::who_is_where::{
    enemy_men, is_able, is_leader, may_be_shot, weapon_of,
};

/// The best that one man, team or group could do by firing now.
pub struct BestShot {
    pub men: Vec<FigureId>,
    pub enemy: FigureId,
    pub worth: f64,
}

impl BestShot {
    pub fn idea(&self, view: &View) -> Idea {
        let is_close = view.gap(self.men[0], self.enemy) <= view.numbers.close_assault.reach;
        let reason = match () {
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

pub fn shots(view: &View) -> Vec<BestShot> {
    if afford(view, view.numbers.costs.fire).is_err() {
        return Vec::new();
    }
    // A hidden man waits for a shot that is worth giving himself away for.
    let is_worth_it = |shot: &BestShot| !view[shot.men[0]].concealed || shot.worth > 0.25;
    let best = |men: Vec<FigureId>| {
        best_shot(view, &men).map(|(worth, enemy)| BestShot { men, enemy, worth })
    };
    acting_units(view).into_iter().filter_map(best).filter(is_worth_it).collect()
}

/// A point that would otherwise be left over goes on aiming the last shot.
pub fn aims(view: &View, shots: &[BestShot]) -> Vec<Idea> {
    let costs = &view.numbers.costs;
    let has_a_point_over = own_points(view) == costs.fire + costs.aim;
    let unhurried =
        shots.iter().filter(|shot| has_a_point_over && !has_just_moved(view, shot.enemy));
    let aim = |shot: &BestShot| {
        let order = Action::Aim.by(&shot.men, Target::None);
        Idea::new(order, "to make the shot count", shot.worth * 1.2, costs.fire)
    };
    unhurried.map(aim).collect()
}

/// Grenades and assaults, for men who are near enough to the enemy.
pub fn close_work(view: &View) -> Vec<Idea> {
    let mut ideas = Vec::new();
    for men in acting_units(view) {
        let gap = |enemy| men.iter().map(|&man| view.gap(man, enemy)).min().unwrap_or_default();
        let reach = view.numbers.close_assault.reach;
        let mut near = only(&enemy_men(view), |enemy| gap(enemy) <= reach);
        near.arrange_by_key(|&enemy| gap(enemy));
        for enemy in near.into_iter().take(2) {
            ideas.extend(grenade(view, &men, enemy));
            ideas.extend(assault(view, &men, enemy));
        }
    }
    ideas
}

fn grenade(view: &View, men: &[FigureId], enemy: FigureId) -> Option<Idea> {
    let can_throw =
        |man| has_grenades(view, man) && view.gap(man, enemy) <= grenade_reach(view, enemy);
    let throwers = only(men, |man| is_able(view, man) && can_throw(man));
    if throwers.is_empty() || !may_be_shot(view, enemy) {
        return None;
    }
    let worth = |&man: &FigureId| {
        worth_of(view, man) * if view[man].side == view.side() { -1.5 } else { 1.0 }
    };
    let caught: f64 = blast_at(view, enemy, &throwers).ok()?.caught.iter().map(worth).sum();
    let gain = caught * (1.0 - throwers.iter().fold(1.0, |spared, _| spared * 0.5));

    let (costs, throw) = (&view.numbers.costs, Action::Throw.by(&throwers, Target::Figure(enemy)));
    if orders::check(view, &throw).is_ok() {
        return Some(Idea::new(throw, "to stun them", gain, costs.throw));
    }
    let is_primed = throwers.iter().any(|&man| view.has(man, PRIMED));
    let cost = afford(view, costs.prime + costs.throw).ok().filter(|_| !is_primed)?;
    Some(Idea::new(Action::Prime.by(&throwers, Target::None), "to bomb them out", gain, cost))
}

fn assault(view: &View, men: &[FigureId], enemy: FigureId) -> Option<Idea> {
    let order = Action::Assault.by(men, Target::Figure(enemy));
    let plan = orders::check(view, &order).ok()?;
    let Effect::Assault(assault) = &plan.effect else { return None };
    let reason = match is_cowed(view, enemy) {
        true => "while their heads are down",
        false => "with the odds in their favour",
    };
    Some(Idea::new(order, reason, gain_by_assault(view, &plan.men, assault), plan.cost))
}

/// The share of the dice that a side throws stands for its chance of winning.
fn gain_by_assault(view: &View, men: &[FigureId], assault: &Assault) -> f64 {
    let defenders = defenders_with(view, assault.target).unwrap_or_default();
    let willing = |man| if must_find_nerve(view, man) { 0.7 } else { 1.0 };
    let dice = |man| f64::from(close_dice(view, man).sum());
    let cover = f64::from(close_cover_dice(view, assault.cover));
    let ours: f64 = men.iter().map(|&man| dice(man) * willing(man) / (1.0 + cover * 0.3)).sum();
    let theirs: f64 = only(&defenders, |man| is_fit(view, man)).into_iter().map(dice).sum();

    let chance = ours * ours / (ours * ours + theirs * theirs);
    let nobody_goes: f64 = men.iter().map(|&man| 1.0 - willing(man)).product();
    let stake = |men: &[FigureId]| men.iter().map(|&man| worth_of(view, man)).sum::<f64>();
    let can_fire = |enemy| is_able(view, enemy) && view.in_sight(enemy, men[0]);
    let is_met_by_fire =
        enemy_can_afford_to_fire(view) && enemy_men(view).into_iter().any(can_fire);
    let gain = chance * stake(&defenders) - (1.0 - chance) * stake(men);
    gain * (1.0 - nobody_goes) - if is_met_by_fire { 0.35 } else { 0.0 }
}
