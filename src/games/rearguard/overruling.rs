//! The player's own rulings. Each tidies up after itself, so that the position stays playable.

use super::geometry::{Move, stand_at};
use super::pieces::{ACTED, ARMY, EVALON, RALLIED, Troop};
use super::play::Play;
use super::troops;
use super::view::View;
use crate::board::{Fact, FigureId, Marker, Place};
use crate::referee::{Step, refuse};
use crate::rulebook::{Change, Ruling};

impl View<'_> {
    /// The states that the player may set or clear on an element.
    pub fn states(&self, element: FigureId) -> Vec<Marker> {
        let Some(figure) = self.figure(element).filter(|figure| figure.side == ARMY) else {
            return Vec::new();
        };
        match figure.place {
            Place::Away | Place::OffTable(_) => Vec::new(),
            _ if element == EVALON => vec![ACTED],
            _ if self.troop(element) == Troop::Baggage => Vec::new(),
            _ => vec![RALLIED, ACTED],
        }
    }
}

impl Play<'_, '_> {
    pub fn overrule(&mut self, Ruling { figure, change }: Ruling) -> Step<()> {
        self.state.moves = self.state.moves.wrapping_add(1);
        match change {
            Change::Move(place) => self.relocate(figure, place)?,
            Change::KnockOut => self.destroy(figure),
            Change::BringBack => {
                self.referee.record(Fact::Restored(figure));
                self.relocate(figure, self.view()[figure].place)?;
            }
            Change::Set(state) => self.referee.mark(figure, state),
            Change::Clear(state) => self.referee.unmark(figure, state),
        }
        self.see_to_evalon();
        Ok(())
    }

    fn relocate(&mut self, element: FigureId, place: Place) -> Step<()> {
        self.break_off(element);
        match place {
            Place::At(point) => {
                let view = self.view();
                let stand = stand_at(
                    point.into(),
                    view[element].facing,
                    troops::depth(view.troop(element)).into(),
                );
                let Some(room) = view.crowd().room_near(stand, &[element], &|_| true) else {
                    return refuse("there is no room for it there");
                };
                self.make(&Move::to(element, room));
            }
            Place::In(_) => return refuse("an element cannot go into a building"),
            _ => self.referee.record(Fact::Moved { figure: element, to: place, path: Vec::new() }),
        }
        Ok(())
    }
}
