//! A table that is being edited. It may be unplayable, but it always passes `Table::validate`.

use glam::{DVec2, dvec2};
use thiserror::Error;

use super::history::{Deed, History, Snapshot};
use super::naming::{is_blank, namesake, unused_name};
use super::sizes::{drawn_in, settled};
use crate::geometry::{
    BadTable, Footprint, Hex, HexKind, Length, Point, Table, Terrain, TerrainId, Vector,
};
use crate::landscape;

/// Why an edit was not made.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Refusal {
    #[error("a table holds at most {} pieces; delete one to make room", Table::MAX_PIECES)]
    Full,
    #[error("a name has at most {most} characters, and this one has {0}", most = Table::MAX_NAME)]
    NameTooLong(usize),
    #[error("another piece is called “{0}”; give this one a name of its own")]
    NameTaken(String),
    #[error(transparent)]
    Table(#[from] BadTable),
}

/// What becomes of the pieces that a smaller table has no room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strays {
    MoveIn,
    Delete,
}

#[derive(Debug)]
pub struct Draft {
    present: Snapshot,
    history: History,
}

impl Draft {
    pub fn new(mut table: Table) -> Self {
        for index in 0..table.terrain.len() {
            table.terrain[index].name = fit_name(&table, &table.terrain[index]);
        }
        Self { present: Snapshot { table, chosen: None }, history: History::default() }
    }

    pub fn table(&self) -> &Table {
        &self.present.table
    }

    pub fn chosen(&self) -> Option<TerrainId> {
        self.present.chosen
    }

    pub fn chosen_piece(&self) -> Option<&Terrain> {
        self.table().get(self.chosen()?)
    }

    pub fn choose(&mut self, piece: Option<TerrainId>) {
        self.present.chosen = piece.filter(|&id| self.table().get(id).is_some());
    }

    /// The buildings, and then everything else: the order for lists and for stepping through.
    pub fn in_order(&self) -> Vec<TerrainId> {
        let others = self.table().pieces().filter(|(_, piece)| !piece.is_building());
        self.table().buildings().chain(others.map(|(id, _)| id)).collect()
    }

    pub fn check_room(&self) -> Result<(), Refusal> {
        if self.table().terrain.len() < Table::MAX_PIECES { Ok(()) } else { Err(Refusal::Full) }
    }

    /// Adds a piece and chooses it. If its name is taken it is numbered.
    pub fn add(&mut self, mut piece: Terrain) -> Result<(), Refusal> {
        self.check_room()?;
        piece.name = unused_name(self.table(), &fit_name(self.table(), &piece));
        piece.footprint = settled(piece.kind, piece.footprint, self.table());
        let mut table = self.table().clone();
        let id = TerrainId(table.terrain.len() as u16);
        table.terrain.push(piece);
        self.commit(Deed::Add, table, Some(id))
    }

    /// Puts a changed piece in the place of the chosen one.
    pub fn revise(&mut self, deed: Deed, mut piece: Terrain) -> Result<(), Refusal> {
        let Some(id) = self.chosen() else { return Ok(()) };
        let letters = piece.name.trim().chars().count();
        if letters > Table::MAX_NAME {
            return Err(Refusal::NameTooLong(letters));
        }
        let mut table = self.table().clone();
        let old = table.terrain.remove(id.0.into());
        piece.name = fit_name(&table, &piece);
        // A stored table may have two of a name, and either can still be moved.
        if piece.name != old.name
            && let Some(taken) = namesake(&table, &piece.name)
        {
            return Err(Refusal::NameTaken(taken.into()));
        }
        if piece.footprint != old.footprint {
            piece.footprint = settled(piece.kind, piece.footprint, &table);
        }
        table.terrain.insert(id.0.into(), piece);
        self.commit(deed, table, Some(id))
    }

    pub fn delete(&mut self) -> Result<(), Refusal> {
        let Some(id) = self.chosen() else { return Ok(()) };
        let mut table = self.table().clone();
        table.terrain.remove(id.0.into());
        self.commit(Deed::Delete, table, None)
    }

    /// One stroke is one edit.
    pub fn paint(&mut self, stroke: &[Hex], kind: HexKind) -> Result<(), Refusal> {
        let mut table = self.table().clone();
        if let Some(map) = &mut table.hexes {
            stroke.iter().for_each(|&hex| map.paint(hex, kind));
        }
        self.commit(Deed::Paint, table, None)
    }

