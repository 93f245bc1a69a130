//! Firing: the chance of a hit, and the throws.

use super::dice::{Stakes, Told};
use super::pieces::ACTED;
use super::play::Play;
use super::rules::Rule;
use super::sequence::Phase;
use super::view::View;
use crate::rulebook::prelude::*;

pub const HIT: Stakes =
    Stakes { within: Told("hit", Weight::Routine), over: Told("miss", Weight::Routine) };

#[derive(Clone)]
pub struct Shot {
    pub firer: FigureId,
    pub target: FigureId,
    /// For each throw.
    pub chance: Modifiers,
}

impl View<'_> {
    /// Every shot that a unit could take.
    pub fn shots_for(&self, firer: FigureId) -> Step<Vec<Shot>> {
        let targets = self.targets_of(firer)?;
        if targets.is_empty() {
            return Ok(Vec::new());
        }
        let near = self.within_half_range(firer, &targets)?;
        let covered = self.in_cover(self[firer].side.opponent())?;
        let (fire, profile) = (&self.numbers.fire, self.profile(firer));
        let shot = |target: FigureId| {
            let is_outgunned = !profile.arm.is_tank() && self.arm(target).is_tank();
            let chance = Modifiers::from_base(&profile.name, profile.hit)
                .when(covered.contains(&target), "In cover", fire.cover)
                .when(!near.contains(&target), "Over half range", fire.long_range)
                .when(is_outgunned, "At a tank", fire.infantry_at_tank);
            let short = usize::try_from(i32::from(fire.least) - chance.sum()).unwrap_or_default();
            Shot { firer, target, chance: chance.each(short, "Least chance", 1) }
        };
        Ok(targets.into_iter().map(shot).collect())
    }

    /// A shot from each of these units that has one.
    pub fn check_shots(&self, firers: &[FigureId], target: FigureId) -> Step<Vec<Shot>> {
        self.check_exposed(target)?;
        let mut shots = Vec::new();
        for &firer in firers {
            shots.extend(self.shots_for(firer)?.into_iter().filter(|shot| shot.target == target));
        }
        match *firers {
            _ if !shots.is_empty() => Ok(shots),
            [firer] => refuse(self.why_no_shot(firer, target)),
            _ => refuse(format!("none of them has {} in sight and in range", self.name(target))),
        }
    }

    pub fn check_exposed(&self, target: FigureId) -> Step<()> {
        if self.is_in_contact(target) {
            return refuse(format!("{} is in contact, and cannot be fired at", self.name(target)));
        }
        Ok(())
    }

    pub fn check_fire_at_will(&self, units: &[FigureId]) -> Step<Vec<FigureId>> {
        let mut firers = self.ready_firers()?;
        firers.retain(|firer| units.contains(firer));
        if firers.is_empty() { refuse("nobody has a target") } else { Ok(firers) }
    }

    fn why_no_shot(&self, firer: FigureId, target: FigureId) -> String {
        let (range, limit) = (self.range(firer, target), self.profile(firer).range.length());
        match (range, self.blocker(firer, target)) {
            (Some(range), _) if range > limit => {
                let (range, limit) = (self.ruler().label(range), self.label(limit));
                format!("out of range: {range}, and {} reaches {limit}", self.name(firer))
            }
            (_, Some(piece)) => format!("{} blocks sight", self.name(piece)),
            _ => format!("{} is out of sight or out of range", self.name(target)),
        }
    }
}

impl Play<'_, '_> {
    /// Once the target is destroyed, the rest keep their fire.
    pub fn fire_together(&mut self, shots: &[Shot], reason: &str) -> Step<()> {
        for shot in shots {
            if !self.view()[shot.target].removed {
                self.fire(shot, reason)?;
            }
        }
        Ok(())
    }

    /// Each picks its target in the light of what the last one did.
    pub fn fire_at_will(&mut self, firers: &[FigureId]) -> Step<()> {
        for &firer in firers {
            if self.view().beaten_side().is_none()
                && let Some((shot, reason)) = self.view().best_shot(firer)?
            {
                self.fire(&shot, reason)?;
            }
            self.referee.mark(firer, ACTED);
        }
        Ok(())
    }

    fn fire(&mut self, &Shot { firer, target, ref chance }: &Shot, reason: &str) -> Step<()> {
        if self.state.phase == Phase::ReturnFire {
            self.referee.mark(firer, ACTED);
        }
        let entry = self.entry(firer, &format!("fires at {}", self.name(target)), Rule::Fire);
        let clash = Some(Clash { kind: ClashKind::Shot, attacker: firer, target });
        let entry = Entry { clash, working: capitalised(reason), ..entry };
        self.volley(entry, chance, self.numbers.fire.throws, firer.into(), target)
    }

    /// So many throws at a unit, logged one by one and then as a whole.
    pub fn volley(
        &mut self,
        entry: Entry,
        chance: &Modifiers,
        throws: u8,
        by: Attacker,
        target: FigureId,
    ) -> Step<()> {
        let victim = self.view()[target].side;
        let mut hits = 0;
        for throw in 1..=throws {
            let title = format!("{}, throw {throw}", entry.title);
            let throw = Entry { rule: entry.rule.clone(), ..Entry::new(victim.opponent(), title) };
            hits += u8::from(self.throw(throw, chance.clone(), HIT, victim)?);
        }
        let loss = i16::from(hits) * i16::from(self.numbers.losses.hit);
        let result = match hits {
            0 => "no hits".into(),
            _ => format!("{}, {loss} loss points", counted(hits.into(), "hit", "hits")),
        };
        self.referee.note(entry.result(result).weight(Weight::Notable));
        self.referee.attack(AttackKind::Shot, by, target, self.view().harm_of(target, loss));
        self.suffer(target, loss);
        Ok(())
    }
}
