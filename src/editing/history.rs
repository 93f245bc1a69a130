//! Undo and redo, by keeping whole tables. Even the fullest is only some tens of kilobytes.

use std::mem::replace;

use crate::geometry::{Table, TerrainId};

/// What was done to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Add,
    Move,
    Turn,
    Resize,
    Restyle,
    Revise,
    Delete,
    Paint,
    ResizeTable,
    RemovePicture,
    StartOver,
}

impl Deed {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Add => "the new piece",
            Self::Move => "the move",
            Self::Turn => "the turn",
            Self::Resize => "the change of size",
            Self::Restyle => "the change of look",
            Self::Revise => "the change of details",
            Self::Delete => "the deletion",
            Self::Paint => "the painting",
            Self::ResizeTable => "the change of table size",
            Self::RemovePicture => "the removal of the picture",
            Self::StartOver => "the new table",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub table: Table,
    pub chosen: Option<TerrainId>,
}

#[derive(Debug, Default)]
pub struct History {
    past: Vec<(Deed, Snapshot)>,
    future: Vec<(Deed, Snapshot)>,
}

impl History {
    const LONGEST: usize = 200;

    pub fn record(&mut self, deed: Deed, before: Snapshot) {
        if self.past.len() == Self::LONGEST {
            self.past.remove(0);
        }
        self.past.push((deed, before));
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, present: &mut Snapshot) -> Option<Deed> {
        let (deed, earlier) = self.past.pop()?;
        self.future.push((deed, replace(present, earlier)));
        Some(deed)
    }

    pub fn redo(&mut self, present: &mut Snapshot) -> Option<Deed> {
        let (deed, later) = self.future.pop()?;
        self.past.push((deed, replace(present, later)));
        Some(deed)
    }
}
