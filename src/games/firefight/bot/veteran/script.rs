//! How both sides play on in a look-ahead. Finding routes is dear, so nobody moves.

use crate::games::firefight::bot::attacks::{self, BestShot};
use crate::games::firefight::bot::doctrine::Doctrine;
use crate::games::firefight::bot::idea::{Idea, best_first};
use crate::games::firefight::bot::leadership::steadying;
use crate::games::firefight::orders;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::costs::afford;
use crate::games::firefight::rules::groups::firing_units;
use crate::games::firefight::rules::who_is_where::{own_men, shots_left, weapon_of};

/// Only so many units that have a shot are compared.
const UNITS: usize = 2;

pub fn follow(view: &View) -> Order {
    let plainly = |action: Action| action.by(&[], Target::None);
    let otherwise = match view.state.phase {
        _ if view.state.spray.is_some() => {
            let can_fire = orders::check(view, &plainly(Action::OpenFire)).is_ok();
            return plainly(if can_fire { Action::OpenFire } else { Action::HoldFire });
        }
        Phase::Deploy(_) => return plainly(Action::Ready),
        Phase::Tied(_) => return plainly(Action::GoFirst),
        Phase::Charged(..) => Action::Stand,
        _ => Action::Pass,
    };
    let best = best_first(view, ideas(view), &Doctrine::REGULAR).next();
    best.map_or(plainly(otherwise), |idea| idea.order)
}

fn ideas(view: &View) -> Vec<Idea> {
    let shots = heaviest_shots(view);
    let mut ideas: Vec<Idea> = shots.iter().map(|shot| shot.idea(view)).collect();
    ideas.extend(attacks::aims(view, &shots));
    if own_men(view).into_iter().any(|man| view.has(man, PRIMED)) {
        ideas.extend(attacks::ready_grenades(view));
    }
    ideas.extend(steadying(view));
    ideas
}

fn heaviest_shots(view: &View) -> Vec<BestShot> {
    if afford(view, view.numbers.costs.fire).is_err() {
        return Vec::new();
    }
    let dice = |&man: &FigureId| match shots_left(view, man) {
        0 => 0,
        _ => i32::from(weapon_of(view, man).fire[1]),
    };
    let mut units = firing_units(view);
    units.arrange_by_key(|men| -men.iter().map(dice).sum::<i32>());
    units
        .into_iter()
        .filter_map(|men| BestShot::by(view, men, &Doctrine::REGULAR))
        .take(UNITS)
        .collect()
}
