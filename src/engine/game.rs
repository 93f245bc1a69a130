//! A game in progress, and what can be asked of it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::answering::Trail;
use super::journal::{Bookmark, Journal, Opening, Page};
use super::stepping::{Asking, Job, Pending};
use super::{BadSetup, Mode, Setup};
use crate::board::{Board, Entry, EntryKind, Fact, FigureId, Marker, Side, Viewer};
use crate::geometry::Units;
use crate::referee::{Question, Seen, Step, Survey};
use crate::rulebook::{
    Bot, Dial, Impossible, Next, Offer, Order, Overlay, Preview, Rules, Scene, Seats, Verdict,
};
use crate::storage::by_link::Correspondence;

/// Tells one match from every other, across devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MatchId(pub u64);

impl fmt::Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl TryFrom<String> for MatchId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| "a match id is not a hexadecimal number")
    }
}

impl From<MatchId> for String {
    fn from(id: MatchId) -> Self {
        id.to_string()
    }
}

/// One match, always at a decision, a question or its end.
#[derive(Clone, Debug)]
pub struct Game {
    /// What this copy is saved under.
    pub(crate) id: MatchId,
    /// In a game by link, the id that it was started under.
    pub(crate) match_id: MatchId,
    /// Goes up with every change, so that the shelf can tell an older save of this copy from a newer.
    pub(crate) revision: u32,
    pub(crate) rewinds: u32,
    pub(crate) name: Option<String>,
    pub(crate) setup: Setup,
    pub(crate) journal: Journal,
    pub(crate) board: Board,
    pub(crate) rules: Box<dyn Rules>,
    pub(crate) dice: u64,
    pub(crate) steps: u32,
    pub(crate) survey: Survey,
    pub(crate) asking: Option<Asking>,
    pub(crate) trail: Option<Trail>,
    pub(crate) units: Units,
    /// The side that this copy belongs to, in a game played by link.
    pub(crate) holder: Side,
    /// Whether it is just as the other player sent it.
    pub(crate) is_sent: bool,
    pub(crate) correspondence: Correspondence,
    /// The bot for each side that no person holds. It is not saved.
    pub(crate) bots: [Bot; 2],
}

impl Game {
    /// Starts a game and runs it to its first decision or question.
    pub fn start(setup: Setup, id: MatchId) -> Result<Self, BadSetup> {
        Self::start_against(setup, id, [Bot::Default; 2])
    }

    /// The same, with a choice of bot for any side that no person holds.
    pub fn start_against(setup: Setup, id: MatchId, bots: [Bot; 2]) -> Result<Self, BadSetup> {
        setup.house_rules.check(setup.title)?;
        let board = Board::new(setup.ground()?);
        let starter = Seats::of(setup.title, &setup.options).host();
        let mut game = Self {
            id,
            match_id: id,
            revision: 0,
            rewinds: 0,
            name: None,
            journal: Journal { start: board.clone(), earlier_orders: (0, 0), pages: Vec::new() },
            board,
            rules: setup.title.rules.start(&setup.options, &setup.house_rules)?,
            dice: 0,
            steps: 0,
            survey: match setup.mode {
                Mode::Screen => Survey::Geometry,
                Mode::Umpire => Survey::Person(Vec::new()),
            },
            asking: None,
            trail: None,
            units: setup.title.units,
            holder: starter.unwrap_or(Side::Blue),
            is_sent: false,
            correspondence: Correspondence::default(),
            bots,
            setup,
        };
        game.trail = Some(game.trail_for(Job::Automatic));
        game.open_page(Opening::Start);
        game.run(Pending::automatic()).map_err(|refusal| Impossible(refusal.to_string()))?;
        game.holder = starter.unwrap_or_else(|| game.decider());
        Ok(game)
    }

    pub fn id(&self) -> MatchId {
        self.id
    }

