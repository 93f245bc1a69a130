//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::ending::Cause;
use super::pieces::{
    ACTED, AT_WINDOW, ENEMY, HIDING, LOADING, NEUTRALIZED, PRISONER, RECOVERY, RUNNING, SQUAD,
    SUPPRESSED,
};
use super::play::Play;
use super::state::Fugitive;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// The states that the player may set or clear on a figure.
    pub fn states(&self, figure: FigureId) -> Vec<Marker> {
        let mut states = vec![SUPPRESSED, NEUTRALIZED];
        match self.figure(figure).map(|figure| figure.side) {
            Some(SQUAD) => states.push(ACTED),
            Some(ENEMY) if self.has(figure, PRISONER) => return vec![PRISONER],
            Some(ENEMY) if self.building_of(figure).is_none() => states.push(PRISONER),
            Some(ENEMY) => states.extend([PRISONER, HIDING, LOADING]),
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
            Change::Set(PRISONER) => {
                self.break_off(figure);
                self.referee.unmark(figure, HIDING);
                self.referee.unmark(figure, AT_WINDOW);
                self.surrender(figure)?;
            }
            Change::Clear(PRISONER) => {
                self.referee.unmark(figure, PRISONER);
                self.relocate(figure, self.view()[figure].place);
            }
            Change::Set(state @ (SUPPRESSED | NEUTRALIZED)) => {
                self.referee.unmark(figure, NEUTRALIZED);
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
            self.referee.set_count(figure, RECOVERY, 0);
        }
        if state == HIDING {
            self.state.fugitives.retain(|fugitive| fugitive.enemy != figure);
        }
    }

    /// No roll is made for arriving. An enemy put in the open is a runner, as he can be nothing else.
    fn relocate(&mut self, figure: FigureId, place: Place) {
        self.break_off(figure);
        self.state.custody.retain(|custody| custody.prisoner != figure);
        self.state.fugitives.retain(|fugitive| fugitive.enemy != figure);
        for marker in [RUNNING, AT_WINDOW, HIDING, LOADING] {
            self.referee.unmark(figure, marker);
        }
        self.put(figure, place, Vec::new());

        let view = self.view();
        match (view[figure].side, place.building()) {
            (SQUAD, Some(building)) => self.go_inside(building),
            (ENEMY, None) if !view.has(figure, PRISONER) => {
                self.state.fugitives.push(Fugitive::from_the_open(figure));
                self.referee.mark(figure, RUNNING);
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
