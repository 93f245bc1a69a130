//! All that is worked out from the table once after each edit, and never during a drag.

use std::sync::Arc;

use sandtable::internal::board::{Board, NO_PIECES, Viewer, VisibleBoard};
use sandtable::internal::geometry::{Going, Ground, Table, Trouble};
use sandtable::internal::rulebook::Title;

use crate::widgets::Shared;

/// With more corners to walk round than this, the search for routes waits for a pause in the work.
const FEW_CORNERS: usize = 240;

pub struct Inspection {
    pub board: Shared<VisibleBoard>,
    pub troubles: Vec<Trouble>,
    /// The place in `troubles` of the one that is being pointed out.
    pub shown: usize,
    /// Otherwise there may be buildings that cannot be reached, not yet found.
    pub is_finished: bool,
}

impl Inspection {
    pub fn of(table: &Table, title: &Title) -> Self {
        let ground = Arc::new(Ground::new(table.clone()));
        let mut troubles = ground.misplaced_buildings();
        let unfit = title.rules.inspect_table(table).err();
        // A table that the game refuses anyway may have hundreds of buildings to find routes to.
        let is_finished = unfit.is_some();
        troubles.splice(..0, unfit.map(|cause| Trouble { pieces: Vec::new(), message: cause.0 }));

        let solid = table.pieces().filter(|(_, piece)| piece.kind.going() == Going::Solid);
        let corners: usize = solid.map(|(id, _)| ground.outline(id).corners().len()).sum();
        let board = Shared::new(Board::new(ground, &NO_PIECES).seen_by(Viewer::Public));
        let mut inspection = Self { board, troubles, shown: 0, is_finished };
        if corners <= FEW_CORNERS {
            inspection.finish();
        }
        inspection
    }

    pub fn ground(&self) -> &Arc<Ground> {
        self.board.ground()
    }

    pub fn finish(&mut self) {
        if !self.is_finished {
            self.troubles = self.ground().troubles();
            self.is_finished = true;
        }
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.troubles.get(self.shown)
    }
}
