//! The bot on screen. It weighs every hex in reach: the shot from it, the fire that it would
//! draw, and the ground that it gains.

use super::goals::goal_for;
use super::worth::{cost_of_loss, expected_harm, menace_of, risk_in_a_fight, worth_of_a_shot};
use crate::engine::campaign::standing;
use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::additional_rules::can_harm;
use crate::games::kokoda::rules::combat_effectiveness::{is_spent, rating_of};
use crate::games::kokoda::rules::command_and_control::{may_attack, may_move};
use crate::games::kokoda::rules::hand_to_hand::can_fight;
use crate::games::kokoda::rules::missions::defenders_post;
use crate::games::kokoda::rules::movement::{destinations, keeps_low};
use crate::games::kokoda::rules::shooting::{first_target, shot_at};
use crate::games::kokoda::rules::sight::sighting_if_clear;
use crate::games::kokoda::rules::standing_orders::orders_of;
use crate::games::kokoda::rules::who_is_where::{
    arms_of, figures_in_hexes, has_grenade, hex_map, hex_of,
};

/// The share of an enemy's fire that any one man in his sight can expect.
const SHARE_OF_FIRE: f64 = 0.3;

/// What it is worth to keep a grenade for later.
const A_GRENADE: f64 = 0.5;

/// A move must gain this much, or he stays put.
const BOTHER: f64 = 0.1;

/// What a recruit takes any shot to be worth, and how much more at the next hex.
const ANY_SHOT: f64 = 2.0;
const POINT_BLANK: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Training {
    Regular,
    /// He fires at the nearest enemy, forgets his grenade, and thinks nothing of cover or of running.
    Recruit,
}

struct Enemy {
    id: FigureId,
    hex: Hex,
    arms: WeaponId,
    menace: f64,
    /// What his shot would cost the man whose card is up, in the open and in cover.
    threat: [f64; 2],
}

#[derive(Clone, Copy)]
pub struct WeighedAttack {
    pub action: Action,
    pub enemy: FigureId,
    pub worth: f64,
}

impl WeighedAttack {
    pub fn by(self, man: FigureId) -> Order {
        self.action.by(&[man], Target::Figure(self.enemy))
    }
}

/// A hex to end the card in.
struct WeighedHex {
    hex: Hex,
    /// Of the best attack from it, unless he does better there to hold his fire and keep low.
    attack: Option<f64>,
    danger: f64,
    ground: f64,
    total: f64,
}

pub fn by_tactics(view: &View, card: Activation, here: Hex, training: Training) -> Option<Order> {
    let is_raw = training == Training::Recruit;
    let (man, map, may_attack) = (card.man, hex_map(view), may_attack(view, card));
    let enemies = figures_in_hexes(view, view[man].side.opponent()).into_iter();
    let enemies: Vec<Enemy> = enemies.map(|enemy| size_up(view, man, enemy)).collect();
    // Sight is the same from either end, and costs more to work out than all the rest.
    let seen_from = |hex| Vec::from_iter(enemies.iter().filter(|enemy| map.sees(hex, enemy.hex)));
    let choose = if is_raw { nearest_target } else { best_attack };
    let attack_from = |hex, seen: &[_]| may_attack.then(|| choose(view, man, hex, seen))?;
    let attack_order = |attack: WeighedAttack| {
        let reason =
            if is_raw { Some("the nearest in sight") } else { why_attack(view, man, attack.enemy) };
        attack.by(man).because(reason.unwrap_or("the best target"))
    };
    let seen_now = seen_from(here);
    let attack_now = attack_from(here, &seen_now);
    let worth_now = attack_now.map_or(0.0, |attack| attack.worth);

    // A spent man leaves the running to fitter ones, and looks to his own life.
    let hangs_back = is_spent(view, man)
        && !view.has(man, CARRYING)
        && standing(view, view[man].side).iter().any(|&other| !is_spent(view, other));
    let (zeal, fear) = match training {
        Training::Recruit => (1.0, 0.0),
        Training::Regular if hangs_back => (0.3, 2.0),
        Training::Regular => (1.0, 1.0),
    };
    let danger_in = |hex, is_low, seen: &[_]| fear * danger_in(view, hex, is_low, seen);
    let from_here = || {
        let may_keep_low = orders_of(view, man) != Some(StandingOrder::Hold)
            && if card.moved { view.has(man, CAUTIOUS) } else { keeps_low(view, card, None) };
        let saved = danger_in(here, false, &seen_now) - danger_in(here, may_keep_low, &seen_now);
        Some(match attack_now? {
            attack if attack.worth >= saved => attack_order(attack),
            _ => Action::Done.by(&[man], Target::None).because("under too many guns"),
        })
    };
    if !may_move(view, card) {
        return from_here();
    }

    let goal = goal_for(view, man, here);
    let fatigue = cost_of_loss(view.numbers.movement.fatigue.into(), rating_of(view, man));
    let weigh = |hex: Hex, speed: Option<Speed>| {
        let seen = seen_from(hex);
        let attack = attack_from(hex, &seen).map_or(0.0, |attack| attack.worth);
        let [upright, low] =
            [false, keeps_low(view, card, speed)].map(|it| danger_in(hex, it, &seen));
        let (attack, danger, fighting) = match attack.max(worth_now) {
            best if best >= upright - low => (Some(attack), upright, best),
            _ => (None, low, 0.0),
        };
        let effort = match speed {
            Some(_) if is_raw => BOTHER,
            Some(Speed::Fast) => fatigue,
            Some(_) if map.gives_cover(hex) => BOTHER,
            Some(_) => 2.0 * BOTHER,
            None => 0.0,
        };
        let ground = zeal * goal.worth(hex);
        WeighedHex { hex, attack, danger, ground, total: fighting + ground - danger - effort }
    };
    let staying = weigh(here, None);
    let moves = destinations(view, man).into_iter().map(|(hex, speed)| weigh(hex, Some(speed)));
    let better = moves.filter(|hex| hex.total > staying.total);
    let Some(best) = better.max_by(|a, b| a.total.total_cmp(&b.total)) else { return from_here() };

    // He attacks before he moves, unless the move gives him a better attack or he means to keep low.
    if let Some(attack) = attack_now.filter(|now| best.attack.is_some_and(|it| it <= now.worth)) {
        return Some(attack_order(attack));
    }
    let gains = [
        (best.ground - staying.ground, goal.errand.reason()),
        (best.attack.unwrap_or_default() - worth_now, "to get a shot"),
        (staying.danger - best.danger, "to take cover"),
    ];
    let (_, reason) = gains.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(Action::Move.by(&[man], Target::Ground(best.hex.centre())).because(reason))
}

