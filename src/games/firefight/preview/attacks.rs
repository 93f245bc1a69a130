//! The odds of fire, grenades and an assault.

use super::{routes, saying};
use crate::games::firefight::assault::Assault;
use crate::games::firefight::command::Test;
use crate::games::firefight::cover::Cover;
use crate::games::firefight::grenades::Blast;
use crate::games::firefight::numbers::Hurt;
use crate::games::firefight::odds::wound_rolls;
use crate::games::firefight::targets::Volley;
use crate::games::firefight::view::{View, only};
use crate::rulebook::prelude::*;

/// What rounding leaves of a certainty is no chance at all.
fn chance(probability: f64) -> Chance {
    Chance::of(if probability < 1e-9 { 0.0 } else { probability })
}

/// The target's dice beyond his basic one, named so that they are not taken for the attacker's.
fn extra_saves(saves: &Modifiers) -> Vec<Modifier> {
    let extras = saves.list().into_iter().skip(1);
    extras.map(|extra| Modifier { name: format!("{}, saves", extra.name), ..extra }).collect()
}

impl View<'_> {
    pub(super) fn fire_preview(&self, volley: &Volley) -> Preview {
        let (mark, first) = (volley.mark, &volley.bursts[0].shot);
        let firers: Vec<FigureId> = volley.bursts.iter().map(|burst| burst.shot.firer).collect();
        let dice =
            volley.bursts.iter().map(|burst| self.fire_dice(&burst.shot, burst.shot.range.band));
        let total: i32 = dice.map(|pool| pool.sum()).sum();
        let saves = self.saves(first.range.band, first.cover, mark.is_crossing);
        let who = match firers.len() {
            1 => format!("{}, {}", self.name(first.firer), self.numbers.arms(first.weapon).name),
            men => format!("{men} men’s dice"),
        };
        let mut modifiers = Modifiers::from_base(who, total.min(127) as i8).list();
        modifiers.extend(extra_saves(&saves));
        let prospects = self.prospects(volley);
        let chances = [
            (prospects.dead, "dead", Severity::Decisive),
            (prospects.wounded, "wounded", Severity::Heavy),
            (prospects.suppressed, "suppressed", Severity::Light),
        ];
        let forecast = Forecast {
            headline: format!("{total} v {}", counted(saves.sum() as usize, "save", "saves")),
            modifiers,
            faces: Vec::new(),
            chances: chances.map(|(p, name, of)| (chance(p), name.into(), of)).into(),
        };

        let mut preview = saying(
            format!("Fire at {}", self.name(mark.man)),
            format!(
                "{}, {}, against {} to save",
                counted(total.max(0) as usize, "die", "dice"),
                self.band_in_words(first.range.band),
                saves.sum()
            ),
        );
        if mark.is_on_the_way {
            preview.details.push("Caught on the move".into());
        }
        if let Some(burst) = volley.bursts.iter().find(|burst| !burst.spray.is_empty()) {
            let sprayed: Vec<FigureId> = burst.spray.iter().map(|shot| shot.mark.man).collect();
            preview.details.push(format!("Sprays {}", self.names(&sprayed)));
        }
        let line_of_fire = match self.ground().sight(self.position(first.firer), mark.at) {
            Sight::Clear(line) if !self.is_real_table() => Some(line),
            _ => None,
        };
        Preview { forecast: Some(forecast), line_of_fire, ..preview }
    }

    pub(super) fn grenade_preview(&self, throwers: &[FigureId], blast: &Blast) -> Preview {
        let (table, modifiers) = (self.numbers.grenade_table(), self.wound_penalty(throwers[0]));
        let roll = Roll::on(&table, Die::D6, Entry::default()).adding(modifiers.clone());
        let severity = |hurt| match hurt {
            Hurt::Dead => Severity::Decisive,
            Hurt::Unharmed => Severity::Nothing,
            Hurt::Suppressed | Hurt::Wounded => Severity::Light,
        };
        // The chance that he is still alive with no suppression, with one, and with more.
        let mut living = [1.0, 0.0, 0.0];
        for &thrower in throwers {
            let odds = Roll::on(&table, Die::D6, Entry::default())
                .adding(self.wound_penalty(thrower))
                .odds();
            let [miss, pin] =
                [Hurt::Unharmed, Hurt::Suppressed].map(|hurt| odds.of(hurt).probability());
            let [none, one, more] = living;
            living = [none * miss, none * pin + one * miss, one * pin + more * (pin + miss)];
        }
        let suppressed = living[self.suppressions_to_tell(blast.target)..].iter().sum();
        let chances =
            [(1.0 - living.iter().sum::<f64>(), Hurt::Dead), (suppressed, Hurt::Suppressed)]
                .map(|(probability, hurt)| (chance(probability), hurt.to_string(), severity(hurt)));
        let forecast = Forecast {
            headline: format!("{} at each man", counted(throwers.len(), "die", "dice")),
            modifiers: modifiers.list(),
            faces: (1..=6).map(|face| severity(roll.outcome(face))).collect(),
            chances: chances.into(),
        };
        let friends = only(&blast.caught, &|man| self[man].side == self.side());
        let button = format!("Grenade {}", self.name(self.place_of(blast.target)));
        Preview {
            forecast: Some(forecast),
            confirmation: (!friends.is_empty())
                .then(|| format!("The blast will catch {} too. Throw?", self.names(&friends))),
            line_of_fire: self.sight_line(throwers[0], blast.target),
            ..saying(button, format!("Catches {}", self.names(&blast.caught)))
        }
    }

    /// The chance that a blow in the first round gets past the saves.
    fn first_blow(&self, man: FigureId, foe: FigureId, cover: Cover) -> Chance {
        let pool =
            |man, dice: Modifiers| (dice.sum() as u8, self.numbers.needed(self.is_wounded(man)));
        let odds = wound_rolls(pool(man, self.close_dice(man)), pool(foe, self.close_saves(cover)));
        chance(if self.is_cowed(man) { 0.0 } else { 1.0 - odds[0] })
    }

    pub(super) fn assault_preview(&self, assault: &Assault) -> Preview {
        let men: Vec<FigureId> = assault.legs.iter().map(|leg| leg.man).collect();
        let dice =
            |men: &[FigureId]| men.iter().map(|&man| self.close_dice(man).sum()).sum::<i32>();
        // At a real table it is not worth a question to learn who else will be drawn in.
        let target = assault.target;
        let (defenders, cover) =
            match self.state.melees.iter().find(|melee| melee.men().contains(&target)) {
                Some(melee) => (
                    only(&melee.men(), &|man| self[man].side != self.side()),
                    melee.cover_of(target),
                ),
                None => (self.defenders(target).unwrap_or(vec![target]), assault.cover),
            };
        let hangs_back = |&man: &FigureId| {
            let table = self.quality_table(man);
            let modifiers = self.quality_modifiers(man, assault.encouraged.contains(&man));
            let roll = Roll::on(&table, Die::D6, Entry::default()).adding(modifiers);
            if self.must_find_nerve(man) { roll.odds().of(Test::Failed).probability() } else { 0.0 }
        };
        let some_stay = chance(1.0 - men.iter().map(|man| 1.0 - hangs_back(man)).product::<f64>());
        let forecast = Forecast {
            headline: format!(
                "{} v {}",
                counted(dice(&men).max(0) as usize, "die", "dice"),
                dice(&only(&defenders, &|man| !self.is_cowed(man)))
            ),
            modifiers: extra_saves(&self.close_saves(cover)),
            faces: Vec::new(),
            chances: vec![
                (
                    self.first_blow(men[0], target, cover),
                    format!("{} strikes home", self.name(men[0])),
                    Severity::Decisive,
                ),
                (self.first_blow(target, men[0], Cover::Open), "is struck".into(), Severity::Heavy),
                (some_stay, "someone hangs back".into(), Severity::Light),
            ],
        };
        let button = format!("Assault {}", self.name(self.place_of(assault.target)));
        let mut preview =
            saying(button, format!("{} against {}", self.names(&men), self.names(&defenders)));
        if self.state.points[self.side().opponent()] >= self.numbers.costs.fire {
            preview.details.push("The enemy can fire as they come".into());
        }
        Preview { forecast: Some(forecast), routes: routes(&assault.legs), ..preview }
    }
}
