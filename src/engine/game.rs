//! A game in progress, and what can be asked of it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::journal::{Bookmark, Journal, Opening, Page};
use super::name::{BadName, optional_name};
use super::seating::Seating;
use super::step::{LastDecision, OpenQuestion, PendingStep, StepKind};
use super::{BadSetup, Comparison, Correspondence, Mode, Replay, Score, Setup, Told};
use crate::board::{Board, Entry, EntryKind, Fact, FigureId, Marker, Side, Viewer, VisibleBoard};
use crate::geometry::{PictureId, Units};
use crate::referee::{Detail, Geometry, Measurements, Measurer, Question, Seen, Step};
use crate::rulebook::{
    Bot, Dial, Impossible, Next, Offer, Order, Overlay, Preview, Rules, Scene, Seats, Selection,
    Toolbox, Verdict,
};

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

/// One match, always at a decision, a question or its end. The decision may be the veteran's.
#[derive(Clone, Debug)]
pub struct Game {
    /// What this copy is saved under.
    pub(super) id: MatchId,
    /// In a game by link, the id that it was started under.
    pub(super) match_id: MatchId,
    /// Goes up with every change, so that the shelf can tell an older save of this copy from a newer.
    pub(super) revision: u32,
    pub(super) rewinds: u32,
    pub(super) hints: u32,
    pub(super) is_a_lesson: bool,
    pub(super) name: Option<String>,
    pub(super) setup: Setup,
    pub(super) journal: Journal,
    pub(super) board: Board,
    pub(super) rules: Box<dyn Rules>,
    pub(super) dice: u64,
    pub(super) steps: u32,
    pub(super) geometry: Arc<dyn Measurer>,
    /// Empty, except at a real table.
    pub(super) measured: Measurements,
    pub(super) told: Told,
    pub(super) asking: Option<OpenQuestion>,
    pub(super) last_decision: Option<LastDecision>,
    pub(super) units: Units,
    pub(super) seating: Seating,
    /// Whether it is just as the other player sent it.
    pub(super) is_sent: bool,
    pub(super) correspondence: Correspondence,
}

impl Game {
    /// Starts a game and runs it to its first decision or question.
    pub fn start(setup: Setup, id: MatchId) -> Result<Self, BadSetup> {
        Self::start_against(setup, id, [Bot::Default; 2])
    }

    /// The same, with a choice of bot for any side that no person holds.
    pub fn start_against(setup: Setup, id: MatchId, bots: [Bot; 2]) -> Result<Self, BadSetup> {
        setup.house_rules.check(setup.title)?;
        setup.check_its_choices()?;
        let board = Board::new(setup.ground()?, setup.title.pieces).named(&setup.names);
        let starter = Seats::of(setup.title, &setup.options).host();
        let mut game = Self {
            id,
            match_id: id,
            revision: 0,
            rewinds: 0,
            hints: 0,
            is_a_lesson: false,
            name: None,
            journal: Journal { start: board.clone(), earlier_orders: (0, 0), pages: Vec::new() },
            board,
            rules: setup.title.rules.start(&setup.options, &setup.house_rules)?,
            dice: 0,
            steps: 0,
            geometry: Arc::new(Geometry),
            measured: Measurements::default(),
            told: Told::default(),
            asking: None,
            last_decision: None,
            units: setup.title.units,
            seating: Seating::new(&setup, starter, bots),
            is_sent: false,
            correspondence: Correspondence::default(),
            setup,
        };
        game.last_decision = Some(game.decision_on(StepKind::Automatic));
        game.open_page(Opening::Start);
        game.run(PendingStep::automatic()).map_err(|refusal| Impossible(refusal.to_string()))?;
        game.seating.holder = starter.unwrap_or_else(|| game.decider());
        Ok(game)
    }

    pub fn id(&self) -> MatchId {
        self.id
    }

    /// The same game as a separate save. By link it is still a copy of the same match.
    pub fn copy(&self, id: MatchId) -> Self {
        Self { id, ..self.clone() }
    }

    /// The name that the player gave it, if any.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The player's name for it, or else its scenario's title, or else the name of its rules.
    pub fn heading(&self) -> &str {
        let title = self.setup.scenario.as_ref().map(|scenario| scenario.title.as_str());
        self.name().or(title.filter(|title| !title.is_empty())).unwrap_or(self.setup.title.name)
    }