fn size_up(view: &View, man: FigureId, (id, hex): (FigureId, Hex)) -> Enemy {
    let (arms, rating) = (arms_of(view, id), rating_of(view, man));
    let harm = |has_cover| expected_harm(view, arms, has_cover, rating);
    let threat = if can_harm(view, arms, man) { [false, true].map(harm) } else { [0.0; 2] };
    Enemy { id, hex, arms, menace: menace_of(view, id), threat }
}

fn best_attack(view: &View, man: FigureId, from: Hex, seen: &[&Enemy]) -> Option<WeighedAttack> {
    let mut best: Option<WeighedAttack> = None;
    for &&Enemy { id: enemy, hex, menace, .. } in seen {
        let arms = arms_of(view, man);
        let Some(sighting) = sighting_if_clear(view, arms, from, hex) else { continue };
        let worth_of = |shot| worth_of_a_shot(view, shot) * menace;
        let shot_with = |arms| shot_at(view, man, enemy, arms, sighting).map(worth_of);
        let grenade = shot_with(GRENADE).filter(|_| has_grenade(view, man));
        let is_in_reach = from.range(hex) == 1 && can_fight(view, man, enemy);
        let fight = || risk_in_a_fight(view, enemy) * menace - risk_in_a_fight(view, man);
        for (action, worth) in [
            (Action::Fire, shot_with(arms)),
            (Action::Grenade, grenade.map(|worth| worth - A_GRENADE)),
            (Action::HandToHand, is_in_reach.then(fight)),
        ] {
            let worth = worth.unwrap_or_default();
            if worth > best.map_or(0.0, |best| best.worth) {
                best = Some(WeighedAttack { action, enemy, worth });
            }
        }
    }
    best
}

fn nearest_target(view: &View, man: FigureId, from: Hex, seen: &[&Enemy]) -> Option<WeighedAttack> {
    let arms = arms_of(view, man);
    let shot = |enemy: &Enemy| {
        shot_at(view, man, enemy.id, arms, sighting_if_clear(view, arms, from, enemy.hex)?)
    };
    let enemy = seen.iter().filter(|it| shot(it).is_some()).min_by_key(|it| from.range(it.hex))?;
    let worth = ANY_SHOT + POINT_BLANK / f64::from(from.range(enemy.hex).max(1));
    Some(WeighedAttack { action: Action::Fire, enemy: enemy.id, worth })
}

/// What a man can expect to lose in a hex before his next card.
fn danger_in(view: &View, hex: Hex, is_low: bool, seen: &[&Enemy]) -> f64 {
    let has_cover = is_low || hex_map(view).gives_cover(hex);
    let in_range = seen.iter().filter(|it| sighting_if_clear(view, it.arms, it.hex, hex).is_some());
    in_range.map(|enemy| enemy.threat[usize::from(has_cover)]).sum::<f64>() * SHARE_OF_FIRE
}

/// What marks an enemy out, if anything does.
pub fn why_attack(view: &View, man: FigureId, enemy: FigureId) -> Option<&'static str> {
    let objective = view.state.objective().map(|_| defenders_post(view));
    if view.has(enemy, CARRYING) {
        Some("to free the prisoner")
    } else if objective.is_some() && hex_of(view, enemy) == objective {
        Some("to clear the objective")
    } else {
        (first_target(view, man).ok() == Some(Some(enemy))).then_some("the weakest in sight")
    }
}
