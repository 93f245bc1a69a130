//! The tray: a tap adds a piece where there is room, and a drag carries it to the table.
//! While he is tracing, a tap picks what to trace.

use super::mode::Mode;
use super::{Desk, tracing};
use crate::editing;
use crate::geometry::{Footprint, Point, Terrain, TerrainKind};
use crate::interaction::Pixel;
use crate::landscape;

/// A press that wanders less than this is still a tap.
const WOBBLE_PX: f64 = 8.0;

/// Pixels are from the top left of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrayInput {
    Pressed(TerrainKind, Pixel),
    Moved(Pixel),
    Released,
    /// By Enter or a screen reader, with no pointer.
    Activated(TerrainKind),
}

#[derive(Debug)]
pub struct Carry {
    piece: Terrain,
    progress: Progress,
}

#[derive(Clone, Copy, Debug)]
enum Progress {
    Pressed(Pixel),
    OffTheTable(Pixel),
    OverTheTable,
}

impl Carry {
    pub fn over_the_table(&self) -> Option<&Terrain> {
        matches!(self.progress, Progress::OverTheTable).then_some(&self.piece)
    }

    pub fn off_the_table(&self) -> Option<(&Terrain, Pixel)> {
        match self.progress {
            Progress::OffTheTable(at) => Some((&self.piece, at)),
            _ => None,
        }
    }

    fn moved_to(mut self, desk: &mut Desk, to: Pixel) -> Mode {
        if let Progress::Pressed(from) = self.progress
            && (to.0 - from.0).hypot(to.1 - from.1) <= WOBBLE_PX
        {
            return Mode::Carrying(self);
        }
        if let Err(refusal) = desk.draft().check_room() {
            desk.tell(refusal);
            return Mode::Idle;
        }
        self.progress = Progress::OffTheTable(to);
        if let Some(centre) = desk.viewport.and_then(|view| view.point_under(desk.frame(), to)) {
            let footprint = Footprint { centre, ..self.piece.footprint };
            self.piece.footprint = editing::settled(self.piece.kind, footprint, desk.table());
            self.progress = Progress::OverTheTable;
        }
        Mode::Carrying(self)
    }

    fn put_down(self, desk: &mut Desk) {
        match self.progress {
            Progress::Pressed(_) if self.piece.is_traced => tracing::pick(desk, self.piece.kind),
            Progress::Pressed(_) => desk.add_near(self.piece, None),
            Progress::OverTheTable => desk.add(self.piece),
            Progress::OffTheTable(_) => {}
        }
    }
}

pub fn carry(desk: &mut Desk, mode: Mode, input: TrayInput) -> Mode {
    match (mode, input) {
        (mode, TrayInput::Pressed(kind, at)) => {
            mode.give_way(desk);
            Mode::Carrying(Carry { piece: new_piece(desk, kind), progress: Progress::Pressed(at) })
        }
        (Mode::Carrying(carry), TrayInput::Moved(to)) => carry.moved_to(desk, to),
        (Mode::Carrying(carry), TrayInput::Released) => {
            carry.put_down(desk);
            Mode::Idle
        }
        (mode, TrayInput::Activated(kind)) => {
            mode.give_way(desk);
            let piece = new_piece(desk, kind);
            desk.add_near(piece, None);
            Mode::Idle
        }
        (mode, _) => mode,
    }
}

/// With a look of its own, and standing as it did in the tray whichever way the table is shown.
pub fn new_piece(desk: &mut Desk, kind: TerrainKind) -> Terrain {
    let mut piece = landscape::piece(kind, Point::default(), desk.random.below(1000) as u16);
    piece.footprint.angle = desk.bearing_on_table(0);
    piece.is_traced = desk.tracing().is_some();
    piece
}
