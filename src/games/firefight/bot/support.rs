//! Ideas for fire on places where the enemy may be hiding, and for the orders that allow it.

use super::idea::Idea;
use crate::games::firefight::orders::action::Action;
use crate::games::firefight::orders::worth::harm;
use crate::games::firefight::prelude::*;
use crate::games::firefight::rules::command::is_near_a_leader;
use crate::games::firefight::rules::costs::own_points;
use crate::games::firefight::rules::groups::acting_units;
use crate::games::firefight::rules::hidden_defence::men_unseen;
use crate::games::firefight::rules::saves::saving_dice;
use crate::games::firefight::rules::shooting::dice_of;
use crate::games::firefight::rules::simple_orders::{supports_an_assault, task_of};
use crate::games::firefight::rules::supporting_fire::{
    BlindShot, blind_shots, cover_in, suspect_places,
};
use crate::games::firefight::rules::weapon_teams::{firers_among, with_crews};
use crate::games::firefight::rules::who_is_where::{able_men, shots_left, weapon_of};

/// A defender's men are few, and some are leaders or gunners.
const WORTH_OF_A_DEFENDER: f64 = 1.5;

pub fn ideas(view: &View) -> Vec<Idea> {
    let places = suspect_places(view);
    if places.is_empty() {
        return Vec::new();
    }
    // The men may be anywhere, and not all are in these places.
    let unseen = men_unseen(view) as f64;
    let chance = unseen / (unseen + places.len() as f64);
    let has_the_weight =
        |men: &Vec<FigureId>| men.len() > 1 || weapon_of(view, men[0]).is_support();
    let units = acting_units(view).into_iter().filter(has_the_weight);
    units
        .flat_map(|men| places.iter().filter_map(move |&at| idea(view, &men, at, chance)))
        .collect()
}

/// To fire, or first to send the nearest other man to clear the place.
fn idea(view: &View, men: &[FigureId], place: TerrainId, chance: f64) -> Option<Idea> {
    let (costs, target) = (&view.numbers.costs, Target::Terrain(place));
    let shots = blind_shots(view, &firers_among(view, men).ok()?, place).ok()?;
    let harm_by = |&BlindShot { firer, weapon, range }| {
        let saves = saving_dice(view, range.band, cover_in(view, place), false);
        harm(
            dice_of(view, firer, weapon, range.band).sum() as u8,
            saves,
            view.numbers.shooting.needs,
        )
    };
    let gain = shots.iter().map(harm_by).sum::<f64>() * chance * WORTH_OF_A_DEFENDER;
    if supports_an_assault(view, men[0], place.into()).ok()? {
        return Some(Idea::new(
            Action::Support.by(men, target),
            "in case it is held",
            gain,
            costs.fire,
        ));
    }
    let firers = with_crews(view, men);
    let could_go =
        |man| !firers.contains(&man) && task_of(view, man).is_none() && is_near_a_leader(view, man);
    let scout = only(&able_men(view, view.side()), could_go)
        .into_iter()
        .min_by_key(|&man| view.gap(man, place))?;
    let volleys = (own_points(view).saturating_sub(costs.orders) / costs.fire)
        .min(shots_left(view, shots[0].firer));
    let (gain, cost) = (gain * f64::from(volleys), costs.orders + volleys * costs.fire);
    Some(Idea::new(
        Action::Clear.by(&[scout], target),
        "so that friends may fire on it",
        gain,
        cost,
    ))
}
