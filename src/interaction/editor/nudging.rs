//! Changing a piece by holding a key down. All of its steps are one edit.

use super::Desk;
use super::mode::Mode;
use crate::editing::{Adjustment, Deed};
use crate::geometry::Terrain;
use crate::interaction::Keystroke;

#[derive(Debug)]
pub struct Nudge {
    /// The code of the last key to go down, which is the one that repeats.
    key: String,
    deed: Deed,
    pub piece: Terrain,
}

impl Nudge {
    pub fn put_down(self, desk: &mut Desk) {
        desk.revise(self.deed, self.piece);
    }
}

pub fn press(desk: &mut Desk, mode: Mode, stroke: &Keystroke, adjustment: Adjustment) -> Mode {
    let (deed, piece) = match (mode, desk.draft().chosen_piece()) {
        (Mode::Nudging(nudge), _) => (nudge.deed, nudge.piece),
        // A repeat begins nothing: its key was called off, or went down to choose the piece.
        (Mode::Idle | Mode::Placing, Some(piece)) if !stroke.is_repeat => {
            (adjustment.deed(), piece.clone())
        }
        (mode, _) => return mode,
    };
    let piece = adjustment.applied_to(&piece, desk.table());
    desk.follow = Some(piece.footprint.centre);
    Mode::Nudging(Nudge { key: stroke.code.clone(), deed, piece })
}

pub fn release(desk: &mut Desk, mode: Mode, stroke: &Keystroke) -> Mode {
    match mode {
        Mode::Nudging(nudge) if nudge.key == stroke.code => {
            nudge.put_down(desk);
            Mode::Idle
        }
        mode => mode,
    }
}
