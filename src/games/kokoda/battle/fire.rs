//! Shooting: turn the weapon's cards, and hit on a picture card, or a red one against cover.

use std::fmt;

use super::Sighting;
use crate::games::kokoda::arms::Arms;
use crate::games::kokoda::pieces::{CAUTIOUS, GRENADES_THROWN};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

/// A shot that has been checked.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub firer: FigureId,
    pub target: FigureId,
    pub arms: Arms,
    pub is_at_cover: bool,
}

impl Shot {
    pub fn kind(self) -> AttackKind {
        if self.arms == Arms::GRENADE { AttackKind::Grenade } else { AttackKind::Shot }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Miss,
    Hit,
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Hit { "a hit" } else { "a miss" })
    }
}

impl Outcome for Aim {}

/// Several picture cards are still one hit.
fn results() -> Bands<Aim> {
    Bands::new(&[(0, Aim::Miss)], Aim::Hit)
}

fn hand(cards: u8, is_at_cover: bool) -> Die {
    Die::Hand {
        cards,
        counting: if is_at_cover { Counting::RedPictures } else { Counting::Pictures },
    }
}

pub fn chance_to_hit(cards: u8, is_at_cover: bool) -> Chance {
    Roll::on(&results(), hand(cards, is_at_cover), Entry::default()).odds().of(Aim::Hit)
}

impl View<'_> {
    pub fn check_shot(&self, firer: FigureId, target: FigureId, arms: Arms) -> Step<Shot> {
        if arms == Arms::GRENADE && !self.has_grenade(firer) {
            return refuse(format!("{} has no grenade", self.name(firer)));
        }
        if !self.can_harm(arms, target) {
            return refuse("small arms do nothing to a tank that is closed up");
        }
        let sighting = self.sighting(firer, target)?;
        match self.shot(firer, target, arms, sighting) {
            Some(shot) => Ok(shot),
            None => refuse(self.out_of_range(arms, sighting.is_close)),
        }
    }

    /// The shot that a sighting allows, if the range suits the weapon.
    pub fn shot(
        &self,
        firer: FigureId,
        target: FigureId,
        arms: Arms,
        seen: Sighting,
    ) -> Option<Shot> {
        let is_in_range = if seen.is_close {
            self.numbers.weapon(arms).reaches(1)
        } else {
            arms != Arms::GRENADE
        };
        let has_cover = seen.is_sheltered || self.has(target, CAUTIOUS);
        let is_at_cover =
            has_cover && (self.numbers.weapon(arms).is_small_arm || self.vehicle(target).is_none());
        is_in_range.then_some(Shot { firer, target, arms, is_at_cover })
    }

    /// Whether a shot is at a vehicle itself, and not at a man or an exposed crew.
    pub fn is_at_a_vehicle(&self, shot: Shot) -> bool {
        !self.numbers.weapon(shot.arms).is_small_arm && self.vehicle(shot.target).is_some()
    }

    pub fn chance_of(&self, shot: Shot) -> Chance {
        chance_to_hit(self.numbers.weapon(shot.arms).cards, shot.is_at_cover)
    }

    /// The chance that a shot at a man leaves him at zero.
    pub fn chance_to_fell(&self, shot: Shot) -> Chance {
        let (hit, rating) = (self.chance_of(shot), self.rating(shot.target));
        let fright = self.numbers.weapon(shot.arms).fright;
        let wounds = Die::Average.ways().into_iter();
        let losses = wounds.flat_map(|(wound, ways)| {
            [(wound, hit.ways * ways), (fright, (hit.out_of - hit.ways) * ways)]
        });
        losses.collect::<Odds<u8>>().that(|&loss| i16::from(loss) >= rating)
    }
}

impl Play<'_, '_> {
    pub fn fire(&mut self, shot: Shot, reason: &str) -> Step<()> {
        let Shot { firer, target, arms, is_at_cover } = shot;
        let view = self.view();
        let attacks = if arms == Arms::GRENADE { "throws a grenade" } else { "fires" };
        let aside = if reason.is_empty() { String::new() } else { format!(", {reason}") };
        let does = format!("{attacks} at {}{aside}", view.name(target));
        let entry = Entry {
            clash: Some(Clash { kind: ClashKind::Shot, attacker: firer, target }),
            weight: Weight::Notable,
            ..self.entry(firer, &does, Rule::Shooting)
        };
        let (side, is_at_a_vehicle) = (view[firer].side, view.is_at_a_vehicle(shot));

        self.referee.face(firer, target);
        if arms == Arms::GRENADE {
            self.referee.add(firer, GRENADES_THROWN, 1);
        }
        if is_at_a_vehicle {
            return self.fire_at_a_vehicle(shot, entry);
        }

        let weapon = self.numbers.weapon(arms);
        let results = results();
        let roll = Roll::on(&results, hand(weapon.cards, is_at_cover), entry).high_favours(side);
        let aim = self.referee.roll(roll)?;
        let harm = if weapon.fright > 0 { Harm::Shaken } else { Harm::None };
        self.referee.attack(shot.kind(), firer, target, harm);
        let ground = if is_at_cover { "in cover" } else { "in the open" };
        self.referee.amend(|entry| entry.working = format!("{}, target {ground}", weapon.name));
        match aim {
            Aim::Hit => self.wound(target, firer, 1),
            Aim::Miss => self.wear_down(target, firer, weapon.fright.into(), "a miss, "),
        }
    }
}
