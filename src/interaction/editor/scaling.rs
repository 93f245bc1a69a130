//! The sheet for the size of a table with a picture, which keeps its shape.

use super::mode::Mode;
use super::{Desk, Entry, Notice, Sheet};
use crate::editing::{self, Draft};
use crate::geometry::Table;
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq)]
pub struct Scaling {
    /// From west to east, as typed.
    pub width: String,
}

impl Scaling {
    pub(super) fn of(desk: &Desk) -> Self {
        Self { width: desk.units.number(desk.table().width) }
    }

    /// The table as it would be, or why it cannot.
    pub fn outcome(&self, desk: &Desk) -> Result<Table, String> {
        let width = desk.units.read(&self.width).map_err(|bad| sentence(&bad))?;
        desk.draft().scaled_to(width).map_err(|bad| sentence(&bad))
    }

    pub(super) fn enter(mut self, desk: &mut Desk, entry: Entry) -> Mode {
        match (entry, self.outcome(desk)) {
            (Entry::Span(width), _) => self.width = width,
            (Entry::Apply, Ok(table)) => {
                let size = format!("The table is {}.", editing::table_size(&table));
                let outcome = desk.edit(|draft| draft.rescale(table.width));
                desk.tell(outcome.map_or_else(Notice::from, |()| Notice::spoken(size)));
                return Mode::Idle;
            }
            (Entry::RemovePicture, _) => {
                let done = Notice::shown("The picture is gone. Undo brings it back.");
                let outcome = desk.edit(Draft::remove_picture);
                desk.tell(outcome.map_or_else(Notice::from, |()| done));
                return Mode::Idle;
            }
            _ => {}
        }
        Mode::Sheet(Sheet::Scale(self))
    }
}
