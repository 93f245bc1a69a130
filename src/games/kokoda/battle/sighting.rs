//! What one man can see of another. Each question takes a single tap at a real table.

use crate::games::kokoda::arms::{Arms, Vehicle};
use crate::games::kokoda::numbers::Weapon;
use crate::games::kokoda::pieces::{CARRYING, EXPOSED};
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

/// A target that is in sight, and within reach of the firer's weapon or a grenade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// Whether his hex covers him.
    pub is_sheltered: bool,
    /// Whether he is within a grenade's throw.
    pub is_close: bool,
}

const ANSWERS: [Option<Sighting>; 5] = [
    Some(Sighting { is_sheltered: false, is_close: false }),
    Some(Sighting { is_sheltered: true, is_close: false }),
    Some(Sighting { is_sheltered: false, is_close: true }),
    Some(Sighting { is_sheltered: true, is_close: true }),
    None,
];

impl View<'_> {
    /// What a figure with these arms would see from one hex of a man in another.
    pub fn sighting_between(&self, arms: Arms, from: Hex, to: Hex) -> Option<Sighting> {
        let range = from.range(to);
        let is_close = range <= self.numbers.grenade_range();
        let is_in_reach = is_close || self.numbers.weapon(arms).reaches(range);
        (is_in_reach && self.map().sees(from, to))
            .then(|| Sighting { is_sheltered: self.map().gives_cover(to), is_close })
    }

    fn measured_sighting(&self, man: FigureId, target: FigureId) -> Option<Sighting> {
        self.sighting_between(self.arms(man), self.hex_of(man)?, self.hex_of(target)?)
    }

    pub fn sighting(&self, man: FigureId, target: FigureId) -> Step<Sighting> {
        let measure = || {
            let found = self.measured_sighting(man, target);
            ANSWERS.iter().position(|answer| *answer == found).unwrap_or_default()
        };
        let wording = || {
            let close = format!("within {} hexes", self.numbers.grenade_range());
            let choices = vec![
                "In the open".into(),
                "In jungle or a hut".into(),
                format!("In the open, {close}"),
                format!("In jungle or a hut, {close}"),
                format!("Out of sight{}", self.range_in_words(man)),
            ];
            (format!("How does {} see {}?", self.name(man), self.name(target)), choices)
        };
        match ANSWERS[self.which_one("sighting", &[man, target], measure, wording)?] {
            Some(sighting) => Ok(sighting),
            None => refuse(self.why_no_shot(man, target)),
        }
    }

    fn range_in_words(&self, man: FigureId) -> String {
        let weapon = self.numbers.weapon(self.arms(man));
        match (weapon.least_range, weapon.range) {
            (_, most @ ..Weapon::ANYWHERE) => format!(", or over {most} hexes away"),
            (least @ 2.., _) => format!(", or under {least} hexes away"),
            _ => String::new(),
        }
    }

    fn why_no_shot(&self, man: FigureId, target: FigureId) -> String {
        let Some((from, to)) = self.hex_of(man).zip(self.hex_of(target)) else {
            return format!("{} has no shot at {}", self.name(man), self.name(target));
        };
        match self.map().blocker(from, to) {
            Some(hex) if self.map().get(hex) == Some(HexKind::Hut) => "a hut blocks sight".into(),
            Some(_) => "the jungle blocks sight".into(),
            None => self.out_of_range(
                self.arms(man),
                from.range(to) < self.numbers.weapon(self.arms(man)).least_range,
            ),
        }
    }

    pub fn out_of_range(&self, arms: Arms, is_too_near: bool) -> String {
        let weapon = self.numbers.weapon(arms);
        if is_too_near {
            format!("too near: the least range is {} hexes", weapon.least_range)
        } else {
            format!("out of range: the limit is {} hexes", weapon.range)
        }
    }

    /// Small arms reach only a crew that is exposed.
    pub fn can_harm(&self, arms: Arms, target: FigureId) -> bool {
        let is_closed_up =
            self.vehicle(target) == Some(Vehicle::Armour) && !self.has(target, EXPOSED);
        !(self.numbers.weapon(arms).is_small_arm && is_closed_up)
    }

    /// The enemies that a man has any means to harm: an escort first, and then the weakest.
    pub fn targets(&self, man: FigureId) -> Vec<FigureId> {
        let mut enemies = self.enemies_of(man);
        enemies.retain(|&enemy| self.can_harm(self.arms(man), enemy) || self.has_grenade(man));
        enemies.arrange_by_key(|&enemy| (!self.has(enemy, CARRYING), self.rating(enemy)));
        enemies
    }

    /// The first of his targets that a man could attack from where he stands.
    pub fn first_target(&self, man: FigureId) -> Step<Option<FigureId>> {
        self.first_among(man, &self.targets(man))
    }

    pub fn first_among(&self, man: FigureId, enemies: &[FigureId]) -> Step<Option<FigureId>> {
        if enemies.is_empty() {
            return Ok(None);
        }
        let measure = || {
            let first = enemies.iter().position(|&enemy| self.could_attack(man, enemy));
            first.unwrap_or(enemies.len())
        };
        let wording = || {
            let names =
                (1..).zip(enemies).map(|(rank, &enemy)| format!("{rank}. {}", self.name(enemy)));
            let title = format!(
                "Going down this list, who is first in {}’s sight and range?",
                self.name(man)
            );
            (title, names.chain(["None of them".into()]).collect())
        };
        let about = [&[man], enemies].concat();
        Ok(enemies.get(self.which_one("target", &about, measure, wording)?).copied())
    }

    /// In any way, as geometry finds it.
    fn could_attack(&self, man: FigureId, enemy: FigureId) -> bool {
        let Some(sighting) = self.measured_sighting(man, enemy) else { return false };
        let can_use =
            |arms| self.can_harm(arms, enemy) && self.shot(man, enemy, arms, sighting).is_some();
        can_use(self.arms(man))
            || self.has_grenade(man) && can_use(Arms::GRENADE)
            || self.vehicle(man).or(self.vehicle(enemy)).is_none()
                && self.hexes_between(man, enemy) == Some(1)
    }

    fn hexes_between(&self, man: FigureId, other: FigureId) -> Option<u8> {
        Some(self.hex_of(man)?.range(self.hex_of(other)?))
    }

    pub fn are_adjacent(&self, man: FigureId, other: FigureId) -> Step<bool> {
        self.whether(
            "adjacent",
            &[man.min(other), man.max(other)],
            || self.hexes_between(man, other) == Some(1),
            || format!("Is {} next to {}?", self.name(man), self.name(other)),
        )
    }
}
