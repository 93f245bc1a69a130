//! What an attack is worth, in points of effectiveness.

use std::sync::LazyLock;

use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::{WOUND_DIE, rating_of};
use crate::games::kokoda::rules::missions::{defenders_post, is_near_the_objective};
use crate::games::kokoda::rules::shooting::{Shot, chance_to_hit, odds_against_a_vehicle};
use crate::games::kokoda::rules::who_is_where::{arms_of, hex_of};

/// What it is worth to take a man's cards out of the deck.
const A_MAN_DOWN: f64 = 6.0;
static WOUNDS: LazyLock<Vec<(u8, u32)>> = LazyLock::new(|| WOUND_DIE.ways());

/// By the number of cards, in the open and in cover.
static HIT_CHANCES: LazyLock<Vec<[f64; 2]>> = LazyLock::new(|| {
    let in_both = |cards| [false, true].map(|cover| chance_to_hit(cards, cover).probability());
    (0..=7).map(in_both).collect()
});

/// Points count for more as a man nears zero, which is what concentrates fire.
pub fn cost_of_loss(loss: i16, rating: i16) -> f64 {
    let points = f64::from(loss.min(rating)) * (1.0 + 8.0 / (f64::from(rating) + 4.0));
    if loss >= rating { points.min(A_MAN_DOWN) + A_MAN_DOWN } else { points }
}

/// What a shot costs a man, on average.
pub fn expected_harm(view: &View, arms: WeaponId, is_at_cover: bool, rating: i16) -> f64 {
    average_of_a_shot(view, arms, is_at_cover, &|loss| cost_of_loss(loss, rating))
}

/// The same, given what each loss of points would cost him.
pub fn average_of_a_shot(
    view: &View,
    arms: WeaponId,
    is_at_cover: bool,
    cost: &dyn Fn(i16) -> f64,
) -> f64 {
    let weapon = view.numbers.weapon(arms);
    let hit = HIT_CHANCES[usize::from(weapon.cards)][usize::from(is_at_cover)];
    let cost = |loss: u8| cost(loss.into());
    let wounds: f64 = WOUNDS.iter().map(|&(loss, sixths)| cost(loss) * f64::from(sixths)).sum();
    hit * (wounds / 6.0) + (1.0 - hit) * cost(weapon.fright)
}

pub fn worth_of_a_shot(view: &View, shot: Shot) -> f64 {
    if shot.is_at_a_vehicle {
        let destroys = odds_against_a_vehicle(view, shot).of(Damage::Destroyed);
        return destroys.probability() * 4.0 * A_MAN_DOWN;
    }
    expected_harm(view, shot.arms, shot.is_at_cover, rating_of(view, shot.target))
}

/// What a man loses on average by a fight, which he loses half the time.
pub fn risk_in_a_fight(view: &View, man: FigureId) -> f64 {
    let rating = rating_of(view, man);
    average_of_a_fight(&|loss| cost_of_loss(loss, rating))
}

/// The same, given what each loss of points would cost him.
pub fn average_of_a_fight(cost: &dyn Fn(i16) -> f64) -> f64 {
    [5, 7, 7, 9].into_iter().map(cost).sum::<f64>() / 8.0
}

/// How much more an enemy matters than a plain rifleman.
pub fn menace_of(view: &View, enemy: FigureId) -> f64 {
    if view.has(enemy, CARRYING) {
        return 3.0;
    }
    let place = match view.state.objective().and(hex_of(view, enemy)) {
        Some(hex) if hex == defenders_post(view) => 1.7,
        Some(hex) if is_near_the_objective(view, hex) => 1.2,
        _ => 1.0,
    };
    place * view.numbers.weapon(arms_of(view, enemy)).firepower()
}
