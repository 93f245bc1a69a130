//! What an attack is worth, in points of effectiveness.

use std::sync::LazyLock;

use crate::games::kokoda::arms::Arms;
use crate::games::kokoda::battle::{Damage, Shot, chance_to_hit};
use crate::games::kokoda::pieces::CARRYING;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

/// What it is worth to take a man's cards out of the deck.
const A_MAN_DOWN: f64 = 6.0;

static WOUNDS: LazyLock<Vec<(u8, u32)>> = LazyLock::new(|| Die::Average.ways());

/// By the number of cards, in the open and in cover.
static TO_HIT: LazyLock<Vec<[f64; 2]>> = LazyLock::new(|| {
    let in_both = |cards| [false, true].map(|cover| fraction(chance_to_hit(cards, cover)));
    (0..=7).map(in_both).collect()
});

fn fraction(chance: Chance) -> f64 {
    f64::from(chance.ways) / f64::from(chance.out_of)
}

/// Points count for more as a man nears zero, which is what concentrates fire.
pub fn cost(loss: i16, rating: i16) -> f64 {
    let points = f64::from(loss.min(rating)) * (1.0 + 8.0 / (f64::from(rating) + 4.0));
    if loss >= rating { points.min(A_MAN_DOWN) + A_MAN_DOWN } else { points }
}

impl View<'_> {
    /// What a shot costs a man, on average.
    pub(super) fn harm(&self, arms: Arms, is_at_cover: bool, rating: i16) -> f64 {
        let weapon = self.numbers.weapon(arms);
        let hit = TO_HIT[usize::from(weapon.cards)][usize::from(is_at_cover)];
        let wound = WOUNDS
            .iter()
            .map(|&(wound, sixths)| cost(wound.into(), rating) * f64::from(sixths))
            .sum::<f64>()
            / 6.0;
        hit * wound + (1.0 - hit) * cost(weapon.fright.into(), rating)
    }

    pub(super) fn worth_of_a_shot(&self, shot: Shot) -> f64 {
        if self.is_at_a_vehicle(shot) {
            let destroys = self.odds_against_a_vehicle(shot).of(Damage::Destroyed);
            return fraction(destroys) * 4.0 * A_MAN_DOWN;
        }
        self.harm(shot.arms, shot.is_at_cover, self.rating(shot.target))
    }

    /// What a man loses on average by a fight, which he loses half the time.
    pub(super) fn risk_in_a_fight(&self, man: FigureId) -> f64 {
        let rating = self.rating(man);
        [5, 7, 7, 9].iter().map(|&wound| cost(wound, rating)).sum::<f64>() / 8.0
    }

    /// How much more an enemy matters than a plain rifleman.
    pub(super) fn menace(&self, enemy: FigureId) -> f64 {
        if self.has(enemy, CARRYING) {
            return 3.0;
        }
        let from_the_objective =
            self.mission().objective().and(self.hex_of(enemy)).map(|hex| hex.range(self.post()));
        let place = match from_the_objective {
            Some(0) => 1.7,
            Some(range) if range <= self.numbers.missions.control_range => 1.2,
            _ => 1.0,
        };
        place * (0.7 + 0.1 * f64::from(self.numbers.weapon(self.arms(enemy)).cards))
    }
}
