//! The order that a course begins with, and a true reason for it.

use super::courses::{Course, Courses};
use super::field::Field;
use super::fighter::punch_of;
use crate::games::kokoda::bot::goals::Errand;
use crate::games::kokoda::bot::tactics::why_attack;
use crate::games::kokoda::orders::action::Action;
use crate::games::kokoda::prelude::*;
use crate::games::kokoda::rules::combat_effectiveness::is_spent;
use crate::games::kokoda::rules::command_and_control::may_attack;
use crate::games::kokoda::rules::who_is_where::{hex_map, is_attacker};

impl Courses<'_> {
    pub fn order(&self, course: Course) -> Order {
        let man = &self.field.man;
        match course.attack {
            Some(attack) if course.attacks_first => {
                attack.by(man.id).because(self.why_this_target(attack.enemy))
            }
            _ if course.hex == man.hex => {
                Action::Done.by(&[man.id], Target::None).because(self.why_stay())
            }
            _ => Action::Move
                .by(&[man.id], Target::Ground(course.hex.centre()))
                .because(self.why_move(course)),
        }
    }

    fn why_this_target(&self, enemy: FigureId) -> &'static str {
        let Field { view, man, enemies, .. } = self.field;
        why_attack(view, man.id, enemy).unwrap_or_else(|| {
            match enemies.iter().find(|it| it.id == enemy) {
                _ if is_spent(view, enemy) => "to finish him",
                Some(it) if !it.has_cover => "who has no cover",
                Some(it) if punch_of(view, it.arms) > punch_of(view, RIFLE) => {
                    "to silence a heavier weapon"
                }
                _ => "to wear him down",
            }
        })
    }

    fn why_stay(&self) -> &'static str {
        let Field { view, card, man, .. } = self.field;
        let has_a_shot =
            may_attack(view, *card) && self.targets.attacks_from(man.hex).next().is_some();
        match self.lie.goal.errand {
            _ if has_a_shot => "since firing would cost him his cover",
            Errand::Assault | Errand::Hold if self.lie.goal.distance(man.hex) == 0 => {
                "to stay on the objective"
            }
            _ if card.moved => "with no shot worth taking",
            _ if self.watchers_of(man.hex) == 0 => "to stay out of sight",
            _ => "with nowhere better to be",
        }
    }

    /// The greatest of its gains over staying put, among those that can be put into words.
    fn why_move(&self, course: Course) -> &'static str {
        let (Field { view, doctrine, .. }, lie, staying) =
            (self.field, &self.lie, self.doing_nothing());
        let (here, there, map) = (staying.hex, course.hex, hex_map(self.field.view));
        let now = self.targets.attacks_from(here).next();
        let shot = course.attack.map_or(0.0, |it| it.worth - now.map_or(0.0, |now| now.worth));
        let safety = match [here, there].map(|hex| self.watchers_of(hex)) {
            [before, 0] if before > 0 => "to get out of sight",
            _ if map.gives_cover(there) && !map.gives_cover(here) => "to take cover",
            [before, after] if after < before => "to face fewer guns",
            _ => "to lower the risk to the squad",
        };
        let mission = match lie.goal.errand {
            _ if lie.is_over_the_fallen(there) && !is_attacker(view, self.field.man.id) => {
                Some("to stand over a fallen comrade")
            }
            Errand::Picket => Some("to fall back and play for time"),
            errand => (lie.goal.distance(there) < lie.goal.distance(here)).then(|| errand.reason()),
        };
        let gains = [
            (shot, Some(if now.is_some() { "to get a better shot" } else { "to get a shot" })),
            (staying.danger - course.danger, Some(safety)),
            (course.mission - staying.mission, mission),
            (
                doctrine.cohesion * (lie.straggle(here) - lie.straggle(there)),
                Some("to keep with the squad"),
            ),
            (
                self.targets.promise_of(there) - self.targets.promise_of(here),
                Some("to line up his next shot"),
            ),
        ];
        let gains =
            gains.into_iter().filter_map(|(gain, why)| Some((gain, why.filter(|_| gain > 0.0)?)));
        gains
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or("to take up a better position", |(_, why)| why)
    }

    fn watchers_of(&self, hex: Hex) -> usize {
        self.field.enemies.iter().filter(|enemy| self.field.sees(enemy, hex)).count()
    }
}
