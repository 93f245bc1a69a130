//! What the man whose card is up could do to each enemy.

use super::field::Field;
use super::fighter::Fighter;
use crate::games::kokoda::bot::tactics::WeighedAttack;
use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::hand_to_hand::can_fight;
use crate::games::kokoda::rules::missions::defenders_post;
use crate::games::kokoda::rules::who_is_where::has_grenade;

/// An attack is worth the same from wherever it is made, so each is weighed once. Best first.
pub struct Targets<'a> {
    field: &'a Field<'a>,
    attacks: Vec<(&'a Fighter, WeighedAttack)>,
}

impl<'a> Targets<'a> {
    pub fn on(field: &'a Field) -> Self {
        let Field { view, doctrine, man, .. } = field;
        let objective = view.state.objective().map(|_| defenders_post(view));
        let mut attacks = Vec::new();
        for enemy in &field.enemies {
            let priority = if objective == Some(enemy.hex) { doctrine.in_the_way } else { 1.0 };
            let shot = |arms| priority * enemy.cost_of_a_shot(view, man, arms, enemy.has_cover);
            let grenade = || shot(GRENADE) - doctrine.a_grenade;
            let fight =
                || priority * enemy.cost_of_a_fight() - doctrine.own_blood * man.cost_of_a_fight();
            for (action, worth) in [
                (Action::Fire, Some(shot(man.arms))),
                (Action::Grenade, has_grenade(view, man.id).then(grenade)),
                (Action::HandToHand, can_fight(view, man.id, enemy.id).then(fight)),
            ] {
                let worth = worth.filter(|&worth| worth > 0.0);
                attacks.extend(
                    worth.map(|worth| (enemy, WeighedAttack { action, enemy: enemy.id, worth })),
                );
            }
        }
        attacks.arrange_by(|a, b| b.1.worth.total_cmp(&a.1.worth));
        Self { field, attacks }
    }

    /// Those that he could make from a hex, best first.
    pub fn attacks_from(&self, hex: Hex) -> impl Iterator<Item = WeighedAttack> {
        let Field { view, man, .. } = self.field;
        let is_possible = move |(enemy, attack): &&(&Fighter, WeighedAttack)| {
            let reaches = |arms| view.numbers.weapon(arms).reaches(hex.range(enemy.hex));
            self.field.sees(enemy, hex)
                && match attack.action {
                    Action::HandToHand => hex.range(enemy.hex) == 1,
                    Action::Grenade => reaches(GRENADE),
                    _ => reaches(man.arms),
                }
        };
        self.attacks.iter().filter(is_possible).map(|&(_, attack)| attack)
    }

    /// What a hex promises for his next card, on which he may move before he fires.
    pub fn promise_of(&self, hex: Hex) -> f64 {
        let Field { view, doctrine, man, .. } = self.field;
        let shots = self.attacks.iter().filter(|(_, attack)| attack.action == Action::Fire);
        let promise = |(enemy, attack): &(&Fighter, WeighedAttack)| match self
            .field
            .steps_to_a_shot(man.arms, hex, enemy.hex)
        {
            0 => attack.worth * doctrine.a_shot_in_hand,
            steps if steps <= view.numbers.movement.normal => {
                attack.worth * doctrine.a_shot_in_reach
            }
            _ => 0.0,
        };
        shots.map(promise).fold(0.0, f64::max)
    }
}