    /// How many pieces a table of this size would have no room for where they are.
    pub fn strays(&self, width: Length, depth: Length) -> usize {
        let resized = Table::bare(width, depth);
        self.table().terrain.iter().filter(|piece| self.strays_from(&resized, piece)).count()
    }

    /// The north-west corner stays where it is.
    pub fn resize(&mut self, width: Length, depth: Length, strays: Strays) -> Result<(), Refusal> {
        let mut table = Table::bare(width, depth);
        table.validate()?;
        for mut piece in self.table().terrain.iter().cloned() {
            match (self.strays_from(&table, &piece), strays) {
                (true, Strays::Delete) => continue,
                (true, Strays::MoveIn) => piece.footprint = drawn_in(piece.footprint, &table),
                (false, _) => {}
            }
            table.terrain.push(piece);
        }
        self.commit(Deed::ResizeTable, table, None)
    }

    /// Scenery may overhang an edge, but a building that is wholly on the table must stay so.
    fn strays_from(&self, resized: &Table, piece: &Terrain) -> bool {
        let is_cut_off = |&point: &Point| {
            self.table().holds(point, Length::ZERO) && !resized.holds(point, Length::ZERO)
        };
        is_cut_off(&piece.footprint.centre)
            || piece.is_building() && piece.outline().corners().iter().any(is_cut_off)
    }

    /// The table at another width, with its depth and every piece in proportion, as they must be
    /// to stay over its picture.
    pub fn scaled_to(&self, width: Length) -> Result<Table, BadTable> {
        let ratio = width.in_mm() / self.table().width.in_mm();
        self.stretched_to(width, Length::from_mm(self.table().depth.in_mm() * ratio))
    }

    /// The table at any size, with every piece over the same part of it.
    pub fn stretched_to(&self, width: Length, depth: Length) -> Result<Table, BadTable> {
        let mut table = Table { width, depth, ..self.table().clone() };
        table.cleared().validate()?;
        let size = |table: &Table| dvec2(table.width.in_mm(), table.depth.in_mm());
        let (ratio, (least, most)) =
            (size(&table) / size(self.table()), Table::PIECE_SIZES.into_inner());
        for Terrain { footprint, .. } in &mut table.terrain {
            let along = DVec2::from(footprint.angle);
            let [along, across] = [along, along.perp()].map(|way| way * ratio);
            let [width, depth] = [(footprint.width, along), (footprint.depth, across)]
                .map(|(side, way)| Length::from_mm(side.in_mm() * way.length()).clamp(least, most));
            let centre = (DVec2::from(footprint.centre) * ratio).into();
            *footprint = Footprint { centre, width, depth, angle: along.bearing() };
        }
        table.validate().map(|()| table)
    }

    pub fn rescale(&mut self, width: Length) -> Result<(), Refusal> {
        self.commit(Deed::ResizeTable, self.scaled_to(width)?, None)
    }

    pub fn remove_picture(&mut self) -> Result<(), Refusal> {
        let mut table = Table { picture: None, ..self.table().clone() };
        table.terrain.iter_mut().for_each(|piece| piece.is_traced = false);
        self.commit(Deed::RemovePicture, table, None)
    }

    pub fn start_over(&mut self, table: Table) -> Result<(), Refusal> {
        self.commit(Deed::StartOver, table, None)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) -> Option<Deed> {
        self.history.undo(&mut self.present)
    }

    pub fn redo(&mut self) -> Option<Deed> {
        self.history.redo(&mut self.present)
    }

    fn commit(
        &mut self,
        deed: Deed,
        table: Table,
        chosen: Option<TerrainId>,
    ) -> Result<(), Refusal> {
        table.validate()?;
        if table != self.present.table {
            let before = std::mem::replace(&mut self.present, Snapshot { table, chosen });
            self.history.record(deed, before);
        }
        Ok(())
    }
}

/// Plaques and sentences need a building to have a name, so one without takes the usual one.
fn fit_name(table: &Table, piece: &Terrain) -> String {
    if is_blank(&piece.name) {
        unused_name(table, &landscape::piece(piece.kind, Point::default(), 0).name)
    } else {
        piece.name.trim().into()
    }
}
