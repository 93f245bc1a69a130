//! What table a map of any size becomes.

use glam::DVec2;

use super::LONGEST_SIDE;
use crate::geometry::{Length, PictureId, Table, Units};

pub(super) const NOW_TRACE_IT: &str =
    "Now trace it: pick a kind in the tray, and drag over the picture.";

/// A map keeps its scale if it can: one that is too small for a table lies in the middle of a
/// border, and only one that is too large is shrunk. Sizes are in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// Of the map on the table.
    pub size: DVec2,
    /// 1, or less for a map that has been shrunk.
    pub scale: f64,
}

/// A table that has been made from a file, and what to tell the player of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Laid {
    pub table: Table,
    pub remark: String,
    /// Whether it shows the table that has been traced already, marked or measured better.
    pub keeps_the_pieces: bool,
}

impl Fit {
    pub fn of(wanted: DVec2) -> Self {
        let room = [Table::SHORT_SIDE, Table::LONG_SIDE].map(Length::in_mm);
        let scale = (room[0] / wanted.min_element()).min(room[1] / wanted.max_element());
        // Rounding must not shrink a map that fits exactly.
        let scale = if scale > 0.999_999 { 1.0 } else { scale };
        Self { size: wanted * scale, scale }
    }

    pub fn table_size(self) -> DVec2 {
        self.size.max(DVec2::splat(Table::LEAST_SIDE.in_mm()))
    }

    /// Where the map's top left corner lies.
    pub fn corner(self) -> DVec2 {
        (self.table_size() - self.size) / 2.0
    }

    /// In pixels, for a picture of the whole table, where the map has so many along its longer side.
    pub fn canvas(self, pixels: f64) -> DVec2 {
        let table = self.table_size();
        let fineness = (pixels / self.size.max_element()).min(LONGEST_SIDE / table.max_element());
        (table * fineness).round().max(DVec2::ONE)
    }

    pub fn bare_table(self, picture: Option<PictureId>) -> Table {
        let size = self.table_size();
        Table { picture, ..Table::bare(Length::from_mm(size.x), Length::from_mm(size.y)) }
    }

    /// What had to be done to it, if anything, as a sentence.
    pub fn remark(self) -> Option<String> {
        if self.scale < 1.0 {
            let percent = ((self.scale * 100.0) as u32).max(1);
            Some(format!("It is shrunk to {percent}% to fit the largest table."))
        } else {
            let has_border = self.corner().max_element() > 0.5;
            has_border.then(|| "A border makes it up to the smallest table.".into())
        }
    }

    /// What the table will be, in a sentence or two.
    pub fn forecast(self, units: Units) -> String {
        let Table { width, depth, .. } = self.bare_table(None);
        let size =
            format!("The table will be {} × {}.", units.written(width), units.written(depth));
        self.remark().map_or(size.clone(), |remark| format!("{size} {remark}"))
    }

    /// The table for a picture that brings no walls.
    pub fn laid(self, picture: PictureId) -> Laid {
        let lead = self.remark().map(|remark| remark + " ").unwrap_or_default();
        let remark = lead + NOW_TRACE_IT;
        Laid { table: self.bare_table(Some(picture)), remark, keeps_the_pieces: false }
    }
}
