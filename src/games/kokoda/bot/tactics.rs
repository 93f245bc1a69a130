//! The bot on screen. It weighs every hex in reach: the shot from it, the fire that it would
//! draw, and the ground that it gains.

use super::worth::cost;
use crate::games::kokoda::arms::Arms;
use crate::games::kokoda::battle::Pace;
use crate::games::kokoda::orders::Action;
use crate::games::kokoda::pieces::CARRYING;
use crate::games::kokoda::soldier::SPENT;
use crate::games::kokoda::state::Activation;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

/// The share of an enemy's fire that any one man in his sight can expect.
const SHARE_OF_FIRE: f64 = 0.3;
/// What it is worth to keep a grenade for later.
const A_GRENADE: f64 = 0.5;
/// A move must gain this much, or he stays put.
const BOTHER: f64 = 0.1;

struct Enemy {
    id: FigureId,
    hex: Hex,
    menace: f64,
}

#[derive(Clone, Copy)]
struct Attack {
    action: Action,
    enemy: FigureId,
    worth: f64,
}

/// A hex to end the card in.
struct Stand {
    hex: Hex,
    /// Of the best attack from it.
    attack: f64,
    danger: f64,
    ground: f64,
    total: f64,
}

impl View<'_> {
    pub(super) fn by_tactics(&self, card: Activation, here: Hex) -> Option<Order> {
        let man = card.man;
        let enemies = self.positions(self[man].side.opponent()).into_iter();
        let enemies: Vec<Enemy> =
            enemies.map(|(id, hex)| Enemy { id, hex, menace: self.menace(id) }).collect();
        let attack_from =
            |hex| self.may_attack(card).then(|| self.best_attack(man, hex, &enemies))?;
        let attack_now = attack_from(here);
        if !self.may_move(card) {
            return attack_now.map(|attack| self.attack_order(man, attack));
        }

        let goal = self.goal(man, here);
        // A spent man leaves the running to fitter ones, and looks to his own life.
        let hangs_back = self.rating(man) <= SPENT
            && !self.has(man, CARRYING)
            && self.standing(self[man].side).iter().any(|&other| self.rating(other) > SPENT);
        let (zeal, fear) = if hangs_back { (0.3, 2.0) } else { (1.0, 1.0) };
        let worth_now = attack_now.map_or(0.0, |attack| attack.worth);
        let weigh = |hex: Hex, pace: Option<Pace>| {
            let attack = attack_from(hex).map_or(0.0, |attack| attack.worth);
            let danger = fear * self.danger(man, hex, pace == Some(Pace::Cautious), &enemies);
            let effort = match pace {
                Some(Pace::Fast) => cost(self.numbers.moves.fatigue.into(), self.rating(man)),
                Some(_) if self.map().gives_cover(hex) => BOTHER,
                Some(_) => 2.0 * BOTHER,
                None => 0.0,
            };
            let ground = zeal * goal.worth(hex);
            Stand {
                hex,
                attack,
                danger,
                ground,
                total: attack.max(worth_now) + ground - danger - effort,
            }
        };
        let staying = weigh(here, None);
        let moves = self.destinations(man).into_iter().map(|(hex, pace)| weigh(hex, Some(pace)));
        let best = moves
            .filter(|stand| stand.total > staying.total)
            .max_by(|a, b| a.total.total_cmp(&b.total));

        // He attacks before he moves, unless the move gives him a better attack.
        let Some(best) = best.filter(|best| attack_now.is_none() || best.attack > worth_now) else {
            return attack_now.map(|attack| self.attack_order(man, attack));
        };
        let gains = [
            (best.ground - staying.ground, goal.reason),
            (best.attack - staying.attack, "to get a shot"),
            (staying.danger - best.danger, "to take cover"),
        ];
        let (_, reason) = gains.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Action::Move.by(&[man], Target::Ground(best.hex.centre())).because(reason))
    }

    fn best_attack(&self, man: FigureId, from: Hex, enemies: &[Enemy]) -> Option<Attack> {
        let mut best: Option<Attack> = None;
        for enemy in enemies {
            let Some(sighting) = self.sighting_between(self.arms(man), from, enemy.hex) else {
                continue;
            };
            let shot_with = |arms| {
                let shot = self
                    .shot(man, enemy.id, arms, sighting)
                    .filter(|_| self.can_harm(arms, enemy.id));
                shot.map(|shot| self.worth_of_a_shot(shot) * enemy.menace)
            };
            let can_fight = from.range(enemy.hex) == 1
                && self.vehicle(man).or(self.vehicle(enemy.id)).is_none();
            let fight =
                || self.risk_in_a_fight(enemy.id) * enemy.menace - self.risk_in_a_fight(man);
            let grenade = shot_with(Arms::GRENADE).filter(|_| self.has_grenade(man));
            let attacks = [
                (Action::Fire, shot_with(self.arms(man))),
                (Action::Grenade, grenade.map(|worth| worth - A_GRENADE)),
                (Action::HandToHand, can_fight.then(fight)),
            ];
            for (action, worth) in attacks {
                if let Some(worth) =
                    worth.filter(|&worth| worth > best.map_or(0.0, |best| best.worth))
                {
                    best = Some(Attack { action, enemy: enemy.id, worth });
                }
            }
        }
        best
    }

    /// What a man can expect to lose in a hex before his next card.
    fn danger(&self, man: FigureId, hex: Hex, is_cautious: bool, enemies: &[Enemy]) -> f64 {
        let (has_cover, rating) = (is_cautious || self.map().gives_cover(hex), self.rating(man));
        let threats = enemies.iter().filter(|enemy| self.can_harm(self.arms(enemy.id), man));
        let watchers = threats
            .filter(|enemy| self.sighting_between(self.arms(enemy.id), enemy.hex, hex).is_some());
        watchers.map(|enemy| self.harm(self.arms(enemy.id), has_cover, rating)).sum::<f64>()
            * SHARE_OF_FIRE
    }

    fn attack_order(&self, man: FigureId, Attack { action, enemy, .. }: Attack) -> Order {
        let is_on_the_objective =
            self.mission().objective().is_some() && self.hex_of(enemy) == Some(self.post());
        let is_weakest = matches!(self.first_target(man), Ok(Some(weakest)) if weakest == enemy);
        let reason = if self.has(enemy, CARRYING) {
            "to free the prisoner"
        } else if is_on_the_objective {
            "to clear the objective"
        } else if is_weakest {
            "the weakest in sight"
        } else {
            "the best target"
        };
        action.by(&[man], Target::Figure(enemy)).because(reason)
    }
}
