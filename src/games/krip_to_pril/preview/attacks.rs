//! Previews of fire, support and close assault, with odds counted from the throws themselves.

use std::cmp::Ordering;
use std::iter::repeat_n;

use super::moves::route;
use crate::games::krip_to_pril::assault::{Charge, Fight};
use crate::games::krip_to_pril::dice::successes;
use crate::games::krip_to_pril::fire::{HIT, Shot};
use crate::games::krip_to_pril::pieces::CASUALTY_MARKERS;
use crate::games::krip_to_pril::sequence::RECEIPT;
use crate::games::krip_to_pril::support::Weapon;
use crate::games::krip_to_pril::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    pub(super) fn preview_fire(&self, shots: &[Shot]) -> Preview {
        let Some(first @ &Shot { firer, target, .. }) = shots.first() else {
            return Preview::default();
        };
        let each = usize::from(self.numbers.fire.throws);
        let throws = shots.iter().flat_map(|shot| repeat_n(HIT.odds(&shot.chance), each));
        let throws: Vec<_> = throws.collect();
        let mut forecast = self.forecast(&throws, target);
        let (who, fire) = if shots.len() == 1 {
            forecast.modifiers = first.chance.list();
            (self.name(firer), "fires")
        } else {
            (format!("{} units", shots.len()), "fire")
        };
        let lines = shots.iter().filter_map(|shot| self.sight_line(shot.firer, target));
        Preview {
            title: format!("{who} {fire} at {}", self.name(target)),
            button: format!("{who} at {}", self.name(target)),
            details: self.fate_of(target),
            line_of_fire: self.sight_line(firer, target),
            overlays: lines
                .skip(1)
                .map(|line| Overlay::Arrow { line, tone: Tone::Danger })
                .collect(),
            forecast: Some(forecast),
            ..Preview::default()
        }
    }

    /// The targets are those of this moment: each firer chooses again when its turn comes.
    pub(super) fn preview_fire_at_will(&self, firers: &[FigureId]) -> Preview {
        let mut preview = Preview {
            title: "Fire at will".into(),
            button: "Fire at will".into(),
            ..Preview::default()
        };
        for &firer in firers {
            let Ok(Some((Shot { target, chance, .. }, _))) = self.best_shot(firer) else {
                preview.details.push(format!("{} at its best target", self.name(firer)));
                continue;
            };
            let (name, enemy) = (self.name(firer), self.name(target));
            preview.details.push(format!("{name} at {enemy} {}%", chance.sum()));
            let line = self.sight_line(firer, target);
            preview.overlays.extend(line.map(|line| Overlay::Arrow { line, tone: Tone::Danger }));
        }
        preview
    }

    pub(super) fn preview_strike(&self, target: FigureId) -> Preview {
        let weapon = self.state.calls.first().map_or(Weapon::Artillery, |call| call.weapon);
        let chance = weapon.chance(self.numbers);
        let throws = vec![HIT.odds(&chance); weapon.barrage(self.numbers).throws.into()];
        let verb = if weapon == Weapon::Artillery { "Shell" } else { "Bomb" };
        let button = format!("{verb} {}", self.name(target));
        Preview {
            title: button.clone(),
            button,
            details: self.fate_of(target),
            forecast: Some(Forecast { modifiers: chance.list(), ..self.forecast(&throws, target) }),
            ..Preview::default()
        }
    }

    pub(super) fn preview_charge(&self, &Charge { unit, target, place }: &Charge) -> Preview {
        let fight = self.fight_after(unit, target);
        let costs = &self.numbers.assault;
        let stakes = match fight.as_ref().map(|fight| fight.sides[0][0]) {
            None => "It would not fight until the next bound".into(),
            Some(leader) if leader != unit => format!("It would help {}", self.name(leader)),
            Some(_) => format!(
                "The winner takes {}, the loser {} and falls back",
                costs.winner, costs.loser
            ),
        };
        let way =
            self.starting_stand(unit).zip(place).map(|(a, b)| Segment::new(a.centre, b.centre));
        let button = format!("Assault {}", self.name(target));
        Preview {
            title: format!("{} assaults {}", self.name(unit), self.name(target)),
            button,
            details: vec![stakes, "Fought in phase (g)".into()],
            routes: Vec::from_iter(way.map(|way| (unit, route(way)))),
            facings: Vec::from_iter(place.map(|place| (unit, place.angle))),
            forecast: fight.map(|fight| self.fight_forecast(&fight)),
            ..Preview::default()
        }
    }

    /// From the side that comes first. The enemy's combat points are shown as counting against it.
    fn fight_forecast(&self, fight: &Fight) -> Forecast {
        let [ours, theirs] = self.combat_points(fight);
        let odds = Contest::odds(Die::PERCENT, &ours, &theirs);
        let outcomes = [
            (Ordering::Greater, "wins", Severity::Decisive),
            (Ordering::Equal, "tie", Severity::Light),
            (Ordering::Less, "loses", Severity::Nothing),
        ];
        let outcomes =
            outcomes.map(|(result, name, how)| (odds.of(result).probability(), name, how));
        let against = theirs.list().into_iter().map(|them| Modifier { value: -them.value, ..them });
        Forecast {
            headline: format!("{} to {}", ours.sum(), theirs.sum()),
            modifiers: ours.list().into_iter().chain(against).collect(),
            chances: self.once_ordered(&outcomes),
            ..Forecast::default()
        }
    }

    fn fate_of(&self, target: FigureId) -> Vec<String> {
        let mut fate = vec![format!("{} more loss points destroy it", self.strength(target))];
        let markers = self.count(target, CASUALTY_MARKERS).unsigned_abs();
        if markers > 0 {
            fate.push(format!("It has {} to dice", counted(markers.into(), "marker", "markers")));
        }
        if self.centre(target).is_some_and(|centre| self.is_on_the_brink(target, centre)) {
            fate.push("Falling back would lose it".into());
        }
        fate
    }

    fn forecast(&self, throws: &[Chance], target: FigureId) -> Forecast {
        let mut outcomes = [
            (0.0, "destroyed", Severity::Decisive),
            (0.0, "level lost", Severity::Heavy),
            (0.0, "hurt", Severity::Light),
            (0.0, "no hits", Severity::Nothing),
        ];
        for (hits, probability) in (0..).zip(successes(throws)) {
            let (levels, _) = self.record_after(target, hits * i16::from(self.numbers.losses.hit));
            let severity = match levels {
                0 => Severity::Decisive,
                _ if levels < self.levels(target) => Severity::Heavy,
                _ if hits > 0 => Severity::Light,
                _ => Severity::Nothing,
            };
            let sums = outcomes.iter_mut().filter(|outcome| outcome.2 == severity);
            sums.for_each(|outcome| outcome.0 += probability);
        }
        let headline = match throws {
            [first, rest @ ..] if rest.iter().all(|other| other == first) => {
                format!("{} × {first}", throws.len())
            }
            _ => counted(throws.len(), "throw", "throws"),
        };
        Forecast { headline, chances: self.once_ordered(&outcomes), ..Forecast::default() }
    }

    /// The chances of some outcomes, allowing for a reaction order that may never arrive.
    fn once_ordered(&self, outcomes: &[(f64, &str, Severity)]) -> Vec<(Chance, String, Severity)> {
        let arrives = match self.state.phase.is_reaction() {
            true => RECEIPT.odds(&self.receipt_chance()).probability(),
            false => 1.0,
        };
        let obeyed = outcomes.iter().map(|&(chance, name, how)| (chance * arrives, name, how));
        let all = obeyed.chain([(1.0 - arrives, "order lost", Severity::Nothing)]);
        all.map(|(chance, name, how)| (Chance::of(chance), name.into(), how)).collect()
    }
}
