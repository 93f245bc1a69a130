//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::pieces::{CASUALTY_MARKERS, CHECKS_DUE, LAST_LEVELS, LEVELS, LOSS_POINTS};
use super::play::Play;
use super::stands::room_near;
use super::view::View;
use crate::rulebook::prelude::*;

impl View<'_> {
    /// A unit's whole record may be corrected.
    pub fn dials(&self, unit: FigureId) -> Vec<Dial> {
        let (levels, level) = (self.profile(unit).levels, self.numbers.losses.level);
        vec![
            Dial { counter: LEVELS, values: (1..=levels.into()).collect() },
            Dial { counter: LOSS_POINTS, values: (0..level.into()).step_by(5).collect() },
            Dial { counter: CASUALTY_MARKERS, values: (0..=9).collect() },
        ]
    }
}

impl Play<'_, '_> {
    /// A level struck off by hand brings no check, and one given back cancels any that was due.
    pub fn correct(&mut self, Correction { figure: unit, counter, value }: Correction) {
        if counter != LEVELS {
            return self.referee.set_count(unit, counter, value);
        }
        let view = self.view();
        let given_back = (value - view.levels(unit)).max(0);
        let due = (view.get(unit, CHECKS_DUE) - given_back).max(0);
        self.referee.set(unit, CHECKS_DUE, due);
        self.set_levels(unit, value);
    }

    pub fn overrule(&mut self, Ruling { figure: unit, change }: Ruling) {
        match change {
            Change::Move(place) => self.relocate(unit, place),
            Change::KnockOut => self.remove(unit),
            Change::BringBack => {
                let view = self.view();
                let levels = view.get(unit, LAST_LEVELS).clamp(1, view.profile(unit).levels.into());
                self.referee.record(Fact::Restored(unit));
                self.set_levels(unit, levels);
                self.relocate(unit, self.view()[unit].place);
            }
            Change::Set(state) => self.referee.mark(unit, state),
            Change::Clear(state) => self.referee.unmark(unit, state),
        }
        self.end_if_beaten();
    }

    /// A unit put somewhere by hand leaves any contact, and makes its next move from there.
    fn relocate(&mut self, unit: FigureId, place: Place) {
        let view = self.view();
        let to = match place {
            Place::At(point) => {
                room_near(view.table(), point, &view.crowd(unit)).next().map_or(place, Place::At)
            }
            _ => view[unit].place,
        };
        self.break_contact(unit);
        self.state.origins.retain(|origin| origin.0 != unit);
        self.referee.shift(unit, to, Vec::new());
    }
}