    /// The same game as a separate save. By link it is still a copy of the same match.
    pub fn copy(&self, id: MatchId) -> Self {
        Self { id, ..self.clone() }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// How often a roll or a reveal has been taken back.
    pub fn rewinds(&self) -> u32 {
        self.rewinds
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Sets the units that previews and refusals are worded in.
    pub fn read_in(&mut self, units: Units) {
        self.units = units;
        // An open question was worded in the old units. Asking it again cannot be refused.
        if let Some(asking) = self.asking.take() {
            self.run(asking.pending).ok();
        }
    }

    /// Hands the measuring to someone else, such as geometry that keeps a transcript.
    pub fn survey_with(&mut self, survey: Survey) {
        self.survey = survey;
    }

    /// The board as it stands, secrets and all, with whatever an open question has interrupted.
    pub fn board(&self) -> &Board {
        self.asking.as_ref().map_or(&self.board, |asking| &asking.board)
    }

    /// The board before the first of [`Game::facts`].
    pub fn starting_board(&self) -> &Board {
        &self.journal.start
    }

    /// Everything that has happened, secrets and all.
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> {
        self.journal.facts().chain(self.asking.iter().flat_map(|asking| &asking.facts))
    }

    /// The entries that the player may read.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let player = self.player();
        self.facts()
            .filter_map(Fact::entry)
            .filter(move |entry| Viewer::from(player).may_read(entry))
    }

    /// How often a player has overruled the game, so far as a viewer knows.
    pub fn rulings_known_to(&self, viewer: Viewer) -> usize {
        let rulings =
            self.facts().filter_map(Fact::entry).filter(|it| it.kind == EntryKind::Overruling);
        rulings.filter(|ruling| viewer.may_read(ruling)).count()
    }

    pub fn orders_given(&self) -> usize {
        self.journal.pages.iter().filter(|page| page.opens == Opening::Order).count()
    }

    pub fn seen_by(&self, side: Side) -> Seen<'_> {
        Seen::new(&self.board, side, &self.survey).reading_in(self.units)
    }

    pub fn next(&self) -> Next {
        self.rules.next(self.seen_by(Side::Blue))
    }

    pub fn question(&self) -> Option<&Question> {
        self.asking.as_ref().map(|asking| &asking.question)
    }

    /// As far as things have got, even in the middle of a step.
    pub fn scene(&self) -> Scene {
        self.scene_known_to(self.player().into())
    }

    pub(crate) fn scene_known_to(&self, viewer: Viewer) -> Scene {
        let rules = self.asking.as_ref().map_or(&*self.rules, |asking| &*asking.rules);
        let seen = Seen::as_known_to(viewer, self.board(), self.player(), &self.survey);
        rules.scene(seen.reading_in(self.units))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        (self.next() == Next::Over).then(|| self.scene().verdict).flatten()
    }

    /// None while a question is open.
    pub fn offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        if self.asking.is_some() {
            return Vec::new();
        }
        self.rules.offers(self.seen_by(self.decider()), chosen)
    }

    pub fn overlays(&self, chosen: &[FigureId]) -> Vec<Overlay> {
        self.rules.overlays(self.seen_by(self.player()), chosen)
    }

    /// The states that the player may set or clear on a figure.
    pub fn states(&self, figure: FigureId) -> Vec<Marker> {
        self.rules.states(self.seen_by(self.player()), figure)
    }

    /// The numbers that the player may correct on a figure.
    pub fn dials(&self, figure: FigureId) -> Vec<Dial> {
        let seen = self.seen_by(self.player());
        let is_in_action = seen.figure(figure).is_some_and(|figure| !figure.removed);
        if is_in_action { self.rules.dials(seen, figure) } else { Vec::new() }
    }

    pub fn check(&self, order: &Order) -> Step<()> {
        self.rules.check(self.seen_by(self.decider()), order)
    }

    pub fn preview(&self, order: &Order) -> Step<Preview> {
        self.rules.preview(self.seen_by(self.decider()), order)
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark { state: self.rules.snapshot(), dice: self.dice, steps: self.steps }
    }

    pub(crate) fn touch(&mut self) {
        self.revision = self.revision.saturating_add(1);
        self.is_sent = false;
    }

    pub(crate) fn open_page(&mut self, opens: Opening) {
        self.touch();
        let by = (opens == Opening::Order && self.is_for_two()).then(|| self.decider());
        let (serial, from) = (self.revision, self.bookmark());
        let page = Page { opens, serial, from, by, by_bot: false, facts: Vec::new() };
        self.journal.pages.push(Arc::new(page));
    }
}
