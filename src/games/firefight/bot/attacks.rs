//! Ideas for fire, grenades and assaults.

use super::Idea;
use crate::games::firefight::assault::Assault;
use crate::games::firefight::orders::{Action, Deed, Plan};
use crate::games::firefight::pieces::{GRENADES, PRIMED};
use crate::games::firefight::view::{View, only};
use crate::rulebook::prelude::*;

/// The best that one man, team or group could do by firing now.
pub struct Shot {
    pub men: Vec<FigureId>,
    pub enemy: FigureId,
    pub worth: f64,
}

impl Shot {
    pub fn idea(&self, view: &View) -> Idea {
        let is_close = view.gap(self.men[0], self.enemy) <= view.numbers.distances.assault;
        let reason = match () {
            _ if view.has_just_moved(self.enemy) => "to catch him on the move",
            _ if view.quarry() == Some(self.enemy) => "to get the officer",
            _ if is_close => "to pin him down at close quarters",
            _ if view.numbers.arms(view.weapon(self.enemy)).is_support() => "to silence the gun",
            _ if view.is_leader(self.enemy) => "to pick off a leader",
            _ => "the best target in view",
        };
        let order = Action::Fire.by(&self.men, Target::Figure(self.enemy));
        Idea::new(order, reason, self.worth, view.numbers.costs.fire)
    }
}

pub fn shots(view: &View) -> Vec<Shot> {
    if view.afford(view.numbers.costs.fire).is_err() {
        return Vec::new();
    }
    // A hidden man waits for a shot that is worth giving himself away for.
    let is_worth_it = |shot: &Shot| !view[shot.men[0]].concealed || shot.worth > 0.25;
    let best =
        |men: Vec<FigureId>| view.best_shot(&men).map(|(worth, enemy)| Shot { men, enemy, worth });
    view.acting_units().into_iter().filter_map(best).filter(is_worth_it).collect()
}

/// A point that would otherwise be left over goes on aiming the last shot.
pub fn aims(view: &View, shots: &[Shot]) -> Vec<Idea> {
    let costs = &view.numbers.costs;
    let has_a_point_over = view.state.points[view.side()] == costs.fire + costs.aim;
    let unhurried =
        shots.iter().filter(|shot| has_a_point_over && !view.has_just_moved(shot.enemy));
    let aim = |shot: &Shot| {
        Idea::new(
            Action::Aim.by(&shot.men, Target::None),
            "to make the shot count",
            shot.worth * 1.2,
            costs.fire,
        )
    };
    unhurried.map(aim).collect()
}

/// Grenades and assaults, for men who are near enough to the enemy.
pub fn close_work(view: &View) -> Vec<Idea> {
    let mut ideas = Vec::new();
    for men in view.acting_units() {
        let gap = |enemy| men.iter().map(|&man| view.gap(man, enemy)).min().unwrap_or_default();
        let mut near =
            only(&view.enemies_of(men[0]), &|enemy| gap(enemy) <= view.numbers.distances.assault);
        near.arrange_by_key(|&enemy| gap(enemy));
        for enemy in near.into_iter().take(2) {
            ideas.extend(grenade(view, &men, enemy));
            let order = Action::Assault.by(&men, Target::Figure(enemy));
            if let Ok(Plan { cost, deed: Deed::Assault(assault), .. }) = view.check(&order) {
                let reason = if view.is_cowed(enemy) {
                    "while their heads are down"
                } else {
                    "with the odds in their favour"
                };
                ideas.push(Idea::new(order, reason, gain_by_assault(view, &assault), cost));
            }
        }
    }
    ideas
}

fn grenade(view: &View, men: &[FigureId], enemy: FigureId) -> Option<Idea> {
    let can_throw =
        |man| view.get(man, GRENADES) > 0 && view.gap(man, enemy) <= view.grenade_reach(enemy);
    let throwers = only(men, &|man| view.is_able(man) && can_throw(man));
    if throwers.is_empty() || !view.may_be_shot(enemy) {
        return None;
    }
    let worth =
        |&man: &FigureId| view.worth(man) * if view[man].side == view.side() { -1.5 } else { 1.0 };
    let caught: f64 = view.blast(enemy, &throwers).ok()?.caught.iter().map(worth).sum();
    let gain = caught * (1.0 - throwers.iter().fold(1.0, |spared, _| spared * 0.5));

    let (costs, throw) = (&view.numbers.costs, Action::Throw.by(&throwers, Target::Figure(enemy)));
    if view.check(&throw).is_ok() {
        return Some(Idea::new(throw, "to stun them", gain, costs.throw));
    }
    let is_primed = throwers.iter().any(|&man| view.has(man, PRIMED));
    let cost = view.afford(costs.prime + costs.throw).ok().filter(|_| !is_primed)?;
    Some(Idea::new(Action::Prime.by(&throwers, Target::None), "to bomb them out", gain, cost))
}

/// The share of the dice that a side throws stands for its chance of winning.
fn gain_by_assault(view: &View, assault: &Assault) -> f64 {
    let men: Vec<FigureId> = assault.legs.iter().map(|leg| leg.man).collect();
    let defenders = view.defenders(assault.target).unwrap_or_default();
    let willing = |man| if view.must_find_nerve(man) { 0.7 } else { 1.0 };
    let dice = |man| f64::from(view.close_dice(man).sum());
    let cover = f64::from(view.numbers.close_cover_dice(assault.cover));
    let ours: f64 = men.iter().map(|&man| dice(man) * willing(man) / (1.0 + cover * 0.3)).sum();
    let theirs: f64 = defenders.iter().filter(|&&man| view.is_fit(man)).map(|&man| dice(man)).sum();

    let chance = ours * ours / (ours * ours + theirs * theirs);
    let nobody_goes: f64 = men.iter().map(|&man| 1.0 - willing(man)).product();
    let stake = |men: &[FigureId]| men.iter().map(|&man| view.worth(man)).sum::<f64>();
    let is_met_by_fire = view.state.points[view.side().opponent()] >= view.numbers.costs.fire
        && view.able_men(view.side().opponent()).iter().any(|&enemy| view.in_sight(enemy, men[0]));
    let gain = chance * stake(&defenders) - (1.0 - chance) * stake(&men);
    gain * (1.0 - nobody_goes) - if is_met_by_fire { 0.35 } else { 0.0 }
}
