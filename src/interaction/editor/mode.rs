//! What is going on. The table is not touched until a piece is put down, so a drag redraws only
//! that piece, and dropping a mode calls it off.

use super::carrying::Carry;
use super::dragging::Hold;
use super::nudging::Nudge;
use super::painting::Stroke;
use super::tracing::Trace;
use super::{Desk, Sheet};
use crate::geometry::Terrain;

#[derive(Debug, Default)]
pub enum Mode {
    #[default]
    Idle,
    /// A new piece is on its way from the tray.
    Carrying(Carry),
    /// A pointer has hold of the chosen piece.
    Dragging(Hold),
    /// A key has hold of the chosen piece.
    Nudging(Nudge),
    /// The next tap on the table says where the chosen piece goes.
    Placing,
    Painting(Stroke),
    /// A pointer is drawing a new piece over the picture.
    Tracing(Trace),
    Sheet(Sheet),
}

impl Mode {
    /// The piece in the air over the table.
    pub fn in_hand(&self) -> Option<&Terrain> {
        match self {
            Self::Carrying(carry) => carry.over_the_table(),
            Self::Dragging(hold) => Some(&hold.piece),
            Self::Nudging(nudge) => Some(&nudge.piece),
            Self::Tracing(trace) => Some(&trace.piece),
            _ => None,
        }
    }

    /// Whether the piece in hand is the chosen one, lifted from its place.
    pub fn has_lifted(&self) -> bool {
        matches!(self, Self::Dragging(_) | Self::Nudging(_))
    }

    pub fn follows_a_pointer(&self) -> bool {
        matches!(self, Self::Carrying(_) | Self::Dragging(_) | Self::Painting(_) | Self::Tracing(_))
    }

    pub fn called_off(self) -> Self {
        if self.follows_a_pointer() { Self::Idle } else { self }
    }

    /// Makes way for something else. What a key has done stands, and what a pointer was doing does not.
    pub fn give_way(self, desk: &mut Desk) {
        if let Self::Nudging(nudge) = self {
            nudge.put_down(desk);
        }
    }
}
