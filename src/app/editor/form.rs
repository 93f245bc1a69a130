//! What has been typed into the open sheet, and what submitting it does.

use sandtable::internal::editing::{BadMeasure, Deed, Measure};
use sandtable::internal::geometry::{Length, Table, Terrain, Units};
use sandtable::internal::storage::{KeptTable, names_to_try};

use super::sheets::Open;
use super::{Editor, Notice, draft_tables};
use crate::storage::SHELF;
use sandtable::internal::words::sentence;

/// The step between one size of table and the next.
pub const HALF_FOOT: Length = Length::inches(6);

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Name,
    Measure(Measure),
    TableWidth,
    TableDepth,
    Buildings,
}

#[derive(Clone, Default)]
pub struct Form {
    texts: Vec<(Field, String)>,
    /// Why it was refused, until something else is typed.
    pub fault: Option<String>,
}

impl Form {
    pub fn text(&self, field: Field) -> &str {
        self.texts.iter().find(|(filled, _)| *filled == field).map_or("", |(_, text)| text)
    }

    pub fn fill(&mut self, field: Field, text: String) {
        self.texts.retain(|(filled, _)| *filled != field);
        self.texts.push((field, text));
        self.fault = None;
    }

    pub fn buildings(&self) -> usize {
        self.text(Field::Buildings).parse().unwrap_or_default()
    }

    pub fn table_size(&self) -> (Length, Length) {
        let side = |field| HALF_FOOT * self.text(field).parse::<u8>().unwrap_or_default().into();
        (side(Field::TableWidth), side(Field::TableDepth))
    }

    fn of_piece(piece: &Terrain, units: Units) -> Self {
        let mut form = Self::default();
        form.fill(Field::Name, piece.name.clone());
        for measure in Measure::ALL {
            form.fill(Field::Measure(measure), measure.shown(piece, units));
        }
        form
    }

    fn applied_to(
        &self,
        piece: &Terrain,
        table: &Table,
        units: Units,
    ) -> Result<Terrain, BadMeasure> {
        let mut piece = Terrain { name: self.text(Field::Name).into(), ..piece.clone() };
        for measure in Measure::ALL {
            measure.set(&mut piece, self.text(Field::Measure(measure)), table, units)?;
        }
        Ok(piece)
    }
}

impl Editor {
    pub(super) fn open(&mut self, sheet: Open) {
        let table = self.draft.table();
        let mut form = Form::default();
        match (sheet, self.draft.chosen_piece()) {
            (Open::Details, None) => return,
            (Open::Details, Some(piece)) => form = Form::of_piece(piece, self.units()),
            (Open::Size, _) => {
                let half_feet =
                    |side: Length| (side.in_tenths() / HALF_FOOT.in_tenths()).to_string();
                form.fill(Field::TableWidth, half_feet(table.width));
                form.fill(Field::TableDepth, half_feet(table.depth.min(Length::feet(4))));
            }
            (Open::New, _) => {
                let buildings = Some(table.buildings().count()).filter(|n| (3..=12).contains(n));
                form.fill(Field::Buildings, buildings.unwrap_or(6).to_string());
            }
            (Open::Keep, _) => form.fill(Field::Name, self.name.clone()),
            (Open::Pieces | Open::Plan | Open::Keys, _) => {}
        }
        self.form = form;
        self.sheet = Some(sheet);
    }

    pub(super) fn apply_details(&mut self) {
        let Some(piece) = self.draft.chosen_piece() else { return };
        let revised = match self.form.applied_to(piece, self.draft.table(), self.units()) {
            Ok(revised) => revised,
            Err(refusal) => return self.form.fault = Some(sentence(&refusal)),
        };
        match self.draft.revise(Deed::Revise, revised) {
            Ok(()) => {
                self.sheet = None;
                self.report("", Ok(()));
            }
            Err(refusal) => self.form.fault = Some(sentence(&refusal)),
        }
    }

    /// The name that was typed, numbered if a different table is kept under it.
    pub(super) fn free_name(&self) -> String {
        let mut others = SHELF.tables();
        others.retain(|kept| kept.table != *self.draft.table());
        let mut names = names_to_try(self.typed_name());
        names.find(|name| others.iter().all(|kept| kept.name != *name)).unwrap_or_default()
    }

    pub(super) fn typed_name(&self) -> &str {
        self.form.text(Field::Name).trim()
    }

    pub(super) fn keep_as(&mut self, name: String) {
        let kept = KeptTable { name, ..self.work() };
        match SHELF.keep_table(&kept) {
            Ok(()) => {
                draft_tables::keep_draft(self.setup.title, &kept);
                self.notice = Notice::Shown(format!("Kept as “{}”.", kept.name));
                self.name = kept.name;
                self.sheet = None;
            }
            Err(cause) => self.form.fault = Some(sentence(&cause)),
        }
    }
}
