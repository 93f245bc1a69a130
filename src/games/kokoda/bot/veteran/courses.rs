//! Every way to play out a card: where to end it, and whom to attack before or after moving.

use super::doctrine::Temper;
use super::field::Field;
use super::ground::LieOfTheLand;
use super::targets::Targets;
use super::threats::Threats;
use crate::games::kokoda::bot::tactics::WeighedAttack;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::command_and_control::{may_attack, may_move};
use crate::games::kokoda::rules::movement::{destinations, keeps_low};
use crate::games::kokoda::rules::who_is_where::is_attacker;

/// A move must gain this much, or he stays put.
const BOTHER: f64 = 0.02;

#[derive(Clone, Copy)]
pub struct Course {
    pub hex: Hex,
    pub attack: Option<WeighedAttack>,
    pub attacks_first: bool,
    pub danger: f64,
    pub mission: f64,
    /// All else that the hex is worth, less the effort of getting there.
    position: f64,
}

impl Course {
    pub fn worth(&self, temper: Temper) -> f64 {
        let (zeal, fear) = temper.zeal_and_fear();
        self.attack.map_or(0.0, |it| it.worth) + self.position + zeal * self.mission
            - fear * self.danger
    }
}

pub struct Courses<'a> {
    pub field: &'a Field<'a>,
    pub lie: LieOfTheLand<'a>,
    pub targets: Targets<'a>,
    all: Vec<Course>,
}

impl<'a> Courses<'a> {
    pub fn on(field: &'a Field) -> Self {
        let (&Field { view, card, .. }, man) = (field, &field.man);
        let (lie, targets, threats) =
            (LieOfTheLand::of(field), Targets::on(field), Threats::on(field));
        let best_from = |hex| targets.attacks_from(hex).next().filter(|_| may_attack(view, card));
        let (now, fatigue) =
            (best_from(man.hex), man.cost_of_losing(view.numbers.movement.fatigue.into()));
        let moves = if may_move(view, card) { destinations(view, man.id) } else { Vec::new() };
        let moves = moves.into_iter().map(|(hex, speed)| (hex, Some(speed)));

        let mut all = Vec::new();
        for (hex, speed) in [(man.hex, None)].into_iter().chain(moves) {
            let effort = match speed {
                Some(Speed::Fast) => BOTHER + field.doctrine.breath * fatigue,
                Some(_) => BOTHER,
                None => 0.0,
            };
            let is_low =
                if card.moved { view.has(man.id, CAUTIOUS) } else { keeps_low(view, card, speed) };
            let quiet = Course {
                hex,
                attack: None,
                attacks_first: false,
                danger: threats.danger_in(hex, is_low),
                mission: lie.for_the_mission(hex),
                position: lie.for_the_squad(hex) + targets.promise_of(hex) - effort,
            };
            let fills_his_hands = is_attacker(view, man.id) && lie.is_over_the_fallen(hex);
            let is_better = |it: &WeighedAttack| now.is_none_or(|now| it.worth > now.worth);
            let later = best_from(hex).filter(|it| !fills_his_hands && is_better(it));
            all.push(quiet);
            if let attack @ Some(_) = later.or(now) {
                let danger = if is_low { threats.danger_in(hex, false) } else { quiet.danger };
                all.push(Course { attack, attacks_first: later.is_none(), danger, ..quiet });
            }
        }
        Self { field, lie, targets, all }
    }

    pub fn doing_nothing(&self) -> Course {
        self.all[0]
    }

    pub fn best(&self, temper: Temper) -> Course {
        let better = |a: Course, &b: &Course| if b.worth(temper) > a.worth(temper) { b } else { a };
        self.all.iter().fold(self.doing_nothing(), better)
    }

    /// The same course with the next best attack, if it begins with one.
    pub fn with_another_attack(&self, course: Course) -> Option<Course> {
        let attack = self.targets.attacks_from(self.field.man.hex).nth(1)?;
        course.attacks_first.then_some(Course { attack: Some(attack), ..course })
    }
}
