//! What the rules and the bot need to know of the table. Geometry answers on screen, and the
//! player at a real table, where each answer stands until a unit that it concerns moves.

use super::pieces::{BRITISH, GERMANS};
use super::units::{adjective, army};
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The units of a side that have something to fire at.
    pub fn firers(&self, side: Side) -> Step<Vec<FigureId>> {
        let enemies = self.free_units(side.opponent());
        self.which_units(
            "firers",
            (&self.free_units(side), &enemies),
            &|unit| enemies.iter().any(|&enemy| self.bears_on(unit, enemy)),
            &|| {
                let ranges = self.numbers.profiles.iter();
                let ranges =
                    ranges.map(|unit| format!("{} {}", unit.name, self.label(unit.range.length())));
                let (whose, ranges) = (adjective(side), ranges.collect::<Vec<_>>().join(", "));
                format!("Which {whose} units see an enemy in range? {ranges}.")
            },
        )
    }

    /// Those of them that have yet to act in this phase.
    pub fn ready_firers(&self) -> Step<Vec<FigureId>> {
        let mut ready = self.ready_units();
        if !ready.is_empty() {
            let firers = self.firers(self.acting())?;
            ready.retain(|unit| firers.contains(unit));
        }
        Ok(ready)
    }

    pub fn targets_of(&self, firer: FigureId) -> Step<Vec<FigureId>> {
        let range = self.profile(firer).range.length();
        self.which_units(
            "targets",
            (&self.free_units(self[firer].side.opponent()), &[firer]),
            &|enemy| self.bears_on(firer, enemy),
            &|| format!("Which can {} see, within {}?", self.name(firer), self.label(range)),
        )
    }

    pub fn within_half_range(&self, firer: FigureId, targets: &[FigureId]) -> Step<Vec<FigureId>> {
        let half = self.profile(firer).range.length() / 2;
        self.which_units(
            "half-range",
            (targets, &[firer]),
            &|target| self.gap(self.stand(firer), target) <= half,
            &|| format!("Which are within {} of {}?", self.label(half), self.name(firer)),
        )
    }

    pub fn in_cover(&self, side: Side) -> Step<Vec<FigureId>> {
        self.which_units(
            "in-cover",
            (&self.units_of(side), &[]),
            &|unit| self.centre(unit).is_some_and(|centre| self.is_sheltered_at(centre)),
            &|| format!("Which {} units are in a town or wood?", adjective(side)),
        )
    }

    pub fn near_cover(&self, units: &[FigureId]) -> Step<Vec<FigureId>> {
        let full_move = self.numbers.full_move.length();
        let is_near = |centre| {
            self.shelters().any(|piece| self.ground().outline(piece).distance(centre) < full_move)
        };
        self.which_units(
            "near-cover",
            (units, &[]),
            &|unit| self.centre(unit).is_some_and(is_near),
            &|| format!("Which are within {} of a town or wood?", self.label(full_move)),
        )
    }

    /// Which of some units of one side an enemy could fire at.
    pub fn under_fire(&self, side: Side, units: &[FigureId]) -> Step<Vec<FigureId>> {
        let enemies = self.free_units(side.opponent());
        self.which_units(
            "under-fire",
            (units, &enemies),
            &|unit| enemies.iter().any(|&enemy| self.bears_on(enemy, unit)),
            &|| format!("Which could {} fire at?", army(side.opponent())),
        )
    }

    /// The enemies that a side's artillery could be called down on.
    pub fn spotted_by(&self, side: Side) -> Step<Vec<FigureId>> {
        let friends = self.units_of(side);
        self.which_units(
            "spotted",
            (&self.free_units(side.opponent()), &friends),
            &|enemy| friends.iter().any(|&friend| self.has_sight(friend, enemy)),
            &|| format!("Which can any {} unit see, at any range?", adjective(side)),
        )
    }

    /// The enemies that a unit could move into contact with.
    pub fn within_charge(&self, unit: FigureId) -> Step<Vec<FigureId>> {
        let (side, full_move) = (self[unit].side, self.numbers.full_move.length());
        let (topic, whence) = match self.origin(unit) {
            Some(_) => ("charge-instead", " from where it began"),
            None => ("charge", ""),
        };
        let mut friends = self.units_of(side);
        friends.arrange_by_key(|&friend| friend != unit);
        self.which_units(
            topic,
            (&self.units_of(side.opponent()), &friends),
            &|enemy| {
                self.gap(self.starting_stand(unit), enemy) <= full_move
                    && self.place_against(unit, enemy).is_some()
            },
            &|| {
                let (name, reach) = (self.name(unit), self.label(full_move));
                format!("Which could {name} touch by moving {reach}{whence}?")
            },
        )
    }

    /// Whether falling straight back would take the centre of a unit's stand off the table.
    pub fn would_fall_off(&self, unit: FigureId) -> Step<bool> {
        self.whether(
            "falls-off",
            &[unit],
            || self.centre(unit).is_some_and(|centre| self.is_on_the_brink(unit, centre)),
            || {
                let (name, edge) = (self.name(unit), super::home_edge(self[unit].side).name());
                let distance = self.label(self.numbers.fall_back.length());
                format!(
                    "{name} must go back {distance}. Is it nearer than that to the {edge} edge?"
                )
            },
        )
    }

    /// The towns with a German unit in them and no British.
    pub fn towns_held(&self) -> Step<Vec<TerrainId>> {
        let towns = self.towns();
        let is_in = |side, town| self.in_action(side).any(|unit| self.stands_in(unit, town));
        let is_held = |&at: &usize| is_in(GERMANS, towns[at]) && !is_in(BRITISH, towns[at]);
        let picks = self.which_of(
            "towns-held",
            &self.all_units(),
            || (0..towns.len()).filter(is_held).collect(),
            || {
                let title = "Which towns have a German unit in them, and no British?";
                (title.into(), towns.iter().map(|&town| self.name(town)).collect())
            },
        )?;
        Ok(picks.into_iter().map(|at| towns[at]).collect())
    }

    pub fn is_in_town(&self, unit: FigureId, town: TerrainId) -> Step<bool> {
        self.whether(
            &format!("in-town:{}", town.0),
            &[unit],
            || self.stands_in(unit, town),
            || format!("Is {} in {}?", self.name(unit), self.name(town)),
        )
    }

    pub fn nearest_to_town(&self, town: TerrainId, units: &[FigureId]) -> Step<Option<FigureId>> {
        if units.len() < 2 {
            return Ok(units.first().copied());
        }
        let middle = self.table()[town].footprint.centre;
        let distance = |&at: &usize| self.centre(units[at]).map(|centre| centre.distance(middle));
        let pick = self.which_one(
            &format!("nearest-to-town:{}", town.0),
            units,
            || (0..units.len()).min_by_key(distance).unwrap_or_default(),
            || {
                (
                    format!("Which is nearest the middle of {}?", self.name(town)),
                    self.each_name(units),
                )
            },
        )?;
        Ok(units.get(pick).copied())
    }

    /// Which of some units something is true of. The answer also depends on where the others are.
    fn which_units(
        &self,
        topic: &'static str,
        (units, others): (&[FigureId], &[FigureId]),
        holds: &dyn Fn(FigureId) -> bool,
        title: &dyn Fn() -> String,
    ) -> Step<Vec<FigureId>> {
        self.which_figures(topic, &[units, others].concat(), units, holds, title)
    }

    pub fn label(&self, length: Length) -> String {
        self.units().label(length)
    }
}
