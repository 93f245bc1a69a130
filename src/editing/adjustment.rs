//! Changes to a piece in fixed steps, as buttons and keys make them.

use super::Deed;
use super::sizes::{is_strip, keeps_its_shape, settled};
use crate::geometry::{Angle, Length, Table, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    Move(Angle, Length),
    /// Degrees clockwise.
    Turn(i32),
    /// The width changes by so much, and the depth in proportion. A strip only changes in length.
    Grow(Length),
    Widen(Length),
    Deepen(Length),
    NextLook,
    /// Between its own drawing and what the table's picture shows of it.
    ToggleTraced,
}

impl Adjustment {
    pub fn deed(self) -> Deed {
        match self {
            Self::Move(..) => Deed::Move,
            Self::Turn(_) => Deed::Turn,
            Self::Grow(_) | Self::Widen(_) | Self::Deepen(_) => Deed::Resize,
            Self::NextLook | Self::ToggleTraced => Deed::Restyle,
        }
    }

    pub fn applied_to(self, piece: &Terrain, table: &Table) -> Terrain {
        let (mut footprint, mut look) = (piece.footprint, piece.look);
        match self {
            Self::Move(bearing, step) => {
                footprint.centre = footprint.centre.offset(bearing, step, Length::ZERO);
            }
            Self::Turn(degrees) => footprint.angle = footprint.angle.turned(degrees),
            Self::Grow(step) if is_strip(piece.kind) => {
                footprint.width = footprint.width + step * 2
            }
            Self::Grow(step) => {
                let in_proportion =
                    footprint.depth * step.in_tenths() / footprint.width.in_tenths();
                footprint.depth = footprint.depth + in_proportion;
                footprint.width = footprint.width + step;
            }
            Self::Widen(step) | Self::Deepen(step) if keeps_its_shape(piece.kind) => {
                return Self::Grow(step).applied_to(piece, table);
            }
            Self::Widen(step) => footprint.width = footprint.width + step,
            Self::Deepen(step) => footprint.depth = footprint.depth + step,
            Self::NextLook => look = look.wrapping_add(1),
            Self::ToggleTraced => return Terrain { is_traced: !piece.is_traced, ..piece.clone() },
        }
        Terrain { footprint: settled(piece.kind, footprint, table), look, ..piece.clone() }
    }
}