    /// A blank name takes the name away.
    pub fn rename(&mut self, typed: &str) -> Result<(), BadName> {
        self.name = optional_name(typed)?;
        self.touch();
        Ok(())
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// How often a roll or a reveal has been taken back.
    pub fn rewinds(&self) -> u32 {
        self.rewinds
    }

    /// How many hints the holder of this copy has had.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn count_a_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
        self.touch();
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

    /// Sets who measures the table on screen.
    pub fn measure_with(&mut self, geometry: Arc<dyn Measurer>) {
        self.geometry = geometry;
    }

    pub(super) fn measurer(&self) -> &dyn Measurer {
        match self.setup.mode {
            Mode::Screen => &*self.geometry,
            Mode::Umpire => &self.measured,
        }
    }

    pub(super) fn detail(&self) -> Detail {
        if self.setup.is_light() { Detail::Light } else { Detail::Full }
    }

    pub fn seats(&self) -> Seats {
        self.seating.seats
    }

    /// The side whose view is shown.
    pub fn player(&self) -> Side {
        self.seating.own_side().unwrap_or_else(|| self.decider())
    }

    pub(super) fn decider(&self) -> Side {
        self.seating.decider(self.next(), &self.journal)
    }

    /// Whom its thumbnails, replays and reports are for. Either of two players may come across
    /// those, so they get only what both know.
    pub fn audience(&self) -> Viewer {
        self.seating.audience()
    }

    /// Whether two people share the screen and one has something to hide from the other.
    pub fn needs_handing_over(&self) -> bool {
        let has_secrets = self.board.figures().iter().any(|man| man.concealed);
        self.seats() == Seats::Both && has_secrets && self.next() != Next::Over
    }

    /// In a game for two, how many of its facts came before the opponent's latest run of orders.
    pub fn facts_already_seen(&self) -> usize {
        let pages = &self.journal.pages[..self.journal.first_page_unseen_by(self.player())];
        pages.iter().map(|page| page.facts.len()).sum()
    }

    /// The board as those facts left it.
    pub fn board_already_seen(&self) -> Board {
        let page = self.journal.first_page_unseen_by(self.player());
        self.journal.board_before(page).unwrap_or_else(|_| self.board.clone())
    }

    /// The board as it stands, secrets and all, with whatever an open question has interrupted.
    pub fn board(&self) -> &Board {
        self.asking.as_ref().map_or(&self.board, |asking| &asking.board)
    }

    /// The player's own pictures that it shows.
    pub fn pictures(&self) -> Vec<PictureId> {
        let photos = self.board.figures().iter().filter_map(|figure| figure.photo);
        self.setup.pictures().into_iter().chain(photos).collect()
    }

    /// The board as its audience knows it.
    pub fn board_on_show(&self) -> VisibleBoard {
        self.board().seen_by(self.audience())
    }

    /// The board before the first of [`Game::facts`].
    pub fn starting_board(&self) -> &Board {
        &self.journal.start
    }

    /// Everything that has happened, secrets and all.
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> {
        self.journal.facts().chain(self.asking.iter().flat_map(|asking| &asking.facts))
    }

    /// The same, broken wherever an order or a turn began.
    pub fn facts_by_page(&self) -> impl Iterator<Item = &[Fact]> {
        let pages = self.journal.pages.iter().map(|page| page.facts.as_slice());
        pages.chain(self.asking.iter().map(|asking| asking.facts.as_slice()))
    }

    /// The entries that the player may read.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let player = self.player();
        self.facts()
            .filter_map(Fact::entry)
            .filter(move |entry| Viewer::from(player).may_read(entry))
    }

    /// The pages of its war diary, if it keeps one.
    pub fn diary(&self) -> impl Iterator<Item = &Entry> {
        self.log().filter(|entry| entry.kind == EntryKind::Diary)
    }

    /// How often a player has overruled the game, so far as a viewer knows.
    pub fn rulings_known_to(&self, viewer: Viewer) -> usize {
        let rulings =
            self.facts().filter_map(Fact::entry).filter(|it| it.kind == EntryKind::Overruling);
        rulings.filter(|ruling| viewer.may_read(ruling)).count()
    }

    /// Whether any throw in the journal was the player's, whoever's dice are in use now.
    pub fn has_entered_throws(&self) -> bool {
        self.journal.pages.iter().any(|page| page.own_dice)
    }

    pub fn orders_given(&self) -> usize {
        self.journal.orders().count()
    }

    /// How many orders the player gave himself, and how many he left to a bot.
    pub fn orders_by_hand_and_by_bot(&self) -> (usize, usize) {
        let player = self.player();
        let (by_hand, by_bot) = self.journal.orders_by_hand_and_by_bot(player);
        let handed_over = self.facts().filter(|&fact| *fact == Fact::LeftToTheBot(player));
        (by_hand, by_bot + handed_over.count())
    }

    pub fn replay(&self, viewer: Viewer) -> Replay {
        Replay::new(self.starting_board().clone(), self.facts().cloned().collect(), viewer)
    }

