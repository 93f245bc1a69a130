//! What buttons do, and the keys that stand for them.

use super::mode::Mode;
use super::{Desk, Effect, Focus, Notice, SheetKind, Verdict, sheets, tracing};
use crate::editing::{Adjustment, Deed, Draft};
use crate::geometry::{HexKind, Terrain, TerrainId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Choose(Option<TerrainId>),
    ChooseNext,
    ChoosePrevious,
    Adjust(Adjustment),
    Brush(HexKind),
    Copy,
    Delete,
    Undo,
    Redo,
    ShowTrouble,
    ToggleGaps,
    ToggleTracing,
    GoToTray,
    Open(SheetKind),
    Use,
}

pub fn act(desk: &mut Desk, mode: Mode, action: Action) -> Mode {
    mode.give_way(desk);
    desk.notice = None;
    match action {
        Action::Choose(piece) => go_to(desk, piece),
        Action::ChooseNext => step_through(desk, desk.draft().in_order()),
        Action::ChoosePrevious => {
            step_through(desk, desk.draft().in_order().into_iter().rev().collect());
        }
        Action::Adjust(adjustment) => adjust(desk, adjustment),
        Action::Brush(kind) => desk.brush.kind = kind,
        Action::Copy => copy(desk),
        Action::Delete => delete(desk),
        Action::Undo => retrace(desk, "Undid", Draft::undo),
        Action::Redo => retrace(desk, "Redid", Draft::redo),
        Action::ShowTrouble => show_trouble(desk),
        Action::ToggleGaps => desk.shows_gaps = !desk.shows_gaps,
        Action::ToggleTracing => tracing::toggle(desk),
        Action::GoToTray => desk.ask(Effect::Focus(Focus::Tray)),
        Action::Open(kind) => return sheets::open(desk, kind).map_or(Mode::Idle, Mode::Sheet),
        Action::Use => use_table(desk),
    }
    Mode::Idle
}

/// Chooses a piece that may be out of view.
fn go_to(desk: &mut Desk, piece: Option<TerrainId>) {
    desk.choose(piece);
    desk.follow = desk.draft().chosen_piece().map(|piece| piece.footprint.centre);
    if piece.is_none() {
        // The button that was pressed goes with the piece.
        desk.ask(Effect::Focus(Focus::Table));
    }
}

fn step_through(desk: &mut Desk, pieces: Vec<TerrainId>) {
    let current = pieces.iter().position(|&piece| desk.draft().chosen() == Some(piece));
    let next = current.and_then(|at| pieces.get(at + 1)).or(pieces.first());
    go_to(desk, next.copied());
    // So that Enter goes to the piece, and not to whichever button was last pressed.
    desk.ask(Effect::Focus(Focus::Table));
}

fn adjust(desk: &mut Desk, adjustment: Adjustment) {
    if let Some(piece) = desk.draft().chosen_piece() {
        desk.revise(adjustment.deed(), adjustment.applied_to(piece, desk.table()));
    }
}

fn copy(desk: &mut Desk) {
    if let Some(piece) = desk.draft().chosen_piece() {
        // The picture does not show a copy.
        desk.add_near(Terrain { is_traced: false, ..piece.clone() }, Some(piece.footprint.centre));
    }
}

fn delete(desk: &mut Desk) {
    let Some(title) = desk.draft().chosen_piece().map(Terrain::title) else { return };
    if desk.edit(Draft::delete).is_ok() {
        desk.tell(Notice::spoken(format!("Deleted {title}.")));
        desk.ask(Effect::Focus(Focus::Table));
    }
}

fn retrace(desk: &mut Desk, verb: &str, step: fn(&mut Draft) -> Option<Deed>) {
    let noun = desk.edit(step).map_or("nothing", Deed::noun);
    desk.tell(Notice::spoken(format!("{verb} {noun}.")));
}

fn show_trouble(desk: &mut Desk) {
    let chosen = desk.draft().chosen();
    if let Some(piece) = desk.inspection.next_culprit(chosen) {
        go_to(desk, Some(piece));
    }
}

fn use_table(desk: &mut Desk) {
    desk.inspection.finish();
    if desk.inspection.verdict() == Verdict::Ready {
        desk.ask(Effect::SetUpGame(desk.work()));
    }
}
