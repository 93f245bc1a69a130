//! Firing: the score needed, and the shot.

use super::numbers::Numbers;
use super::pieces::{ENEMY, FIGHTING, GUARDING, LOADING, NEUTRALIZED, SQUAD, SUPPRESSED};
use super::play::Play;
use super::refusals::Refused;
use super::results::Hit;
use super::rules::Rule;
use super::state::Speed;
use super::view::View;
use crate::rulebook::prelude::*;

/// One man firing at another. A table may say how the target is to be classed.
#[derive(Clone, Copy)]
pub struct Shot {
    pub firer: FigureId,
    pub target: FigureId,
    target_speed: Option<Speed>,
    target_has_cover: bool,
}

impl Shot {
    pub fn new(firer: FigureId, target: FigureId) -> Self {
        Self { firer, target, target_speed: None, target_has_cover: false }
    }

    /// The plain shot that goes the other way.
    pub fn returned(self) -> Self {
        Self::new(self.target, self.firer)
    }

    pub fn target_moving(self, speed: Speed) -> Self {
        Self { target_speed: Some(speed), ..self }
    }

    pub fn target_in_cover(self) -> Self {
        Self { target_has_cover: true, ..self }
    }
}

impl View<'_> {
    /// The factors that add up to the score needed, or why the shot cannot be taken.
    pub fn fire_factors(&self, shot: Shot) -> Step<Modifiers> {
        let Shot { firer, target, .. } = shot;
        let (fire, weapon) = (&self.numbers.fire, self.weapon(firer));
        self.check_free_to_fire(shot)?;
        self.check_sight(firer, target)?;
        let is_beyond = self.range_test(shot)?;
        if let Some(range) = weapon.range.filter(|&range| is_beyond(range)) {
            return refuse(Refused::OutOfRange(self.name(firer), self.units().label(range)));
        }

        let has_cover = shot.target_has_cover || self.is_in_cover(target, firer)?;
        let is_at_window =
            self.building_of(target).is_some() && !self.share_a_building(firer, target);
        let target_speed = shot.target_speed.unwrap_or(self.speed(target));
        let (is_medium, is_long) = (is_beyond(fire.medium_beyond), is_beyond(fire.long_beyond));
        let over = |limit: Length| format!("Over {}", Units::Centimetres.label(limit));
        Ok(Modifiers::from_base(&weapon.name, weapon.factor)
            .when(
                has_cover,
                if is_at_window { "Target at a window" } else { "Target in cover" },
                fire.cover,
            )
            .when(self.speed(firer) == Speed::Cautious, "Moving cautiously", fire.firer_cautious)
            .when(self.speed(firer) == Speed::Normal, "Moving normally", fire.firer_normal)
            .when(target_speed == Speed::Cautious, "Target moving cautiously", fire.target_cautious)
            .when(target_speed == Speed::Normal, "Target moving normally", fire.target_normal)
            .when(is_medium && !is_long, over(fire.medium_beyond), fire.medium_range)
            .when(is_long, over(fire.long_beyond), fire.long_range)
            .when(self.has(firer, SUPPRESSED), "Firer suppressed", fire.suppressed))
    }

    /// What holds back either side's fire, wherever the two men stand.
    fn check_free_to_fire(&self, Shot { firer, target, .. }: Shot) -> Step<()> {
        self.check_lacks(firer, NEUTRALIZED, Refused::Neutralized)?;
        self.check_lacks(firer, GUARDING, Refused::Guarding)?;
        self.check_lacks(firer, FIGHTING, Refused::Fighting)?;
        self.check_lacks(firer, LOADING, Refused::Loading)?;
        self.check_lacks(target, LOADING, Refused::Loading)?;
        self.check_lacks(target, FIGHTING, Refused::Fighting)?;
        let Some(building) = self.building_of(target) else { return Ok(()) };
        match self[firer].side {
            _ if self.share_a_building(firer, target) => Ok(()),
            SQUAD if self.holds_friends(building) => {
                refuse(Refused::FriendsInside(self.name(building)))
            }
            ENEMY if !self.enemies_in(building).is_empty() => {
                refuse(Refused::ComradeInside(self.name(building)))
            }
            _ => Ok(()),
        }
    }

    pub fn check_sight(&self, man: FigureId, other: FigureId) -> Step<()> {
        if self.sees(man, other)? {
            return Ok(());
        }
        refuse(match self.blocker(man, other) {
            Some(piece) => Refused::Blocked(self.name(piece)),
            None => Refused::OutOfSight(self.name(man)),
        })
    }

    /// One question settles the range against every limit that matters to a shot.
    fn range_test(&self, shot: Shot) -> Step<impl Fn(Length) -> bool + use<>> {
        let fire = &self.numbers.fire;
        let mut limits = vec![fire.medium_beyond, fire.long_beyond];
        limits.extend(self.weapon(shot.firer).range);
        limits.arrange();
        limits.dedup();
        limits.truncate(self.limits_exceeded(shot.firer, shot.target, &limits)?);
        Ok(move |limit| limits.contains(&limit))
    }
}

impl Numbers {
    pub fn shot(&self, factors: Modifiers, entry: Entry) -> Roll<'_, Hit> {
        Roll::on(&self.fire.results, self.die, entry).needing(factors)
    }
}

impl Play<'_, '_> {
    /// Fires if he can, and logs why not if he cannot.
    pub fn fire(&mut self, shot: Shot) -> Step<()> {
        self.shoot(shot, "fires at").map(drop)
    }

    /// A shot, and one in reply if it is fired and its target is still standing.
    pub fn exchange_fire(&mut self, shot: Shot) -> Step<()> {
        if self.shoot(shot, "fires at")? && !self.view()[shot.target].removed {
            self.shoot(shot.returned(), "fires back at")?;
        }
        Ok(())
    }

    /// Says whether he fired.
    fn shoot(&mut self, shot: Shot, verb: &str) -> Step<bool> {
        let Shot { firer, target, .. } = shot;
        self.contact();
        let (side, target_name) = (self.view()[firer].side, self.view().name(target));
        let factors = match unless_refused(self.view().fire_factors(shot))? {
            Ok(factors) => factors,
            Err(refusal) => {
                let entry = self.entry(firer, &format!("has no shot at {target_name}"), Rule::Fire);
                self.referee.note(entry.result(refusal.to_string()).weight(Weight::Notable));
                return Ok(false);
            }
        };
        self.referee.face(firer, target);
        self.state.turn.under_fire.push(target);
        self.state.turn.engaged.extend((side == SQUAD).then_some(firer));

        let entry = Entry {
            clash: Some(Clash { kind: ClashKind::Shot, attacker: firer, target }),
            ..self.entry(firer, &format!("{verb} {target_name}"), Rule::Fire)
        };
        let roll = self.numbers.shot(factors, entry).high_favours(side);
        if roll.odds().of(Hit::Miss).is_certain() {
            self.referee.note(Entry {
                modifiers: roll.modifiers.list(),
                working: format!("Needs {}", roll.modifiers.sum()),
                ..roll.entry.result("no roll could matter").weight(Weight::Notable)
            });
            self.referee.attack(AttackKind::Shot, firer, target, Harm::None);
        } else {
            let hit = self.referee.roll(roll)?;
            self.referee.attack(AttackKind::Shot, firer, target, hit.harm());
            self.suffer(target, hit);
        }
        Ok(true)
    }
}
