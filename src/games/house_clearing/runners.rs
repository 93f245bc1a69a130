//! An enemy who runs for it makes for the nearest other building without friends in it.

use super::fire::Shot;
use super::moving::pace;
use super::pieces::{FIGHTING, HIDING, LOADING, RUNNING, SUPPRESSED};
use super::play::Play;
use super::results::Reaction;
use super::rules::Rule;
use super::state::{Fugitive, Speed};
use crate::rulebook::prelude::*;

impl Play<'_, '_> {
    pub fn run_for_it(&mut self, enemy: FigureId) -> Step<()> {
        let from = self.view().building_of(enemy);
        self.state.fugitives.retain(|fugitive| fugitive.enemy != enemy);
        self.state.fugitives.push(Fugitive { enemy, from, arrived: None, is_lying_low: false });
        self.run(enemy)
    }

    /// At the start of a turn.
    pub fn runners_run(&mut self) -> Step<()> {
        for enemy in self.view().at_large() {
            let view = self.view();
            if view.squad().is_empty() {
                break;
            }
            if !view.has(enemy, RUNNING) || view.has(enemy, FIGHTING) {
                continue;
            }
            if view.is_able(enemy) {
                self.run(enemy)?;
            } else {
                self.contact();
                self.announce(enemy, "cannot run: he is neutralized", Rule::Runners);
            }
        }
        Ok(())
    }

    fn run(&mut self, enemy: FigureId) -> Step<()> {
        let view = self.view();
        let from = self.state.fugitive(enemy).and_then(|fugitive| fugitive.from);
        let mut refuges = view.buildings();
        refuges.retain(|&building| Some(building) != from && !view.holds_friends(building));
        let Some(refuge) = view.nearest(enemy, &refuges)? else {
            return self.cornered(enemy);
        };

        let distances = &self.numbers.distances;
        let (distance, is_halved) = match view.building_of(enemy) {
            // The first dash is already the half move for leaving a building.
            Some(_) => (distances.runner_exit * 2, true),
            None => (distances.normal, view.has(enemy, SUPPRESSED)),
        };
        let paces = [pace("Running", distance, is_halved)];
        if let Some(stride) = view.arrival(enemy, Goal::Building(refuge), &paces)? {
            let instruction =
                format!("Put {} in {}, out of sight.", view.name(enemy), view.name(refuge));
            self.go_to_ground(enemy, refuge, &stride);
            self.referee.instruct(instruction);
        } else if let Some(stride) = view.advance(enemy, refuge, &paces) {
            let distance = view.units().label(paces[0].allowance.open);
            let instruction =
                format!("Move {} {distance} towards {}.", view.name(enemy), view.name(refuge));
            self.dash(enemy, refuge, &stride);
            self.referee.instruct(instruction);
        } else {
            return self.cornered(enemy);
        }
        Ok(())
    }

    fn dash(&mut self, enemy: FigureId, refuge: TerrainId, stride: &Stride) {
        self.contact();
        self.state.turn.set_speed(enemy, Speed::Normal);
        self.referee.unmark(enemy, LOADING);
        self.referee.mark(enemy, RUNNING);
        self.referee.shift(enemy, stride.end, stride.path());
        let does =
            format!("runs for {}, the nearest building without your men", self.view().name(refuge));
        self.announce(enemy, &does, Rule::Runners);
    }

    fn go_to_ground(&mut self, enemy: FigureId, refuge: TerrainId, stride: &Stride) {
        let turn = self.view().turn();
        for fugitive in self.state.fugitives.iter_mut().filter(|fugitive| fugitive.enemy == enemy) {
            fugitive.arrived = Some(turn);
            fugitive.is_lying_low = true;
        }
        self.referee.unmark(enemy, LOADING);
        self.referee.unmark(enemy, RUNNING);
        self.referee.shift(enemy, Place::In(refuge), stride.path());
        self.referee.mark(enemy, HIDING);
        self.announce(
            enemy,
            &format!("reaches {} and hides", self.view().name(refuge)),
            Rule::Runners,
        );
    }

    fn cornered(&mut self, enemy: FigureId) -> Step<()> {
        self.contact();
        let entry = self.entry(enemy, "has nowhere to go, and holds his ground", Rule::Runners);
        if self.referee.roll(Roll::on(&self.numbers.cornered, self.numbers.die, entry))?
            == Reaction::Surrenders
        {
            return self.surrender(enemy);
        }
        let view = self.view();
        let nearest = match view.building_of(enemy).and_then(|building| view.facing(building, None))
        {
            Some(in_the_room) => Some(in_the_room),
            None => view.nearest(enemy, &view.on_the_table())?,
        };
        nearest.map_or(Ok(()), |friend| self.fire(Shot::new(enemy, friend)))
    }
}
