//! The best targets. Units lost decide the battle, so one is finished before the next.

use std::cmp::Reverse;

use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::firing::{Shot, shots_for};
use crate::games::krip_to_pril::rules::units::{
    acting_side, full_levels, levels_of, strength, units_of,
};

/// How much of its target a shot can be expected to destroy, on no particular scale.
fn worth(view: &View, shot: &Shot) -> i32 {
    shot.chance.sum() * 1000 / i32::from(strength(view, shot.target)).max(1)
}

pub fn best_shot(view: &View, firer: FigureId) -> Step<Option<(Shot, &'static str)>> {
    let shots = shots_for(view, firer)?;
    let Some(best) = shots.iter().rev().max_by_key(|shot| worth(view, shot)) else {
        return Ok(None);
    };
    let reason = match why_keep_firing(view, best.target) {
        _ if shots.len() == 1 => "its only target",
        Some(reason) => reason,
        None => "the easiest target",
    };
    Ok(Some((best.clone(), reason)))
}

/// Why a unit that has been hurt is worth more fire.
pub fn why_keep_firing(view: &View, unit: FigureId) -> Option<&'static str> {
    let full = full_levels(view, unit) * i16::from(view.numbers.loss_points.level);
    match levels_of(view, unit) {
        1 => Some("to finish it off"),
        _ if strength(view, unit) < full => Some("to keep up the fire on one unit"),
        _ => None,
    }
}

/// Best first. At a real table, only those that need no more measuring.
pub fn known_shots(view: &View, firers: &[FigureId]) -> Vec<Shot> {
    let shots = firers.iter().flat_map(|&firer| shots_for(view, firer).unwrap_or_default());
    let mut shots: Vec<_> = shots.collect();
    shots.arrange_by_key(|shot| Reverse(worth(view, shot)));
    shots
}

pub fn enemies_by_strength(view: &View) -> Vec<FigureId> {
    let mut enemies = units_of(view, acting_side(view).opponent());
    enemies.arrange_by_key(|&enemy| strength(view, enemy));
    enemies
}

pub fn enemies_by_worth(view: &View, firers: &[FigureId]) -> Vec<FigureId> {
    let (shots, mut enemies) = (known_shots(view, firers), enemies_by_strength(view));
    let rank = |enemy| shots.iter().position(|shot| shot.target == enemy);
    enemies.arrange_by_key(|&enemy| rank(enemy).unwrap_or(shots.len()));
    enemies
}
