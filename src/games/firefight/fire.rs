//! Firing: the dice for effect, the spray, and the man caught on the move.

use super::formation::Leg;
use super::pieces::{AIMING, FIRED, SHOT_AT, SHOWED, UNDER_FIRE, VOLUME};
use super::play::Play;
use super::rules::Rule;
use super::sighting::{Band, Mark};
use super::state::Phase;
use super::targets::{Burst, Shot, TELLING_VOLUME, Volley};
use super::view::{View, inches, only};
use super::wounds::Attack;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub fn fire_dice(&self, shot: &Shot, band: Band) -> Modifiers {
        let name = format!("{}, {}", self.numbers.arms(shot.weapon).name, self.band_in_words(band));
        let dice = self.numbers.arms(shot.weapon).fire[band.0];
        let is_aimed = dice > 0 && self.has(shot.firer, AIMING);
        self.less_if_stunned(
            shot.firer,
            Modifiers::from_base(name, dice as i8).when(is_aimed, "Aimed", 1),
        )
    }
}

/// Half as many dice again, rounded down, shared out evenly among so many men.
pub fn spray_shares(dice: i32, men: usize) -> Vec<i8> {
    let (extra, men) = (dice / 2, men as i32);
    (0..men).map(|man| ((extra + men - 1 - man) / men) as i8).collect()
}

impl Play<'_, '_> {
    /// Men of a group who cannot hit the target, or who see him fall, turn to the next.
    pub fn open_fire(&mut self, men: &[FigureId], first: Volley) -> Step<()> {
        let Some(side) = self.state.decider() else { return Ok(()) };
        let mut waiting = men.to_vec();
        let (mut done, mut next) = (Vec::new(), Some(first));
        self.state.has_contact = true;
        while let Some(volley) = next {
            let fired = self.fire_volley(&volley)?;
            waiting.retain(|man| !fired.contains(man));
            done.push(volley.mark.man);
            next = self.view_of(side).next_volley(&waiting, &done)?;
        }
        self.end_fire_teams(&[men, &done].concat());
        Ok(())
    }

    /// Gives the men who fired.
    fn fire_volley(&mut self, volley: &Volley) -> Step<Vec<FigureId>> {
        let (mark, mut fired, mut is_hit) = (volley.mark, Vec::new(), false);
        for burst in &volley.bursts {
            if self.view()[mark.man].removed {
                break;
            }
            let crew = self.view().with_crews(&[burst.shot.firer]);
            self.reveal(&crew);
            self.give_away(burst.shot.firer, mark.man);
            let volume = if self.numbers.arms(burst.shot.weapon).is_automatic() {
                TELLING_VOLUME
            } else {
                1
            };
            for &man in [mark.man].iter().chain(&volley.bunch) {
                self.come_under_fire(man, volume);
            }
            is_hit |= self.fire_burst(burst)?;
            self.referee.unmark(burst.shot.firer, AIMING);
            fired.push(burst.shot.firer);
        }
        if is_hit {
            self.stop_short(mark);
        }
        self.end_fire_teams(&volley.bunch);
        Ok(fired)
    }

    /// Says whether the main target had to roll for a wound.
    fn fire_burst(&mut self, Burst { shot, spray }: &Burst) -> Step<bool> {
        let band = self.settle_range(shot, shot.firer)?;
        let dice = self.view().fire_dice(shot, band);
        let spray: Vec<&Shot> = spray.iter().filter(|s| !self.view()[s.mark.man].removed).collect();
        for (sprayed, share) in spray.iter().zip(spray_shares(dice.sum(), spray.len())) {
            if self.shoot(sprayed, Modifiers::from_base("Spray", share), None, "sprays")? {
                self.stop_short(sprayed.mark);
            }
        }
        self.shoot(shot, dice, Some(band), "fires at")
    }

    /// `band` is given if it is settled. If not, any doubt is left until there are hits to save.
    fn shoot(
        &mut self,
        shot: &Shot,
        dice: Modifiers,
        band: Option<Band>,
        does: &str,
    ) -> Step<bool> {
        let (firer, target) = (shot.firer, shot.mark.man);
        let view = self.view();
        let when = if shot.mark.is_on_the_way { " on the move" } else { "" };
        let attack = Attack {
            kind: ClashKind::Shot,
            attacker: firer,
            target,
            title: format!("{} {does} {}{when}", view.name(firer), view.name(target)),
            needs: self.numbers.needed(view.is_wounded(firer)),
            dice,
        };
        let hits = self.roll_for_effect(&attack)?;
        if hits == 0 {
            return Ok(false);
        }
        let band = band.map_or_else(|| self.settle_range(shot, target), Ok)?;
        let saves = self.view().saves(band, shot.cover, shot.mark.is_crossing);
        Ok(self.take_hits(&attack, hits, &saves)? > 0)
    }

    fn settle_range(&mut self, shot: &Shot, roller: FigureId) -> Step<Band> {
        let near = shot.range.band;
        if !shot.range.is_in_doubt {
            return Ok(near);
        }
        let band = |face: u8| if face >= 4 { near } else { Band(near.0 + 1) };
        let words = [1, 6].map(|face| self.view().band_in_words(band(face)));
        let limit = inches(self.numbers.distances.bands[near.0]);
        let entry =
            self.entry_of_men(&[roller], format!("The range is just on {limit}"), Rule::Fire);
        let meaning = |face: u8| words[usize::from(face >= 4)].clone();
        Ok(band(self.referee.throw(Die::D6, entry, &Modifiers::default(), &meaning)?))
    }

    /// An attack shows where a man is, and ends any orders that concern somewhere else.
    pub fn give_away(&mut self, man: FigureId, enemy: FigureId) {
        self.referee.face(man, enemy);
        self.referee.set(man, SHOWED, self.state.step);
        self.referee.set(man, FIRED, self.view().turn());
        self.end_errand_unless_against(man, enemy);
    }

    pub fn come_under_fire(&mut self, man: FigureId, volume: i16) {
        if self.view().is_present(man) {
            self.referee.mark(man, UNDER_FIRE);
            self.referee.set(man, SHOT_AT, self.view().turn());
            let volume = self.view().get(man, VOLUME).saturating_add(volume);
            self.referee.set(man, VOLUME, volume.min(TELLING_VOLUME));
        }
    }

    /// A man who is hit goes no further than the point where it happened, even in a charge.
    fn stop_short(&mut self, mark: Mark) {
        let man = mark.man;
        self.state.trails.retain(|trail| trail.0 != man);
        if let Phase::Charged(_, charge) = &mut self.state.phase {
            charge.men = only(&charge.men, &|other| other != man);
        }
        if !mark.is_on_the_way {
            return;
        }
        let view = self.view();
        let spot = Place::At(view.ground().centre(mark.at));
        let spot =
            if view.is_real_table() { Ok(Place::Unmeasured) } else { view.room_at(man, spot) };
        let leg = Leg::unmeasured(man, spot.unwrap_or(view[man].place));
        if view[man].removed {
            return self.referee.shift(man, leg.to, Vec::new());
        }
        let (volume, name) = (view.get(man, VOLUME), view.name(man));
        self.put(&leg);
        self.referee.set(man, VOLUME, volume);
        self.announce(man, "is stopped where he was hit", Rule::Simultaneous);
        self.referee.instruct(format!("Put {name} back where he was hit."));
    }
}
