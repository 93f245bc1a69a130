//! The Germans' chance of winning.

use super::field::{Field, middle};
use crate::games::krip_to_pril::prelude::*;
use crate::games::krip_to_pril::rules::stands::stands_in;
use crate::games::krip_to_pril::rules::table::towns;
use crate::games::krip_to_pril::rules::victory::{breaking_point, lost};

// Log odds, from a logistic regression on the start of every bound of 1,600 games on the three
// terrains: half between regulars, and half between two sides that follow the doctrine.
const AT_EVENS: f64 = 0.49;
const FIREPOWER: f64 = 4.96;
const LIFE: f64 = 1.95;
const FIRE: f64 = 0.29;
const SCATTER: f64 = -0.30;
const HASTE: f64 = -5.93;
const TOWNS: f64 = 1.70;
/// Set at about half of what a shot is worth. It cannot be fitted, since it is the side with
/// nothing to fire at that has points left.
const ORDER_IN_HAND: f64 = 0.04;

pub fn value(view: &View) -> f64 {
    if let Stage::Over(ending) = view.state.stage {
        return f64::from(ending.winner() == GERMANS);
    }
    let [german, british] = [GERMANS, BRITISH].map(|side| Field::read(view, side));
    let race = HASTE * haste(&british) + TOWNS * towns_in_reach(&german);
    logistic(AT_EVENS + standing(&german) - standing(&british) + race)
}

/// All that counts alike for either side.
fn standing(side: &Field) -> f64 {
    FIREPOWER * libm::log1p(firepower(side))
        + LIFE * libm::log1p(side.friends.iter().map(|unit| unit.life).sum())
        + FIRE * fire(side)
        + SCATTER * scatter(side)
        + ORDER_IN_HAND * orders_in_hand(side)
}

/// How fast the British must be worn down, to break before time runs out.
fn haste(british: &Field) -> f64 {
    let bounds = u16::from(british.view.numbers.victory.bounds);
    let bounds_left = bounds.saturating_sub(british.view.turn()) + 1;
    libm::log1p(staying_power(british) / f64::from(bounds_left))
}

/// The life in the weakest units whose loss would beat a side.
fn staying_power(side: &Field) -> f64 {
    let to_lose = breaking_point(side.view, side.side).saturating_sub(lost(side.view, side.side));
    let mut lives: Vec<_> = side.friends.iter().map(|unit| unit.life).collect();
    lives.arrange_by(f64::total_cmp);
    lives.iter().take(to_lose).sum()
}

/// Its guns, each weighed by how long it may last.
fn firepower(side: &Field) -> f64 {
    side.friends.iter().map(|unit| unit.firepower() * unit.life.sqrt()).sum()
}

/// The hit chances of its units' best shots, added up.
fn fire(side: &Field) -> f64 {
    let best =
        |unit| side.enemies.iter().map(|it| side.chance_between(unit, it)).fold(0.0, f64::max);
    side.friends.iter().map(best).sum()
}

/// How many moves its units are from their middle, on average.
fn scatter(side: &Field) -> f64 {
    let Some(middle) = middle(side.friends.iter()) else { return 0.0 };
    let moves = side.friends.iter().map(|unit| side.in_moves(unit.at.distance(middle)));
    moves.sum::<f64>() / side.friends.len() as f64
}

fn orders_in_hand(side: &Field) -> f64 {
    f64::from(side.view.state.points[side.side]) / f64::from(side.view.numbers.reaction_points.cost)
}

/// 1 if the Germans are in every town and the British in none, and less the further that is off.
fn towns_in_reach(german: &Field) -> f64 {
    let view = german.view;
    let in_reach = |town| {
        let outline = view.ground().outline(town);
        let nearest = german.friends.iter().map(|unit| outline.distance(unit.at)).min();
        let defenders = german.enemies.iter().filter(|it| stands_in(view, it.id, town)).count();
        1.0 / (1.0 + nearest.map_or(f64::INFINITY, |it| german.in_moves(it)) + defenders as f64)
    };
    towns(view.table()).into_iter().map(in_reach).product()
}
