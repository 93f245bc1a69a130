//! Where no rule is enforced: taking hold of terrain, and bending a move round waypoints.

use super::flow::select;
use super::tools::{Pointing, aim_at};
use super::{Interaction, Mode};
use crate::board::Board;
use crate::geometry::{Going, Point, Terrain, TerrainId, TerrainKind};
use crate::interaction::Touch;
use crate::rulebook::{self, Selection, Target};

fn piece_under(board: &Board, touch: Touch) -> Option<TerrainId> {
    match touch.label {
        Some(Target::Terrain(piece)) => Some(piece),
        _ => board.ground().piece_at(touch.at, touch.slack / 3),
    }
}

/// The piece that a press takes hold of. One that lies flat, or is part of a picture, must be
/// chosen first, or there would be nowhere left to drag the view by. So must any, for a finger.
pub(super) fn piece_to_drag(
    board: &Board,
    chosen: Option<TerrainId>,
    touch: Touch,
) -> Option<TerrainId> {
    let is_touched =
        |&piece: &TerrainId| board.ground().outline(piece).is_within(touch.slack / 2, touch.at);
    let stands_up = |&piece: &TerrainId| {
        let Terrain { kind, is_traced, .. } = board.table()[piece];
        !is_traced
            && (kind == TerrainKind::Tree
                || kind.going() != Going::Open && kind != TerrainKind::River)
    };
    chosen
        .filter(is_touched)
        .or(piece_under(board, touch).filter(|it| !touch.is_finger && stands_up(it)))
}

/// A second tap lets go of it.
pub(super) fn tap_a_piece(ui: &mut Interaction, touch: Touch) {
    let piece = piece_under(&ui.tabletop().board, touch).filter(|&it| ui.orders.piece != Some(it));
    select(ui, Selection::of_a_piece(piece));
}

pub(super) fn lift_a_piece(ui: &mut Interaction, touch: Touch) {
    let piece = piece_to_drag(&ui.tabletop().board, ui.orders.piece, touch);
    select(ui, Selection::of_a_piece(piece));
    let (Some(piece), Some(order)) = (piece, ui.orders.toolbox.carry.clone()) else { return };
    let piece = &ui.tabletop().board.table()[piece];
    let (grip, purpose) =
        (Some([touch.at, piece.footprint.centre]), format!("{} goes", piece.title()));
    ui.mode = Mode::Pointing(Pointing { tool: None, order, purpose, grip, aim: None }.into());
    aim_at(ui, touch.at);
}

impl Interaction {
    /// Whether the chosen figures go in straight lines, by way of any waypoints.
    pub fn moves_freehand(&self) -> bool {
        self.orders.offers.iter().any(|offer| offer.aim == rulebook::Aim::Anywhere)
    }

    /// The point that is aimed at, if it could become a waypoint.
    pub fn next_waypoint(&self) -> Option<Point> {
        let aim = self
            .aim()
            .filter(|aim| aim.outcome.is_ok() && !matches!(self.mode, Mode::Pointing(_)))?;
        Some(aim.at).filter(|at| self.moves_freehand() && self.waypoints.last() != Some(at))
    }

    /// The end of a move that is waiting to be confirmed, from which a drag carries on.
    pub(super) fn loose_end(&self) -> Option<Point> {
        let Mode::Pinned(aim) = &self.mode else { return None };
        self.moves_freehand().then_some(aim.at)
    }
}

pub(super) fn add_a_waypoint(ui: &mut Interaction) {
    let next = ui.next_waypoint();
    ui.waypoints.extend(next);
}
