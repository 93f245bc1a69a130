//! What buttons and keys do.

use sandtable::internal::editing::{self, Adjustment, Deed, Refusal, Strays};
use sandtable::internal::geometry::{HexKind, Point, Table, Terrain, TerrainId, TerrainKind};
use sandtable::internal::landscape;
use sandtable::internal::storage::editable_address;
use sandtable::internal::words::{counted, sentence};

use super::sheets::Open;
use super::viewport::{self, Viewport};
use super::{Editor, Notice, draft_tables};
use crate::browser::fresh_seed;
use crate::route::Route;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(Option<TerrainId>),
    Adjust(Adjustment),
    PlaceByTap,
    Brush(HexKind),
    Copy,
    Delete,
    Undo,
    Redo,
    ShowTrouble,
    ToggleGaps,
    Open(Open),
    Close,
    ApplyDetails,
    ResizeTable(Strays),
    Generate,
    Clear,
    Keep,
    /// Keep it in the place of another table of the same name.
    Replace,
    Use,
}

impl Editor {
    pub(super) fn act(&mut self, action: Action) {
        self.put_back();
        self.notice = Notice::None;
        match action {
            Action::Choose(piece) => {
                self.sheet = None;
                self.go_to(piece);
            }
            Action::Adjust(adjustment) => self.adjust(adjustment),
            Action::PlaceByTap => {
                self.apply_details();
                self.is_placing = self.sheet.is_none();
            }
            Action::Brush(kind) => self.brush.kind = kind,
            Action::Copy => self.copy(),
            Action::Delete => self.delete(),
            Action::Undo => self.retrace("Undid", editing::Draft::undo),
            Action::Redo => self.retrace("Redid", editing::Draft::redo),
            Action::ShowTrouble => self.show_trouble(),
            Action::ToggleGaps => self.shows_gaps = !self.shows_gaps,
            Action::Open(sheet) => self.open(sheet),
            Action::Close => self.sheet = None,
            Action::ApplyDetails => self.apply_details(),
            Action::ResizeTable(strays) => self.resize_table(strays),
            Action::Generate if !self.builds_villages() => {
                self.start_over(
                    self.setup.title.rules.lay_table(fresh_seed(), &self.setup.options),
                );
            }
            Action::Generate => self.generate_village(),
            Action::Clear => self.start_over(self.draft.table().cleared()),
            Action::Keep => self.keep_as(self.free_name()),
            Action::Replace => self.keep_as(self.typed_name().into()),
            Action::Use => self.use_table(),
        }
    }

    /// A village can be generated at any size. Other games lay their tables their own way.
    pub(super) fn builds_villages(&self) -> bool {
        self.setup.title.tray == landscape::VILLAGE_KINDS
    }

    /// Chooses a piece that may be out of view.
    pub(super) fn go_to(&mut self, piece: Option<TerrainId>) {
        self.choose(piece);
        self.follow = self.draft.chosen_piece().map(|piece| piece.footprint.centre);
        if piece.is_none() {
            viewport::focus(".surface");
        }
    }

    pub(super) fn choose(&mut self, piece: Option<TerrainId>) {
        self.draft.choose(piece);
        self.notice = Notice::Spoken(match self.draft.chosen_piece() {
            Some(piece) => format!(
                "{} {}",
                self.in_words(piece),
                self.setup.title.rules.terrain_effects(piece.kind)
            ),
            None => "Nothing is chosen.".into(),
        });
    }

    fn in_words(&self, piece: &Terrain) -> String {
        format!("{}: {}.", editing::heading(piece), editing::description(piece, self.units()))
    }

    /// Tells how an edit to the chosen piece went.
    pub(super) fn report(&mut self, lead: &str, outcome: Result<(), Refusal>) {
        self.notice = match (outcome, self.draft.chosen_piece()) {
            (Err(refusal), _) => Notice::Refusal(sentence(&refusal)),
            (Ok(()), Some(piece)) => Notice::Spoken(format!("{lead}{}", self.in_words(piece))),
            (Ok(()), None) => Notice::None,
        };
    }

