//! The board: everything on the table at one moment, secrets included.

use std::borrow::Cow;
use std::ops::Index;
use std::sync::Arc;

use thiserror::Error;

use super::tokens::Tokens;
use super::{
    Base, Bearer, Card, Chapter, Counter, Entry, Fact, Figure, FigureId, Look, Marker, MarkerSpec,
    Model, Names, Paper, Pictured, Pieces, Pile, Place, RecordField, Recordable, Subject, Viewer,
};
use crate::chance::Die;
use crate::geometry::{BadTable, Ground, Length, PictureId, Position, Table, Terrain, TerrainId};

/// The table and all that stands on it. Only [`Board::apply`] changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pieces: &'static Pieces,
    ground: Arc<Ground>,
    turn: u16,
    chapter: Option<Arc<Chapter>>,
    figures: Vec<Figure>,
    /// How often each figure has moved: a measurement holds until one of its ends does.
    moves: Vec<u32>,
    names: Arc<Names>,
    /// What the game calls each figure, whatever the player does.
    own_names: Vec<Arc<str>>,
    /// 1 where a marker is on.
    markers: Tokens,
    counters: Tokens,
    /// Kept sorted, so that equal positions are equal values.
    cards: Vec<(Pile, Card)>,
    /// Sorted, for the same reason.
    papers: Vec<(Paper, Arc<[String]>)>,
}

/// Why a fact cannot be true of a board.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadFact {
    #[error("it mentions figure {0}, who does not exist")]
    NoFigure(u16),
    #[error("it mentions terrain piece {0}, which does not exist")]
    NoTerrain(u16),
    #[error("figure {0} is out of order, or one too many")]
    FigureNumber(u16),
    #[error("{0} stands where no figure can")]
    NoRoom(Arc<str>),
    #[error("it mentions “{0}”, which is not one of this game’s pieces")]
    NoPiece(String),
    #[error("it draws a card that is not in the pile")]
    NoCard,
    #[error("it holds more than {} cards", Board::MAX_CARDS)]
    TooManyCards,
    #[error("it has a name of more than {} characters", Board::MAX_NAME)]
    LongName,
    #[error("it has a note that is too long")]
    LongNote,
    #[error("it takes away a building while somebody is indoors")]
    Occupied,
    #[error("it shows a {face} on {die}")]
    Face { face: u8, die: Die },
    #[error(transparent)]
    Table(#[from] BadTable),
}

impl Board {
    pub const MAX_FIGURES: usize = 1000;
    const MAX_CARDS: usize = 1000;
    /// Far more than any game gives. A report repeats names, so a huge one would multiply.
    const MAX_NAME: usize = 200;

    /// A table with nothing on it but terrain.
    pub fn new(ground: Arc<Ground>, pieces: &'static Pieces) -> Self {
        Self {
            pieces,
            ground,
            turn: 0,
            chapter: None,
            figures: Vec::new(),
            moves: Vec::new(),
            names: Arc::default(),
            own_names: Vec::new(),
            markers: Tokens::new(pieces.markers.len()),
            counters: Tokens::new(pieces.each_counter().count()),
            cards: Vec::new(),
            papers: Vec::new(),
        }
    }

    /// The same board, on which figures go by the player's names whatever their game calls them.
    pub fn named(mut self, names: &Names) -> Self {
        self.names = names.clone().into();
        (0..self.next_figure_id().0).for_each(|id| self.give_his_name(FigureId(id)));
        self
    }

    fn give_his_name(&mut self, id: FigureId) {
        let (given, at) = (self.names.of(self.bearer(id)), usize::from(id.0));
        self.figures[at].name = given.map_or_else(|| self.own_names[at].clone(), Arc::from);
    }

    pub fn bearer(&self, id: FigureId) -> Bearer {
        Bearer::Figure(self[id].side, self.rank(id))
    }

    pub fn pictured(&self, id: FigureId) -> Pictured {
        Pictured { side: self[id].side, rank: self.rank(id), uniform: self[id].uniform }
    }

