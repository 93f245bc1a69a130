//! The sheet for a piece's name, size and place.

use super::mode::Mode;
use super::{Desk, Entry, Sheet};
use crate::editing::{Deed, Measure};
use crate::geometry::{Terrain, Units};
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub name: String,
    pub measures: [(Measure, String); Measure::ALL.len()],
    /// Why it was refused, until something else is typed.
    pub fault: Option<String>,
}

impl Details {
    pub(super) fn of(piece: &Terrain, units: Units) -> Self {
        let measures = Measure::ALL.map(|measure| (measure, measure.shown(piece, units)));
        Self { name: piece.name.clone(), measures, fault: None }
    }

    pub(super) fn enter(mut self, desk: &mut Desk, entry: Entry) -> Mode {
        self.fault = None;
        match entry {
            Entry::Name(name) => self.name = name,
            Entry::Measure(measure, text) => {
                if let Some(field) = self.measures.iter_mut().find(|field| field.0 == measure) {
                    field.1 = text;
                }
            }
            Entry::Apply | Entry::PlaceByTap => match self.apply(desk) {
                Ok(()) if matches!(entry, Entry::Apply) => return Mode::Idle,
                Ok(()) => return Mode::Placing,
                Err(fault) => self.fault = Some(fault),
            },
            _ => {}
        }
        Mode::Sheet(Sheet::Details(self))
    }

    fn apply(&self, desk: &mut Desk) -> Result<(), String> {
        let Some(chosen) = desk.draft().chosen_piece() else { return Ok(()) };
        let mut piece = Terrain { name: self.name.clone(), ..chosen.clone() };
        for (measure, text) in &self.measures {
            measure
                .set(&mut piece, text, desk.table(), desk.units)
                .map_err(|bad| sentence(&bad))?;
        }
        desk.edit(|draft| draft.revise(Deed::Revise, piece)).map_err(|bad| sentence(&bad))?;
        desk.report("", Ok(()));
        Ok(())
    }
}