    pub(super) fn revise(&mut self, deed: Deed, piece: Terrain) {
        let outcome = self.draft.revise(deed, piece);
        self.report(if deed == Deed::Restyle { "Another look. " } else { "" }, outcome);
    }

    fn adjust(&mut self, adjustment: Adjustment) {
        if let Some(piece) = self.draft.chosen_piece() {
            self.revise(adjustment.deed(), adjustment.applied_to(piece, self.draft.table()));
        }
    }

    /// At a free spot in view: near a point, or else near the middle.
    pub(super) fn add(&mut self, mut piece: Terrain, near: Option<Point>) {
        let table = self.draft.table();
        let region = Viewport::measure(table, self.is_turned)
            .map_or(editing::Region::whole(table), |viewport| viewport.region());
        let near = near.unwrap_or(region.middle());
        piece.footprint.centre = editing::free_spot(self.inspection.ground(), &piece, region, near);
        let outcome = self.draft.add(piece);
        self.report("Added. ", outcome);
    }

    fn copy(&mut self) {
        if let Some(piece) = self.draft.chosen_piece() {
            self.add(piece.clone(), Some(piece.footprint.centre));
        }
    }

    fn delete(&mut self) {
        let Some(title) = self.draft.chosen_piece().map(Terrain::title) else { return };
        if self.draft.delete().is_ok() {
            self.notice = Notice::Spoken(format!("Deleted {title}."));
            // The button that was pressed goes with the piece.
            viewport::focus(".surface");
        }
    }

    fn retrace(&mut self, verb: &str, step: fn(&mut editing::Draft) -> Option<Deed>) {
        let noun = step(&mut self.draft).map_or("nothing", Deed::noun);
        self.notice = Notice::Spoken(format!("{verb} {noun}."));
    }

    /// Chooses the piece at fault, or moves on to the next trouble if it is chosen already.
    fn show_trouble(&mut self) {
        let culprit = |editor: &Self| editor.inspection.trouble()?.pieces.last().copied();
        if culprit(self).is_none_or(|piece| self.draft.chosen() == Some(piece)) {
            self.inspection.shown =
                (self.inspection.shown + 1) % self.inspection.troubles.len().max(1);
        }
        if let Some(piece) = culprit(self) {
            self.go_to(Some(piece));
        }
    }

    fn resize_table(&mut self, fate: Strays) {
        let (width, depth) = self.form.table_size();
        let strays = self.draft.strays(width, depth);
        let outcome = self.draft.resize(width, depth, fate);
        let size = format!("The table is {}.", editing::table_size(self.draft.table()));
        let pieces = counted(strays, "piece", "pieces");
        self.sheet = None;
        self.notice = match (outcome, strays, fate) {
            (Err(refusal), ..) => Notice::Refusal(sentence(&refusal)),
            (_, 0, _) => Notice::Spoken(size),
            (_, _, Strays::MoveIn) => Notice::Shown(format!("{size} Moved {pieces} in.")),
            (_, _, Strays::Delete) => Notice::Shown(format!("{size} Deleted {pieces}.")),
        };
    }

    fn generate_village(&mut self) {
        let (Table { width, depth, .. }, wanted) = (self.draft.table(), self.form.buildings());
        let village = landscape::village(fresh_seed(), wanted, *width, *depth);
        let shortfall = editing::shortfall(&village, wanted);
        self.start_over(village);
        if let Some(shortfall) = shortfall {
            self.notice = Notice::Refusal(shortfall);
        }
    }

    fn start_over(&mut self, table: Table) {
        self.sheet = None;
        self.notice = match self.draft.start_over(table) {
            Ok(()) => Notice::Shown("A new table. Undo brings back the old one.".into()),
            Err(refusal) => Notice::Refusal(sentence(&refusal)),
        };
    }

    fn use_table(&mut self) {
        self.inspection.finish();
        if self.inspection.troubles.is_empty() {
            draft_tables::choose(self.setup.seed, &self.work());
            Route::Setup(editable_address(&self.setup)).go();
        }
    }
}

/// Each looks a little different from the last.
pub fn new_piece(kind: TerrainKind, centre: Point) -> Terrain {
    landscape::piece(kind, centre, (fresh_seed().0 % 1000) as u16)
}
