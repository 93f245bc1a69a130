//! What is wrong with a table, worked out once after each edit and never during a drag.

use std::rc::Rc;
use std::sync::Arc;

use crate::board::{Board, NO_PIECES, Viewer, VisibleBoard};
use crate::geometry::{Going, Ground, Table, TerrainId, Trouble};
use crate::rulebook::Title;
use crate::words::sentence;

/// With more corners to walk round than this, the search for routes waits for a pause in the work.
const FEW_CORNERS: usize = 240;

pub struct Inspection {
    board: Rc<VisibleBoard>,
    troubles: Vec<Trouble>,
    /// The place in `troubles` of the one that is being pointed out.
    shown: usize,
    /// Otherwise there may be buildings that cannot be reached, not yet found.
    is_finished: bool,
}

/// Whether the table can be played on, and if not why not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ready,
    Checking,
    Unplayable {
        why: String,
        /// Which trouble this is, from 1.
        number: usize,
        count: usize,
        /// Whether any of them has a piece to point at.
        can_show: bool,
    },
}

impl Inspection {
    pub(super) fn of(table: &Table, title: &Title) -> Self {
        let ground = Arc::new(Ground::new(table.clone()));
        let mut troubles =
            if title.enforces_rules { ground.misplaced_buildings() } else { Vec::new() };
        let unfit = title.rules.inspect_table(table).err();
        // A table that the game refuses anyway may have hundreds of buildings to find routes to.
        let is_finished = unfit.is_some() || !title.enforces_rules;
        troubles.splice(..0, unfit.map(|cause| Trouble { pieces: Vec::new(), message: cause.0 }));

        let solid = table.pieces().filter(|(_, piece)| piece.kind.going() == Going::Solid);
        let corners: usize = solid.map(|(id, _)| ground.outline(id).corners().len()).sum();
        let board = Rc::new(Board::new(ground, &NO_PIECES).seen_by(Viewer::Public));
        let mut inspection = Self { board, troubles, shown: 0, is_finished };
        if corners <= FEW_CORNERS {
            inspection.finish();
        }
        inspection
    }

    /// The table with nobody on it. It is the same one until the table changes.
    pub fn board(&self) -> &Rc<VisibleBoard> {
        &self.board
    }

    pub fn verdict(&self) -> Verdict {
        match self.troubles.get(self.shown) {
            Some(trouble) => Verdict::Unplayable {
                why: sentence(&trouble.message),
                number: self.shown + 1,
                count: self.troubles.len(),
                can_show: self.troubles.iter().any(|trouble| !trouble.pieces.is_empty()),
            },
            None if self.is_finished => Verdict::Ready,
            None => Verdict::Checking,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub(super) fn finish(&mut self) {
        if !self.is_finished {
            self.troubles = self.board.ground().troubles();
            self.is_finished = true;
        }
    }

    pub(super) fn blames(&self, piece: TerrainId) -> bool {
        self.troubles.iter().any(|trouble| trouble.pieces.contains(&piece))
    }

    /// The piece at fault. If that is chosen already, it moves on to the next trouble's.
    pub(super) fn next_culprit(&mut self, chosen: Option<TerrainId>) -> Option<TerrainId> {
        if self.culprit().is_none_or(|piece| chosen == Some(piece)) {
            self.shown = (self.shown + 1) % self.troubles.len().max(1);
        }
        self.culprit()
    }

    fn culprit(&self) -> Option<TerrainId> {
        self.troubles.get(self.shown)?.pieces.last().copied()
    }
}
