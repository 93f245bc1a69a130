//! What lasts from one gesture to the next: the table, what is wrong with it, and how it is shown.

use std::mem::take;
use std::sync::Arc;
use std::time::Duration;

use super::inspection::Inspection;
use super::painting::Brush;
use super::{Effect, Notice, Viewport};
use crate::chance::{Random, Seed, Stream};
use crate::editing::{self, Deed, Draft, Refusal, Region};
use crate::engine::Setup;
use crate::geometry::{Angle, Ground, Point, Table, Terrain, TerrainId, TerrainKind, Units};
use crate::interaction::Frame;
use crate::storage::KeptTable;

/// How long the work must stop before a crowded table is searched for routes.
const PAUSE: Duration = Duration::from_millis(900);

pub struct Desk {
    /// The game that the table is for.
    pub setup: Setup,
    /// Empty until the table has been kept.
    pub name: String,
    draft: Draft,
    pub inspection: Inspection,
    pub brush: Brush,
    pub units: Units,
    pub shows_gaps: bool,
    /// The camera keeps this in view.
    pub follow: Option<Point>,
    pub(super) tracing: Option<TerrainKind>,
    pub(super) is_turned: bool,
    pub(super) viewport: Option<Viewport>,
    pub(super) notice: Option<Notice>,
    pub(super) random: Random,
    effects: Vec<Effect>,
}

impl Desk {
    pub(super) fn new(setup: Setup, work: KeptTable, units: Units, seed: Seed) -> Self {
        let draft = Draft::new(work.table);
        let mut desk = Self {
            inspection: Inspection::of(draft.table(), setup.title),
            setup,
            name: work.name,
            draft,
            brush: Brush::default(),
            units,
            shows_gaps: true,
            follow: None,
            tracing: None,
            is_turned: false,
            viewport: None,
            notice: None,
            random: Random::new(seed, Stream::Scenery),
            effects: Vec::new(),
        };
        desk.await_a_pause();
        desk
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn table(&self) -> &Table {
        self.draft.table()
    }

    pub fn ground(&self) -> &Arc<Ground> {
        self.inspection.board().ground()
    }

    /// Hexes are painted, where any other table is laid out piece by piece.
    pub fn is_hexes(&self) -> bool {
        self.table().hexes.is_some()
    }

    /// What a drag over the picture draws, if it draws anything.
    pub fn tracing(&self) -> Option<TerrainKind> {
        self.tracing.filter(|_| self.table().picture.is_some())
    }

    pub(super) fn work(&self) -> KeptTable {
        KeptTable { name: self.name.clone(), table: self.table().clone() }
    }

    pub(super) fn frame(&self) -> Frame {
        Frame { is_turned: self.is_turned, ..Frame::of(self.table()) }
    }

    pub(super) fn bearing_on_table(&self, degrees_on_screen: i32) -> Angle {
        Angle::degrees(degrees_on_screen + if self.is_turned { 90 } else { 0 })
    }

    pub(super) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        take(&mut self.effects)
    }

    pub(super) fn await_a_pause(&mut self) {
        if !self.inspection.is_finished() {
            self.ask(Effect::StartTimer(PAUSE));
        }
    }

    pub(super) fn tell(&mut self, notice: impl Into<Notice>) {
        self.notice = Some(notice.into());
    }

    /// The one way to change the draft, so that every change is inspected and stored.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let outcome = change(&mut self.draft);
        self.catch_up();
        outcome
    }

    fn catch_up(&mut self) {
        if self.ground().table() != self.table() {
            self.inspection = Inspection::of(self.table(), self.setup.title);
            self.await_a_pause();
            self.ask(Effect::KeepDraft(self.work()));
        }
    }

    pub(super) fn choose(&mut self, piece: Option<TerrainId>) {
        self.draft.choose(piece);
        self.tell(Notice::spoken(match self.draft.chosen_piece() {
            Some(piece) => {
                let effects = self.setup.title.rules.terrain_effects(piece.kind);
                format!("{} {effects}", self.in_words(piece))
            }
            None => "Nothing is chosen.".into(),
        }));
    }

    pub(super) fn add(&mut self, piece: Terrain) {
        let outcome = self.edit(|draft| draft.add(piece));
        self.report("Added. ", outcome);
    }

    /// At a free spot in view: near a point, or else near the middle.
    pub(super) fn add_near(&mut self, mut piece: Terrain, near: Option<Point>) {
        let in_view = self.viewport.map(|viewport| viewport.region(self.frame()));
        let region = in_view.unwrap_or(Region::whole(self.table()));
        let near = near.unwrap_or(region.middle());
        piece.footprint.centre = editing::free_spot(self.ground(), &piece, region, near);
        self.add(piece);
    }

    /// Puts a changed piece in the place of the chosen one.
    pub(super) fn revise(&mut self, deed: Deed, piece: Terrain) {
        let outcome = self.edit(|draft| draft.revise(deed, piece));
        self.report(if deed == Deed::Restyle { "Another look. " } else { "" }, outcome);
    }

    /// Tells how an edit to the chosen piece went.
    pub(super) fn report(&mut self, lead: &str, outcome: Result<(), Refusal>) {
        let told = |piece| Notice::spoken(format!("{lead}{}", self.in_words(piece)));
        self.notice = match outcome {
            Ok(()) => self.draft.chosen_piece().map(told),
            Err(refusal) => Some(refusal.into()),
        };
    }

    fn in_words(&self, piece: &Terrain) -> String {
        format!("{}: {}.", editing::heading(piece), editing::description(piece, self.units))
    }
}
