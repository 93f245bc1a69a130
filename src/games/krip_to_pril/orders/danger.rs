//! How dangerous the end of a move is: the chance of a hit, if every enemy who could fire did.

use std::iter::repeat_n;

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::{HIT, Shot, shot};
use crate::games::krip_to_pril::rules::stands::{gap_from, is_clear_between, is_sheltered_at};
use crate::games::krip_to_pril::rules::units::{range_of, units_of};

/// The shots that the enemy would have at a unit there, from where he stands now.
pub fn shots_against(view: &View, target: FigureId, there: Footprint) -> Vec<Shot> {
    let is_covered = is_sheltered_at(view, there.centre);
    // A tank that drives away frees whoever it was fighting.
    let is_free = |enemy| view.state.opponents_of(enemy).iter().all(|&unit| unit == target);
    let shot_by = |firer: FigureId| {
        view[firer].place.point().filter(|&at| is_clear_between(view, at, there.centre))?;
        let (gap, range) = (gap_from(view, Some(there), firer), range_of(view, firer));
        let sighting = Sighting { firer, target, is_far: gap > range / 2, is_covered };
        (gap <= range).then(|| shot(view, sighting))
    };
    let enemies = only(&units_of(view, view[target].side.opponent()), is_free);
    enemies.into_iter().filter_map(shot_by).collect()
}

pub fn danger_of(view: &View, shots: &[Shot]) -> Danger {
    let misses = |shot: &Shot| HIT.odds(&shot.chance).otherwise().probability();
    let throws =
        shots.iter().flat_map(|shot| repeat_n(misses(shot), view.numbers.firing.throws.into()));
    let chance = Chance::of(1.0 - throws.product::<f64>());
    match shots {
        _ if chance.is_nil() => Danger::none("no enemy has a shot there"),
        [only] => Danger::new(chance, format!("to be hit if {} fires", view.name(only.firer))),
        _ => Danger::new(chance, format!("to be hit if {} enemies fire", shots.len())),
    }
}
