//! Firing, and what it does to the man fired at.

use super::SQUAD;
use super::numbers::Numbers;
use super::page::Rule;
use super::play::Play;
use super::refusals::Refused;
use super::results::Hit;
use super::state::Speed;
use super::view::View;
use crate::referee::{Modifiers, Roll, Step, refuse, unless_refused};
use crate::table::{
    Clash, ClashKind, Counter, Die, Entry, Fact, FigureId, Length, Marker, Units, Weight,
};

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
        if !self.sees(firer, target)? {
            return refuse(match self.blocker(firer, target) {
                Some(piece) => Refused::Blocked(self.name(piece)),
                None => Refused::OutOfSight(self.name(firer)),
            });
        }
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
        Ok(Modifiers::default()
            .with(&weapon.name, weapon.factor)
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
            .when(self.has(firer, Marker::Suppressed), "Firer suppressed", fire.suppressed))
    }

    /// One question settles the range against every limit that matters to a shot.
    fn range_test(&self, shot: Shot) -> Step<impl Fn(Length) -> bool + use<>> {
        let fire = &self.numbers.fire;
        let mut limits = vec![fire.medium_beyond, fire.long_beyond];
        limits.extend(self.weapon(shot.firer).range);
        limits.sort();
        limits.dedup();
        limits.truncate(self.limits_exceeded(shot.firer, shot.target, &limits)?);
        Ok(move |limit| limits.contains(&limit))
    }
}

impl Numbers {
    pub fn shot(&self, factors: Modifiers, entry: Entry) -> Roll<'_, Hit> {
        Roll::on(&self.fire.results, Die::D10, entry).needing(factors)
    }
}

impl Play<'_, '_> {
    /// Fires if he can, and logs why not if he cannot.
    pub fn fire(&mut self, shot: Shot) -> Step<()> {
        self.shoot(shot, "fires at")
    }

    /// A shot, and one in reply if the target is still able.
    pub fn exchange_fire(&mut self, shot: Shot) -> Step<()> {
        self.fire(shot)?;
        let view = self.view();
        let excuse = match () {
            () if view[shot.target].removed => return Ok(()),
            () if !view.is_able(shot.target) => "cannot fire back: he is neutralized",
            () if view.has(shot.target, Marker::Guarding) => "cannot fire back: he is on guard",
            () if view.has(shot.target, Marker::Fighting) => "cannot fire back: he is fighting",
            () => return self.shoot(Shot::new(shot.target, shot.firer), "fires back at"),
        };
        self.announce(shot.target, excuse, Rule::Fire);
        Ok(())
    }

    fn shoot(&mut self, shot: Shot, verb: &str) -> Step<()> {
        let Shot { firer, target, .. } = shot;
        self.contact();
        let (side, target_name) = (self.view()[firer].side, self.view().name(target));
        let factors = match unless_refused(self.view().fire_factors(shot))? {
            Ok(factors) => factors,
            Err(refusal) => {
                let entry = self.entry(firer, &format!("has no shot at {target_name}"), Rule::Fire);
                self.referee.note(entry.result(refusal.to_string()).weight(Weight::Notable));
                return Ok(());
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
            return Ok(());
        }
        let hit = self.referee.roll(roll)?;
        self.suffer(target, hit);
        Ok(())
    }

    fn suffer(&mut self, figure: FigureId, hit: Hit) {
        match hit {
            Hit::Miss => {}
            Hit::OutOfAction => self.knock_out(figure),
            Hit::Neutralized => self.pin(figure, Marker::Neutralized),
            Hit::Suppressed if !self.view().is_pinned(figure) => {
                self.pin(figure, Marker::Suppressed)
            }
            Hit::Suppressed => {
                self.referee
                    .amend(|entry| entry.result = "suppressed again, so neutralized".into());
                self.pin(figure, Marker::Neutralized);
            }
        }
    }

    /// It lasts for the rest of this turn and all of the next.
    fn pin(&mut self, figure: FigureId, marker: Marker) {
        self.referee.unmark(figure, Marker::Suppressed);
        self.referee.mark(figure, marker);
        self.referee.set_count(figure, Counter::Recovery, 2);
    }

    /// At the end of a turn, a man whose time is up gets one step better.
    pub fn recover(&mut self, figure: FigureId) {
        let view = self.view();
        if !view.is_pinned(figure) {
            return;
        }
        if view.count(figure, Counter::Recovery) > 1 {
            self.referee.add_to_count(figure, Counter::Recovery, -1);
            return;
        }
        let news = if view.has(figure, Marker::Neutralized) {
            self.referee.unmark(figure, Marker::Neutralized);
            self.referee.mark(figure, Marker::Suppressed);
            "is now only suppressed"
        } else {
            self.referee.unmark(figure, Marker::Suppressed);
            self.referee.set_count(figure, Counter::Recovery, 0);
            "is no longer suppressed"
        };
        self.referee.note(self.entry(figure, news, Rule::Fire));
    }

    pub fn knock_out(&mut self, figure: FigureId) {
        self.referee.record(Fact::Removed(figure));
        self.state.custody.retain(|custody| custody.guard != figure);
        self.state.fugitives.retain(|fugitive| fugitive.enemy != figure);
        self.state.fights.retain(|fight| fight.attacker != figure && fight.defender != figure);
        self.mark_the_fighters();
    }
}
