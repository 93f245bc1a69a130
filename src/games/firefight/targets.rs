//! Who may fire at whom: spotting, and the closest, easiest target.

use super::cover::Cover;
use super::kit::{Role, Weapon};
use super::orders::{Deed, Plan};
use super::pieces::{AIMING, FIGHTING, FIRED, MOTIVATED, MOVED, SHOWED, VOLUME};
use super::sighting::{Band, Mark, Range};
use super::state::Phase;
use super::view::{View, inches, only, those_who_can};
use crate::rulebook::prelude::*;

/// So many single shots, or one burst, show everyone where a man is.
pub const TELLING_VOLUME: i16 = 3;

/// One man's fire at one other.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub firer: FigureId,
    /// An MG42 with no loader fires as an LMG.
    pub weapon: Weapon,
    pub mark: Mark,
    pub range: Range,
    pub cover: Cover,
}

/// A shot, and any more that its spray makes at men bunched with the target.
#[derive(Clone, Debug)]
pub struct Burst {
    pub shot: Shot,
    pub spray: Vec<Shot>,
}

/// Everyone's fire at one target.
#[derive(Clone, Debug)]
pub struct Volley {
    pub mark: Mark,
    /// Never empty.
    pub bursts: Vec<Burst>,
    pub bunch: Vec<FigureId>,
}