    /// How many of his side come before a figure.
    fn rank(&self, id: FigureId) -> usize {
        let earlier = &self.figures[..usize::from(id.0)];
        earlier.iter().filter(|figure| figure.side == self[id].side).count()
    }

    /// The player's photo of a figure.
    pub fn token(&self, id: FigureId) -> Option<PictureId> {
        let with_his_name =
            || self.names.tokens().next().and_then(|_| self.names.token(self.pictured(id)));
        self[id].photo.or_else(with_his_name)
    }

    /// What the player calls his force, if anything.
    pub fn force_name(&self) -> Option<&str> {
        self.names.of(Bearer::Force)
    }

    pub fn pieces(&self) -> &'static Pieces {
        self.pieces
    }

    pub fn ground(&self) -> &Arc<Ground> {
        &self.ground
    }

    pub fn table(&self) -> &Table {
        self.ground.table()
    }

    pub fn turn(&self) -> u16 {
        self.turn
    }

    pub fn chapter(&self) -> Option<&Chapter> {
        self.chapter.as_deref()
    }

    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    pub fn figure(&self, id: FigureId) -> Option<&Figure> {
        self.figures.get(usize::from(id.0))
    }

    pub fn next_figure_id(&self) -> FigureId {
        FigureId(self.figures.len() as u16)
    }

    pub fn moves_made(&self, id: FigureId) -> u32 {
        self.moves[usize::from(id.0)]
    }

    /// What there is to measure to. Nothing, for a figure on a real table's open ground.
    pub fn position(&self, subject: Subject) -> Option<Position> {
        match subject {
            Subject::Terrain(id) => Some(Position::In(id)),
            Subject::Figure(id) => self[id].position(),
        }
    }

    pub fn has(&self, subject: impl Into<Subject>, marker: Marker) -> bool {
        let column = self.pieces.marker_column(marker);
        column.is_some_and(|column| self.markers.get(subject.into(), column) != 0)
    }

    /// Most important first.
    pub fn markers(&self, subject: Subject) -> impl Iterator<Item = &'static MarkerSpec> {
        let columns = self.pieces.markers.iter().enumerate();
        columns.filter(move |&(column, _)| self.markers.get(subject, column) != 0).map(|(_, it)| it)
    }

    /// Whether any of its markers gives it this look.
    pub fn looks(&self, subject: impl Into<Subject>, look: Look) -> bool {
        self.markers(subject.into()).any(|marker| marker.look == Some(look))
    }

    pub fn count(&self, subject: impl Into<Subject>, counter: Counter) -> i16 {
        let column = self.pieces.counter_column(counter);
        column.map_or(0, |column| self.counters.get(subject.into(), column))
    }

    /// Those that are not zero.
    pub fn counters(&self, subject: Subject) -> impl Iterator<Item = (Counter, i16)> {
        let columns = self.pieces.each_counter().enumerate();
        columns
            .map(move |(column, (counter, _))| (counter, self.counters.get(subject, column)))
            .filter(|&(_, value)| value != 0)
    }

    /// Reads a field of a figure's record.
    pub fn get<T: Recordable>(&self, figure: FigureId, field: RecordField<T>) -> T {
        T::from_count(self.count(figure, field.counter))
    }

    /// A pile has no order: the dice pick each card as it is drawn.
    pub fn cards(&self, pile: Pile) -> impl Iterator<Item = Card> {
        self.cards.iter().filter(move |(of, _)| *of == pile).map(|(_, card)| *card)
    }

    /// Its passages, or none if there is no such paper.
    pub fn paper(&self, paper: Paper) -> &[String] {
        self.papers.iter().find(|(it, _)| *it == paper).map_or(&[], |(_, passages)| passages)
    }

    /// The board with a blank in place of each figure that a viewer does not know of.
    pub fn without_figures_hidden_from(&self, viewer: Viewer) -> Cow<'_, Self> {
        let mut known = Cow::Borrowed(self);
        for &Figure { id, side, .. } in self.figures.iter().filter(|figure| !viewer.knows(figure)) {
            let (board, at) = (known.to_mut(), usize::from(id.0));
            let blank = Figure::new(id, side, "", "", Model::RIFLE, Place::Unmeasured);
            (board.figures[at], board.moves[at]) = (Figure { concealed: true, ..blank }, 0);
            board.own_names[at] = Arc::default();
            board.markers.clear(id.into());
            board.counters.clear(id.into());
            board.papers.retain(|(paper, _)| *paper != Paper::On(id));
        }
        known
    }

    pub(super) fn turn_the_cards_face_down(&mut self) {
        self.cards.iter_mut().for_each(|(_, card)| *card = Card(0));
    }

    /// The board with no cards, and with these figures in place of hidden ones.
    pub(super) fn with_other_secrets(&self, figures: Vec<Figure>) -> Result<Self, BadFact> {
        let mut board = Self { cards: Vec::new(), ..self.clone() };
        for figure in figures {
            board.require_room(&figure, figure.place)?;
            let hidden = board.figure_mut(figure.id)?;
            *hidden = figure;
        }
        Ok(board)
    }

    /// Makes a fact true.
    pub fn apply(&mut self, fact: &Fact) -> Result<(), BadFact> {
        match fact {
            Fact::TurnBegan(turn) => self.turn = *turn,
            Fact::Chapter(chapter) => {
                Self::require_short(&chapter.name)?;
                self.chapter = Some(chapter.clone().into());
            }
            Fact::Relaid(table) => self.relay(table)?,
            Fact::Rearranged(id, piece) => self.rearrange(*id, piece.as_deref())?,
            Fact::Placed(figure) => self.place(figure)?,
            Fact::Altered(figure) => self.alter(figure)?,
            Fact::Wrote(paper, passages) => self.write(*paper, passages)?,
            Fact::Moved { figure, to, .. } => self.shift(*figure, *to)?,
            Fact::Faced(figure, facing) => self.figure_mut(*figure)?.facing = *facing,
            Fact::Revealed(figure) => self.figure_mut(*figure)?.concealed = false,
            Fact::Restored(figure) => self.figure_mut(*figure)?.removed = false,
            Fact::Removed(figure) => self.remove(*figure)?,
            Fact::Marked(subject, marker) => self.set_marker(*subject, *marker, true)?,
            Fact::Unmarked(subject, marker) => self.set_marker(*subject, *marker, false)?,
            Fact::Counted(subject, counter, value) => self.set_count(*subject, *counter, *value)?,
            Fact::Stacked(pile, cards) => self.stack(*pile, cards)?,
            Fact::Drew(pile, cards) => {
                for card in cards {
                    let at = self.cards.binary_search(&(*pile, *card));
                    self.cards.remove(at.map_err(|_| BadFact::NoCard)?);
                }
            }
            Fact::Attacked(attack) => {
                let mut figures = attack.by.figure().into_iter().chain([attack.on]);
                figures.try_for_each(|figure| self.require(figure.into()))?;
            }
            Fact::Directed(directions) => {
                directions.figures.iter().try_for_each(|&figure| self.require(figure.into()))?;
            }
            Fact::LeftToTheBot(_) => {}
            Fact::Noted(entry) => self.require_entry(entry)?,
        }
        Ok(())
    }

    fn relay(&mut self, table: &Table) -> Result<(), BadFact> {
        table.validate()?;
        self.ground = Ground::new(table.clone()).into();
        self.figures.iter_mut().for_each(|figure| figure.place = Place::Away);
        self.moves.iter_mut().for_each(|moves| *moves += 1);
        self.markers.clear_terrain();
        self.counters.clear_terrain();
        Ok(())
    }

    fn rearrange(&mut self, id: TerrainId, piece: Option<&Terrain>) -> Result<(), BadFact> {
        let (at, count) = (usize::from(id.0), self.table().terrain.len());
        if at > count || at == count && piece.is_none() {
            return Err(BadFact::NoTerrain(id.0));
        }
        if at == Table::MAX_PIECES {
            return Err(BadTable::TooManyPieces(at + 1).into());
        }
        piece.map(|piece| self.table().validate_piece(piece)).transpose()?;
        let mut lived_in = self.figures.iter().filter_map(|figure| figure.place.building());
        if lived_in.any(|home| piece.is_none_or(|piece| home == id && !piece.is_building())) {
            return Err(BadFact::Occupied);
        }
        if piece.is_none() {
            self.markers.clear_terrain();
            self.counters.clear_terrain();
        }
        Arc::make_mut(&mut self.ground).rearrange(id, piece);
        Ok(())
    }

    fn place(&mut self, figure: &Figure) -> Result<(), BadFact> {
        if figure.id != self.next_figure_id() || self.figures.len() == Self::MAX_FIGURES {
            return Err(BadFact::FigureNumber(figure.id.0));
        }
        self.require_a_miniature(figure)?;
        self.require_room(figure, figure.place)?;
        self.figures.push(figure.clone());
        self.moves.push(0);
        self.own_names.push(figure.name.clone());
        self.give_his_name(figure.id);
        Ok(())
    }

    fn alter(&mut self, altered: &Figure) -> Result<(), BadFact> {
        self.require_a_miniature(altered)?;
        let figure = self.figure_mut(altered.id)?;
        let Figure { side, place, facing, concealed, removed, .. } = *figure;
        *figure = Figure { side, place, facing, concealed, removed, ..altered.clone() };
        self.own_names[usize::from(altered.id.0)] = altered.name.clone();
        self.give_his_name(altered.id);
        Ok(())
    }

    fn write(&mut self, paper: Paper, passages: &[String]) -> Result<(), BadFact> {
        if let Paper::On(figure) = paper {
            self.require(figure.into())?;
        }
        let characters: usize = passages.iter().map(|passage| passage.chars().count()).sum();
        if characters > Paper::MOST_CHARACTERS || passages.len() > Paper::MOST_PASSAGES {
            return Err(BadFact::LongNote);
        }
        self.papers.retain(|(other, _)| *other != paper);
        if !passages.is_empty() {
            let at = self.papers.partition_point(|(other, _)| *other < paper);
            self.papers.insert(at, (paper, passages.into()));
        }
        Ok(())
    }

    fn shift(&mut self, id: FigureId, to: Place) -> Result<(), BadFact> {
        self.require(id.into())?;
        self.require_room(&self[id], to)?;
        self.figure_mut(id)?.place = to;
        self.moves[usize::from(id.0)] += 1;
        Ok(())
    }

    fn remove(&mut self, id: FigureId) -> Result<(), BadFact> {
        self.figure_mut(id)?.removed = true;
        self.markers.clear(id.into());
        for (column, (_, spec)) in self.pieces.each_counter().enumerate() {
            if !spec.is_of_the_record {
                self.counters.set(id.into(), column, 0);
            }
        }
        Ok(())
    }

    fn set_marker(&mut self, subject: Subject, marker: Marker, is_on: bool) -> Result<(), BadFact> {
        self.require(subject)?;
        let unknown = || BadFact::NoPiece(marker.0.to_string());
        let column = self.pieces.marker_column(marker).ok_or_else(unknown)?;
        self.markers.set(subject, column, is_on.into());
        Ok(())
    }

    fn set_count(&mut self, subject: Subject, counter: Counter, value: i16) -> Result<(), BadFact> {
        self.require(subject)?;
        let unknown = || BadFact::NoPiece(counter.to_string());
        let column = self.pieces.counter_column(counter).ok_or_else(unknown)?;
        self.counters.set(subject, column, value);
        Ok(())
    }

    fn stack(&mut self, pile: Pile, cards: &[Card]) -> Result<(), BadFact> {
        if self.cards.len() + cards.len() > Self::MAX_CARDS {
            return Err(BadFact::TooManyCards);
        }
        for &card in cards {
            let at = self.cards.partition_point(|held| *held < (pile, card));
            self.cards.insert(at, (pile, card));
        }
        Ok(())
    }

    fn figure_mut(&mut self, id: FigureId) -> Result<&mut Figure, BadFact> {
        self.figures.get_mut(usize::from(id.0)).ok_or(BadFact::NoFigure(id.0))
    }

    pub fn require(&self, subject: Subject) -> Result<(), BadFact> {
        match subject {
            Subject::Figure(id) if self.figure(id).is_none() => Err(BadFact::NoFigure(id.0)),
            Subject::Terrain(id) if self.table().get(id).is_none() => Err(BadFact::NoTerrain(id.0)),
            _ => Ok(()),
        }
    }

    fn require_short(name: &str) -> Result<(), BadFact> {
        if name.chars().count() <= Self::MAX_NAME { Ok(()) } else { Err(BadFact::LongName) }
    }

    fn require_a_miniature(&self, figure: &Figure) -> Result<(), BadFact> {
        [&figure.name, &figure.role].into_iter().try_for_each(|name| Self::require_short(name))?;
        if !self.pieces.has_model(figure.model) {
            return Err(BadFact::NoPiece(figure.model.0.to_string()));
        }
        let is_based = figure.base.size().iter().all(|side| Base::SIZES.contains(side));
        if is_based { Ok(()) } else { Err(BadFact::NoRoom(figure.name.clone())) }
    }

    fn require_room(&self, figure: &Figure, place: Place) -> Result<(), BadFact> {
        let has_room = match place {
            Place::At(point) => self.table().holds(point, Length::ZERO),
            Place::In(id) => self.table().get(id).is_some_and(|piece| piece.is_building()),
            Place::OffTable(edges) => edges.iter().next().is_some(),
            Place::Unmeasured | Place::Away => true,
        };
        if has_room { Ok(()) } else { Err(BadFact::NoRoom(figure.name.clone())) }
    }

    fn require_entry(&self, entry: &Entry) -> Result<(), BadFact> {
        if let Some(clash) = entry.clash {
            self.require(clash.attacker.into())?;
            self.require(clash.target.into())?;
        }
        let thrown = entry.throw.map(|throw| (throw.die, throw.face));
        let handfuls = entry.handfuls.iter();
        let mut all =
            handfuls.flat_map(|it| it.fell.iter().map(|&face| (it.die, face))).chain(thrown);
        match all.find(|(die, face)| !die.faces().contains(face)) {
            Some((die, face)) => Err(BadFact::Face { face, die }),
            None => Ok(()),
        }
    }

    /// The shortest run of facts that sets this position up on an empty board.
    pub fn as_facts(&self) -> Vec<Fact> {
        let figures = (self.figures.iter().zip(&self.own_names))
            .map(|(figure, name)| Fact::Placed(Figure { name: name.clone(), ..figure.clone() }));
        let marked = |on| self.markers(on).map(move |spec| Fact::Marked(on, spec.marker));
        let counted = |on| self.counters(on).map(move |(counter, n)| Fact::Counted(on, counter, n));
        let markers = self.markers.subjects().flat_map(marked);
        let counters = self.counters.subjects().flat_map(counted);
        let piles = self
            .cards
            .chunk_by(|a, b| a.0 == b.0)
            .map(|cards| Fact::Stacked(cards[0].0, cards.iter().map(|(_, card)| *card).collect()));
        let turn = Fact::TurnBegan(self.turn);
        let chapter = self.chapter().cloned().map(Fact::Chapter);
        let papers = self.papers.iter().map(|(paper, words)| Fact::Wrote(*paper, words.to_vec()));
        let on_the_table = figures.chain(markers).chain(counters).chain(piles).chain(papers);
        on_the_table.chain(chapter).chain([turn]).collect()
    }
}

/// For ids that came from this board or passed validation.
impl Index<FigureId> for Board {
    type Output = Figure;

    fn index(&self, id: FigureId) -> &Figure {
        &self.figures[usize::from(id.0)]
    }
}
