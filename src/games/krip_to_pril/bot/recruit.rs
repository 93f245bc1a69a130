//! The recruit: the regular's plan, with a beginner's mistakes. He fires at whatever is nearest,
//! and so spreads his fire. He pays for any shot, however poor. And his tanks rush ahead alone.

use crate::games::krip_to_pril::orders::action::Action;
use crate::games::krip_to_pril::orders::advice::is_spared;
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::{ready_firers, shots_for};
use crate::games::krip_to_pril::rules::stands::nearest_enemy;
use crate::games::krip_to_pril::rules::support::strike_targets;
use crate::games::krip_to_pril::rules::units::{
    acting_side, is_tank, range_of, units_of, unmoved_units,
};

const NEAREST: &str = "the nearest target";

/// His order, wherever it is not the regular's.
pub fn mistake(view: &View) -> Step<Option<Order>> {
    match view.state.phase {
        Phase::GeneralMove | Phase::Vehicles => Ok(rush(view)),
        Phase::Support => nearest_strike(view),
        phase if phase.allows_firing() => nearest_shot(view),
        _ => Ok(None),
    }
}

/// A tank that is not yet worn drives straight at the nearest enemy, whatever cover it leaves.
fn rush(view: &View) -> Option<Order> {
    let rush = |tank: FigureId| {
        let from = view[tank].place.point()?;
        let enemy = nearest_enemy(view, tank, from)?;
        let spot = Target::Ground(from.towards(enemy, view.numbers.full_move()));
        let is_far = from.distance(enemy) > range_of(view, tank) / 2;
        is_far.then(|| Action::Move.by(&[tank], spot).because("to get at the enemy"))
    };
    let tanks = only(&unmoved_units(view), |unit| is_tank(view, unit) && !is_spared(view, unit));
    tanks.into_iter().find_map(rush)
}

fn nearest_shot(view: &View) -> Step<Option<Order>> {
    let mut shots = Vec::new();
    for firer in ready_firers(view)? {
        shots.extend(shots_for(view, firer)?);
    }
    let nearest = shots.iter().min_by_key(|shot| view.gap(shot.firer, shot.target));
    Ok(nearest.map(|it| Action::Fire.by(&[it.firer], Target::Figure(it.target)).because(NEAREST)))
}

fn nearest_strike(view: &View) -> Step<Option<Order>> {
    let friends = units_of(view, acting_side(view));
    let distance = |&enemy: &FigureId| friends.iter().map(|&friend| view.gap(friend, enemy)).min();
    let nearest = strike_targets(view)?.into_iter().min_by_key(distance);
    Ok(nearest.map(|target| Action::Strike.by(&[], Target::Figure(target)).because(NEAREST)))
}
