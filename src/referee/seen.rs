//! The board as one side knows it. Scenes, odds, refusals and bots get nothing else.
//!
//! What it can be asked about the table is in `measuring.rs`, `movement.rs` and `asking.rs`.

use std::borrow::Cow;
use std::ops::Index;

use super::{Detail, Measurer};
use crate::board::{
    Board, Casualties, Counter, Entry, Fact, Figure, FigureId, Losses, Marker, Paper, Pieces, Pile,
    Place, RecordField, Recordable, Side, Subject, Viewer,
};
use crate::geometry::{Length, Table, TerrainId, Units};

#[derive(Clone, Debug)]
pub struct Seen<'a> {
    pub(super) board: Cow<'a, Board>,
    pub(super) measurer: &'a dyn Measurer,
    pub(super) party: &'a [FigureId],
    pub(super) detail: Detail,
    side: Side,
    /// Nobody, for the referee's own view of everything.
    viewer: Option<Viewer>,
    units: Units,
}

impl<'a> Seen<'a> {
    pub fn new(board: &'a Board, side: Side, measurer: &'a dyn Measurer) -> Self {
        Self::as_known_to(side.into(), board, side, measurer)
    }

    /// From one side of the table, but with only what a viewer knows.
    pub fn as_known_to(
        viewer: Viewer,
        board: &'a Board,
        side: Side,
        measurer: &'a dyn Measurer,
    ) -> Self {
        let known = board.without_figures_hidden_from(viewer);
        Self { board: known, side, viewer: Some(viewer), ..Self::in_full(board, measurer) }
    }

    pub(super) fn in_full(board: &'a Board, measurer: &'a dyn Measurer) -> Self {
        let (board, units, detail) = (Cow::Borrowed(board), Units::default(), Detail::Full);
        Self { board, measurer, party: &[], detail, side: Side::Blue, viewer: None, units }
    }

    /// Sets the units that refusals and previews are worded in.
    pub fn reading_in(self, units: Units) -> Self {
        Self { units, ..self }
    }

    pub fn in_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub(super) fn with_party(self, party: &'a [FigureId]) -> Self {
        Self { party, ..self }
    }

    /// The same view as it would be with one figure somewhere else.
    pub fn supposing(&self, figure: FigureId, to: Place) -> Self {
        let mut supposed = self.clone();
        // A place that the board rejects leaves the figure where he is.
        supposed.board.to_mut().apply(&Fact::Moved { figure, to, path: Vec::new() }).ok();
        supposed
    }

    /// The side whose view this is.
    pub fn side(&self) -> Side {
        self.side
    }

    pub fn units(&self) -> Units {
        self.units
    }

    /// A distance in the units that are being read.
    pub fn label(&self, length: Length) -> String {
        self.units.label(length)
    }

    pub fn table(&self) -> &Table {
        self.board.table()
    }

    pub fn turn(&self) -> u16 {
        self.board.turn()
    }

    /// Every figure that this side knows of, casualties included.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.board.figures().iter().filter(|figure| self.knows(figure))
    }

    pub fn figure(&self, id: FigureId) -> Option<&Figure> {
        self.board.figure(id).filter(|figure| self.knows(figure))
    }

    fn knows(&self, figure: &Figure) -> bool {
        self.viewer.is_none_or(|viewer| viewer.knows(figure))
    }

    pub fn losses_of(&self, side: Side, casualties: &Casualties) -> Losses {
        casualties.losses(&self.board, side)
    }

    /// The known figures of one side that are still in the game.
    pub fn in_action(&self, side: Side) -> impl Iterator<Item = FigureId> {
        self.figures().filter(move |figure| figure.side == side && !figure.removed).map(|f| f.id)
    }

    /// The known figures of one side that are out of the game.
    pub fn fallen(&self, side: Side) -> impl Iterator<Item = FigureId> {
        self.figures().filter(move |figure| figure.side == side && figure.removed).map(|f| f.id)
    }

    pub fn buildings(&self) -> Vec<TerrainId> {
        self.table().buildings().collect()
    }

    pub fn building_of(&self, figure: FigureId) -> Option<TerrainId> {
        self[figure].place.building()
    }

    pub fn next_figure_id(&self) -> FigureId {
        self.board.next_figure_id()
    }

    pub fn has(&self, subject: impl Into<Subject>, marker: Marker) -> bool {
        self.board.has(subject, marker)
    }

    pub fn count(&self, subject: impl Into<Subject>, counter: Counter) -> i16 {
        self.board.count(subject, counter)
    }

    /// Reads a field of a figure's record.
    pub fn get<T: Recordable>(&self, figure: FigureId, field: RecordField<T>) -> T {
        self.board.get(figure, field)
    }

    pub fn force_name(&self) -> Option<&str> {
        self.board.force_name()
    }

    pub fn pieces(&self) -> &'static Pieces {
        self.board.pieces()
    }

    pub fn paper(&self, paper: Paper) -> &[String] {
        self.board.paper(paper)
    }

    /// Anyone can count a pile; nobody may look in it.
    pub fn pile_size(&self, pile: Pile) -> usize {
        self.board.cards(pile).count()
    }

    /// A figure or a piece as a sentence names it: "Reed", "the Barn".
    pub fn name(&self, subject: impl Into<Subject>) -> String {
        match subject.into() {
            Subject::Figure(id) => self[id].name.to_string(),
            Subject::Terrain(id) => self.table()[id].title(),
        }
    }

    /// Each figure's name, for a question's choices.
    pub fn each_name(&self, figures: &[FigureId]) -> Vec<String> {
        figures.iter().map(|&figure| self.name(figure)).collect()
    }

    /// A log entry that begins with a figure's name.
    pub fn entry_about(&self, figure: FigureId, does: &str) -> Entry {
        Entry::new(self[figure].side, format!("{} {does}", self.name(figure)))
    }

    /// "Reed", "Reed and Hale", "Reed, Hale and Novak", "Reed and 4 others".
    pub fn names(&self, figures: &[FigureId]) -> String {
        match *figures {
            [] => "Nobody".into(),
            [only] => self.name(only),
            [a, b] => format!("{} and {}", self[a].name, self[b].name),
            [a, b, c] => format!("{}, {} and {}", self[a].name, self[b].name, self[c].name),
            [first, ref others @ ..] => format!("{} and {} others", self[first].name, others.len()),
        }
    }
}

/// For ids that came from this view or passed validation. A hidden figure is a blank.
impl Index<FigureId> for Seen<'_> {
    type Output = Figure;

    fn index(&self, id: FigureId) -> &Figure {
        &self.board[id]
    }
}