    pub fn seen_by(&self, side: Side) -> Seen<'_> {
        Seen::new(&self.board, side, self.measurer())
            .reading_in(self.units)
            .in_detail(self.detail())
    }

    /// As far as things have got, even in the middle of a step.
    pub(super) fn seen_as_shown(&self, viewer: Viewer) -> Seen<'_> {
        let seen = Seen::as_known_to(viewer, self.board(), self.player(), self.measurer());
        seen.reading_in(self.units).in_detail(self.detail())
    }

    fn rules_as_shown(&self) -> &dyn Rules {
        self.asking.as_ref().map_or(&*self.rules, |asking| &*asking.rules)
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

    /// The scene as its audience knows it.
    pub fn scene_on_show(&self) -> Scene {
        self.scene_known_to(self.audience())
    }

    fn scene_known_to(&self, viewer: Viewer) -> Scene {
        self.rules_as_shown().scene(self.seen_as_shown(viewer))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        (self.next() == Next::Over).then(|| self.scene().verdict).flatten()
    }

    pub fn losses(&self, side: Side) -> u16 {
        self.setup.title.losses(&self.board, side).lost as u16
    }

    /// Nothing until the game is over.
    pub fn score(&self) -> Option<Score> {
        let verdict = self.verdict()?;
        Some(Score {
            is_win: verdict.winner == Some(self.player()),
            is_drawn: verdict.winner.is_none(),
            points: verdict.points,
            turns: self.board.turn(),
            losses: self.losses(self.player()),
            enemy_losses: self.losses(self.player().opponent()),
            rewinds: self.rewinds - if self.is_by_link() { self.opponents_rewinds() } else { 0 },
            hints: self.hints,
        })
    }

    /// Whether the player alone got here from the seed, against the app and with its dice. A score
    /// owns up to rewinds and hints, and to no other help. A game that began from a position, as a
    /// sequel does, cannot show how it got there.
    pub fn sets_a_fair_challenge(&self) -> bool {
        matches!(self.seats(), Seats::Solo(_))
            && self.setup.mode == Mode::Screen
            && self.journal.is_whole()
            && !self.has_entered_throws()
            && self.rulings_known_to(self.player().into()) == 0
            && self.orders_by_hand_and_by_bot().1 == 0
    }

    /// Something only for a finished game that began with a result to beat.
    pub fn comparison(&self) -> Option<Comparison> {
        let is_across_rules = self.setup.to_beat_is_old;
        Some(Comparison { theirs: self.setup.to_beat?, ours: self.score()?, is_across_rules })
    }

    /// Whether the first release played any of it. That did not keep the orders themselves.
    pub fn began_under_earlier_rules(&self) -> bool {
        self.journal.orders().any(|page| page.order.is_none() && !page.is_a_ruling())
    }

    /// None while a question is open, or the veteran is thinking.
    pub fn offers(&self, chosen: &[FigureId]) -> Vec<Offer> {
        if self.asking.is_some() || self.awaits_the_veteran() {
            return Vec::new();
        }
        self.rules.offers(self.seen_by(self.decider()), chosen)
    }

    pub fn overlays(&self, chosen: &[FigureId]) -> Vec<Overlay> {
        self.rules.overlays(self.seen_by(self.player()), chosen)
    }

    /// Empty unless the game is waiting for an order.
    pub fn toolbox(&self, selection: &Selection) -> Toolbox {
        match self.next() {
            Next::Decision(side) => self.rules.toolbox(self.seen_by(side), selection),
            Next::Automatic | Next::Over => Toolbox::default(),
        }
    }

    /// The named lines of a figure's whole record. None for one who is hidden from the player.
    pub fn profile(&self, figure: FigureId) -> Vec<(String, String)> {
        let seen = self.seen_by(self.player());
        if seen.figure(figure).is_some() { self.rules.profile(seen, figure) } else { Vec::new() }
    }

    /// The states that the player may set or clear on a figure.
    pub fn states(&self, figure: FigureId) -> Vec<Marker> {
        let seen = self.seen_as_shown(self.player().into());
        let is_known = seen.figure(figure).is_some();
        if is_known { self.rules_as_shown().states(seen, figure) } else { Vec::new() }
    }

    /// The numbers that the player may correct on a figure.
    pub fn dials(&self, figure: FigureId) -> Vec<Dial> {
        let seen = self.seen_as_shown(self.player().into());
        let is_in_action = seen.figure(figure).is_some_and(|figure| !figure.removed);
        if is_in_action { self.rules_as_shown().dials(seen, figure) } else { Vec::new() }
    }

    pub fn check(&self, order: &Order) -> Step<()> {
        self.rules.check(self.seen_by(self.decider()), order)
    }

    pub fn preview(&self, order: &Order) -> Step<Preview> {
        self.rules.preview(self.seen_by(self.decider()), order)
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { state: self.rules.snapshot(), dice: self.dice, steps: self.steps }
    }

    pub(super) fn touch(&mut self) {
        self.revision = self.revision.saturating_add(1);
        self.is_sent = false;
    }

    pub(super) fn open_page(&mut self, opens: Opening) {
        self.touch();
        let by = (opens == Opening::Order && self.seating.is_for_two()).then(|| self.decider());
        let page = Page { by, ..Page::new(opens, self.revision, self.bookmark()) };
        self.journal.pages.push(Arc::new(page));
    }
}
