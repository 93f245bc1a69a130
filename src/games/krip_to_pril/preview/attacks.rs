//! Previews of fire, support and close assault, with odds counted from the throws themselves.

use std::cmp::Ordering;
use std::iter::repeat_n;

use super::moves::route;
use crate::games::krip_to_pril::assault::Charge;
use crate::games::krip_to_pril::dice::successes;
use crate::games::krip_to_pril::fire::{HIT, Shot};
use crate::games::krip_to_pril::sequence::RECEIPT;
use crate::games::krip_to_pril::support::Weapon;
use crate::games::krip_to_pril::view::View;
use crate::referee::{Chance, Contest};
use crate::rules::{Forecast, Overlay, Preview, Severity, Tone};
use crate::table::{Die, FigureId, Segment};
use crate::words::counted;

impl View<'_> {
    pub(super) fn preview_fire(&self, shots: &[Shot]) -> Preview {
        let Some(first @ &Shot { firer, target, .. }) = shots.first() else {
            return Preview::default();
        };
        let each = usize::from(self.numbers.fire.throws);
        let throws = shots.iter().flat_map(|shot| repeat_n(HIT.odds(&shot.chance), each));
        let throws: Vec<_> = throws.collect();
        let mut forecast = self.forecast(&throws, target);
        let button = if shots.len() == 1 {
            forecast.modifiers = first.chance.list();
            format!("{} fires at {}", self.name(firer), self.name(target))
        } else {
            format!("{} units fire at {}", shots.len(), self.name(target))
        };
        let lines = shots.iter().filter_map(|shot| self.sight_line(shot.firer, target));
        Preview {
            title: button.clone(),
            button,
            details: vec![self.fate_of(target)],
            line_of_fire: self.sight_line(firer, target),
            overlays: lines
                .skip(1)
                .map(|line| Overlay::Arrow { line, tone: Tone::Danger })
                .collect(),
            forecast: Some(forecast),
            ..Preview::default()
        }
    }

    pub(super) fn preview_fire_at_will(&self, firers: &[FigureId]) -> Preview {
        let fire = if firers.len() == 1 { "fires at its" } else { "each fire at their" };
        Preview {
            title: "Fire at will".into(),
            button: "Fire at will".into(),
            details: vec![format!("{} {fire} best target", self.names(firers))],
            ..Preview::default()
        }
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
            details: vec![self.fate_of(target)],
            forecast: Some(Forecast { modifiers: chance.list(), ..self.forecast(&throws, target) }),
            ..Preview::default()
        }
    }

    pub(super) fn preview_charge(&self, &Charge { unit, target, place }: &Charge) -> Preview {
        let [attack, defence] = self.combat_points(&self.fight_after(unit, target));
        let odds = Contest::odds(Die::PERCENT, &attack, &defence);
        let outcomes = [
            (Ordering::Greater, "wins", Severity::Decisive),
            (Ordering::Equal, "tie", Severity::Light),
            (Ordering::Less, "repulsed", Severity::Nothing),
        ];
        let outcomes =
            outcomes.map(|(outcome, name, how)| (odds.of(outcome).probability(), name, how));
        let way = self.starting_stand(unit).zip(place);
        let button = format!("{} assaults {}", self.name(unit), self.name(target));
        Preview {
            title: button.clone(),
            button,
            details: vec!["Fought in phase (g); neither fires till then".into()],
            routes: Vec::from_iter(
                way.map(|(a, b)| (unit, route(Segment::new(a.centre, b.centre)))),
            ),
            facings: Vec::from_iter(place.map(|place| (unit, place.angle))),
            forecast: Some(Forecast {
                headline: format!("{} against {}", attack.sum(), defence.sum()),
                modifiers: attack.list(),
                chances: self.once_ordered(&outcomes),
                ..Forecast::default()
            }),
            ..Preview::default()
        }
    }

    fn fate_of(&self, target: FigureId) -> String {
        format!("{} more loss points destroy it", self.strength(target))
    }

    fn forecast(&self, throws: &[Chance], target: FigureId) -> Forecast {
        let mut outcomes = [
            (0.0, "destroyed", Severity::Decisive),
            (0.0, "level lost", Severity::Heavy),
            (0.0, "points only", Severity::Light),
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
        let count = counted(throws.len(), "throw", "throws");
        let headline = match throws {
            [first, rest @ ..] if rest.iter().all(|other| other == first) => {
                format!("{count} at {first}")
            }
            _ => count,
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
