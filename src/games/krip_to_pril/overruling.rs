//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::play::Play;
use super::stands::room_near;
use crate::rules::{Change, Ruling};
use crate::table::{Fact, FigureId, Place};

impl Play<'_, '_> {
    pub fn overrule(&mut self, Ruling { figure: unit, change }: Ruling) {
        match change {
            Change::Move(place) => self.relocate(unit, place),
            Change::KnockOut => self.remove(unit),
            Change::BringBack => {
                // Its record went with it, so it returns as it last was: on its final level.
                self.referee.record(Fact::Restored(unit));
                self.set_levels(unit, 1);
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