impl View<'_> {
    /// Nobody fires into a close combat.
    pub fn may_be_shot(&self, man: FigureId) -> bool {
        !self.has(man, FIGHTING)
    }

    /// While a charge comes in, only the men who make it can be fired at.
    pub fn targets(&self) -> Vec<FigureId> {
        let enemies = only(&self.men(self.side().opponent()), &|man| self.may_be_shot(man));
        match &self.state.phase {
            Phase::Charged(_, charge) => only(&enemies, &|man| charge.men.contains(&man)),
            _ => enemies,
        }
    }

    /// Those of a party who would fire. A loader serves the gun instead, if its gunner is firing.
    pub fn firers(&self, men: &[FigureId]) -> Step<Vec<FigureId>> {
        let ready = those_who_can(men, &|man| self.check_hands_free(man))?;
        let is_loading = |man| {
            self.kit(man).role == Role::Loader && self.mate(man).is_some_and(|m| ready.contains(&m))
        };
        Ok(only(&ready, &|man| !is_loading(man)))
    }

    pub fn check_fire(&self, men: &[FigureId], target: Target) -> Step<Plan> {
        let enemy = self.man_at(target, self.side().opponent())?;
        let firers = self.firers(men)?;
        let cost = self.afford(self.numbers.costs.fire)?;
        if !self.targets().contains(&enemy) {
            let why =
                if self.may_be_shot(enemy) { "is not charging" } else { "is in close combat" };
            return refuse(format!("{} {why}", self.name(enemy)));
        }
        let volley = self.volley(&firers, enemy)?;
        if let Some(rival) = self.better_target(&volley) {
            let rival = self.name(rival);
            return refuse(format!("{rival} comes first: he is nearer, and no harder to hit"));
        }
        let first = volley.bursts.iter().map(|burst| burst.shot.firer).collect();
        Ok(Plan { cost, men: first, deed: Deed::Fire { volley, firers } })
    }

    /// What these men can bring to bear on an enemy. Refuses if that is nothing.
    pub fn volley(&self, firers: &[FigureId], enemy: FigureId) -> Step<Volley> {
        let mark = self.mark(firers, enemy)?;
        let shots = self.shots(firers, mark)?;
        let bunch = self.bunch(firers, mark)?;
        let mut bursts = Vec::new();
        for shot in shots {
            let mut spray = Vec::new();
            for &man in bunch.iter().filter(|_| self.numbers.arms(shot.weapon).is_automatic()) {
                let mark = self.standing(man);
                if let Some(range) = self.ranges(&[shot.firer], mark)?[0] {
                    spray.push(Shot {
                        mark,
                        range,
                        cover: self.covers(&[shot.firer], mark)?[0],
                        ..shot
                    });
                }
            }
            bursts.push(Burst { shot, spray });
        }
        Ok(Volley { mark, bursts, bunch })
    }

    fn shots(&self, firers: &[FigureId], mark: Mark) -> Step<Vec<Shot>> {
        let enemy = || self.name(mark.man);
        let mut shots = Vec::new();
        let mut is_in_sight = false;
        for (&firer, range) in firers.iter().zip(self.ranges(firers, mark)?) {
            let Some(range) = range else { continue };
            is_in_sight = true;
            let weapon = self.weapon_in_use(firer)?;
            let shot = Shot { firer, weapon, mark, range, cover: Cover::Open };
            shots.extend((self.fire_dice(&shot, range.band).sum() > 0).then_some(shot));
        }
        match (is_in_sight, shots.is_empty()) {
            (false, _) => return refuse(format!("{} is out of sight", enemy())),
            (true, true) => return refuse(format!("{} is out of range", enemy())),
            (true, false) => {}
        }

        let in_range: Vec<FigureId> = shots.iter().map(|shot| shot.firer).collect();
        let mut spotted = Vec::new();
        for (shot, cover) in shots.into_iter().zip(self.covers(&in_range, mark)?) {
            let is_hard_to_see = shot.range.band >= Band::DISTANT && cover >= Cover::Light;
            if !is_hard_to_see || mark.is_on_the_way || self.has_spotted(shot.firer, mark.man)? {
                spotted.push(Shot { cover, ..shot });
            }
        }
        if spotted.is_empty() {
            let far = inches(self.numbers.distances.bands[1]);
            return refuse(format!(
                "{} is not spotted: he is lying in cover over {far} away",
                enemy()
            ));
        }
        Ok(spotted)
    }

    fn weapon_in_use(&self, man: FigureId) -> Step<Weapon> {
        let weapon = self.weapon(man);
        let is_served = || -> Step<bool> {
            Ok(self.mate_at_hand(man)?.is_some_and(|loader| self.is_able(loader)))
        };
        Ok(if weapon == Weapon::MG42 && !is_served()? { Weapon::LMG } else { weapon })
    }

    /// Whether anyone who looks can tell where he is, from his own fire or from that put on him.
    pub fn is_given_away(&self, enemy: FigureId) -> bool {
        let fired = self.get(enemy, FIRED);
        fired > 0 && fired + 1 >= self.turn() || self.get(enemy, VOLUME) >= TELLING_VOLUME
    }

    /// For a firer who has a line of sight to a distant enemy in cover.
    fn has_spotted(&self, firer: FigureId, enemy: FigureId) -> Step<bool> {
        let was_watching = |man| self.get(man, MOVED) < self.get(enemy, SHOWED);
        if was_watching(firer)
            || self.is_given_away(enemy)
            || self.supports_an_assault(firer, enemy)
        {
            return Ok(true);
        }
        let leaders = [
            self.group_of(firer).map(|group| group.leader),
            self.errand_against(firer, enemy).map(|errand| errand.leader),
        ];
        for leader in leaders.into_iter().flatten() {
            if self.is_present(leader) && was_watching(leader) && self.sees(leader, enemy)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How far off and how well protected a shot's target is.
    pub fn difficulty(&self, shot: &Shot) -> (Length, u8) {
        let range = self.ground().range(self.position(shot.firer), shot.mark.at);
        (range, self.saving_dice(shot.range.band, shot.cover, shot.mark.is_crossing))
    }

    /// An enemy whom a man left to himself would fire at first. At a real table the players judge.
    pub fn better_target(&self, volley: &Volley) -> Option<FigureId> {
        let shot = &volley.bursts.first()?.shot;
        let (firer, enemy) = (shot.firer, volley.mark.man);
        let is_directed =
            self.group_of(firer).is_some() || self.errand_against(firer, enemy).is_some();
        if is_directed || self.is_real_table() {
            return None;
        }
        let (range, saves) = self.difficulty(shot);
        let rivals = self.targets().into_iter().filter(|&rival| rival != enemy);
        let rivals =
            rivals.filter(|&rival| self.has_just_moved(rival) || self.gap(firer, rival) < range);
        let rivals = rivals.filter_map(|rival| {
            let shots = self.shots(&[firer], self.mark(&[firer], rival).ok()?).ok()?;
            Some((self.difficulty(shots.first()?), rival))
        });
        let better = rivals.filter(|((far, dice), _)| *far < range && *dice <= saves);
        better.min().map(|(_, rival)| rival)
    }

    /// For men of a group who have yet to fire: the nearest other enemy that any of them can hit.
    pub fn next_volley(&self, firers: &[FigureId], done: &[FigureId]) -> Step<Option<Volley>> {
        let enemies = only(&self.targets(), &|enemy| !done.contains(&enemy));
        if firers.is_empty() || enemies.is_empty() {
            return Ok(None);
        }
        let measure = || {
            let mut nearest_first: Vec<usize> = (0..enemies.len()).collect();
            nearest_first.arrange_by_key(|&at| self.gap(firers[0], enemies[at]));
            let can_be_hit = |&at: &usize| self.volley(firers, enemies[at]).is_ok();
            nearest_first.into_iter().find(can_be_hit).unwrap_or(enemies.len())
        };
        let wording = || {
            let title =
                format!("Still to fire: {}. Who is the nearest target?", self.names(firers));
            (title, [self.each_name(&enemies), vec!["Nobody".into()]].concat())
        };
        let topic = self.just_now("next", &[firers, done].concat());
        match enemies.get(self.which_one(&topic, &[], measure, wording)?) {
            Some(&enemy) => Ok(unless_refused(self.volley(firers, enemy))?.ok()),
            None => Ok(None),
        }
    }

    pub fn check_aim(&self, men: &[FigureId]) -> Step<Plan> {
        let men = those_who_can(&self.firers(men)?, &|man| match self.has(man, AIMING) {
            true => refuse(format!("{} has taken aim already", self.name(man))),
            false => Ok(()),
        })?;
        let cost = self.afford(self.numbers.costs.aim)?;
        let is_steady =
            |man| self.numbers.arms(self.weapon(man)).is_support() || self.has(man, MOTIVATED);
        let doubtful = only(&men, &|man| !is_steady(man));
        let led = self.in_command(&doubtful, self.side())?;

        let reach = self.numbers.distances.assault;
        let unled = only(&doubtful, &|man| !led.contains(&man) && !self.is_under_fire(man));
        let enemies = self.men(self.side().opponent());
        let calm = self.those(
            "calm",
            (&unled, &enemies),
            &|man| enemies.iter().all(|&enemy| self.gap(man, enemy) > reach),
            &|| format!("more than {} from every enemy", inches(reach)),
        )?;
        let aimers = only(&men, &|man| is_steady(man) || led.contains(&man) || calm.contains(&man));
        if aimers.is_empty() {
            return refuse("too rattled to aim: out of command, and under fire or near the enemy");
        }
        Ok(Plan { cost, men: aimers, deed: Deed::Aim })
    }
}
