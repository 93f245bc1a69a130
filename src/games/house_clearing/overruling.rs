//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::ending::Cause;
use super::play::Play;
use super::state::Fugitive;
use super::view::View;
use super::{ENEMY, SQUAD};
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The states that the player may set or clear on a figure.
    pub fn states(&self, figure: FigureId) -> Vec<Marker> {
        let mut states = vec![Marker::Suppressed, Marker::Neutralized];
        match self.figure(figure).map(|figure| figure.side) {
            Some(SQUAD) => states.push(Marker::Acted),
            Some(ENEMY) if self.has(figure, Marker::Prisoner) => return vec![Marker::Prisoner],
            Some(ENEMY) if self.building_of(figure).is_none() => states.push(Marker::Prisoner),
            Some(ENEMY) => states.extend([Marker::Prisoner, Marker::Hiding, Marker::Loading]),
            None => states.clear(),
        }
        states
    }
}

impl Play<'_, '_> {
    pub fn overrule(&mut self, Ruling { figure, change }: Ruling) -> Step<()> {
        self.contact();
        match change {
            Change::Move(place) => self.relocate(figure, place),
            Change::KnockOut => self.knock_out(figure),
            Change::BringBack => {
                self.referee.record(Fact::Restored(figure));
                let view = self.view();
                let place = view.room_at(figure, view[figure].place).unwrap_or(view[figure].place);
                self.relocate(figure, place);
            }
            Change::Set(Marker::Prisoner) => {
                self.break_off(figure);
                self.referee.unmark(figure, Marker::Hiding);
                self.referee.unmark(figure, Marker::AtWindow);
                self.surrender(figure)?;
            }
            Change::Clear(Marker::Prisoner) => {
                self.referee.unmark(figure, Marker::Prisoner);
                self.relocate(figure, self.view()[figure].place);
            }
            Change::Set(state @ (Marker::Suppressed | Marker::Neutralized)) => {
                self.referee.unmark(figure, Marker::Neutralized);
                self.pin(figure, state);
            }
            Change::Set(state) => self.referee.mark(figure, state),
            Change::Clear(state) => self.clear(figure, state),
        }
        self.release_idle_guards();
        if self.view().squad().is_empty() {
            self.end_game(Cause::SquadLost);
        }
        Ok(())
    }

    fn clear(&mut self, figure: FigureId, state: Marker) {
        self.referee.unmark(figure, state);
        if !self.view().is_pinned(figure) {
            self.referee.set_count(figure, Counter::Recovery, 0);
        }
        if state == Marker::Hiding {
            self.state.fugitives.retain(|fugitive| fugitive.enemy != figure);
        }
    }

    /// No roll is made for arriving. An enemy put in the open is a runner, as he can be nothing else.
    fn relocate(&mut self, figure: FigureId, place: Place) {
        self.break_off(figure);
        self.state.custody.retain(|custody| custody.prisoner != figure);
        self.state.fugitives.retain(|fugitive| fugitive.enemy != figure);
        for marker in [Marker::Running, Marker::AtWindow, Marker::Hiding, Marker::Loading] {
            self.referee.unmark(figure, marker);
        }
        self.put(figure, place, Vec::new());

        let view = self.view();
        match (view[figure].side, place.building()) {
            (SQUAD, Some(building)) => self.go_inside(building),
            (ENEMY, None) if !view.has(figure, Marker::Prisoner) => {
                self.state.fugitives.push(Fugitive::from_the_open(figure));
                self.referee.mark(figure, Marker::Running);
            }
            _ => {}
        }
    }

    fn release_idle_guards(&mut self) {
        let prisoners = self.view().prisoners();
        let mut custody = self.state.custody.clone();
        custody.retain(|held| prisoners.contains(&held.prisoner));
        self.set_custody(custody);
    }
}
