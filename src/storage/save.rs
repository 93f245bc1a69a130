//! The saved form of a game: one versioned JSON document. Nothing loaded is played unchecked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::BadSave;
use super::by_link::Correspondence;
use super::document::{FORMAT, Kind, read_document, write_document};
use super::roll_call::RollCall;
use crate::board::{Board, Fact, Side, Viewer};
use crate::chance::Seed;
use crate::engine::answering::Trail;
use crate::engine::journal::{Bookmark, Journal, Opening, Page};
use crate::engine::stepping::Pending;
use crate::engine::{BadSetup, Game, MatchId, Mode, Score, Setup, name};
use crate::geometry::{Ground, Table};
use crate::is_default;
use crate::referee::{Measurement, Survey};
use crate::rulebook::{Bot, HouseRules, Next, Options};
use crate::storage::migration::upgraded_page;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    /// The format's version. Its name marks the document as ours.
    pub sandtable: u32,
    pub game: String,
    pub id: MatchId,
    pub revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rewinds: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<String>,
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: HouseRules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_dice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_beat: Option<Score>,
    /// In a game played by link, the side whose copy this is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holder: Option<Side>,
    /// In a game played by link, what every copy of it is known by. Format 1 has only `id`.
    #[serde(rename = "match", default, skip_serializing_if = "is_default")]
    pub match_id: Option<MatchId>,
    /// Whether the other player made it, for the holder.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sent: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_link: Correspondence,
    /// The player's own table, where play has since moved on from it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_table: Option<Table>,
    /// As it was before the first page. Left out where the seed can lay it again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub table: Option<Table>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_table: bool,
    /// How many orders the player and the bot had each given before the first page, if the bot had any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub orders: (u16, u16),
    /// The first part of `start`, in the dense form that a link to a position uses.
    #[serde(default, skip_serializing_if = "is_default")]
    pub roll_call: RollCall,
    /// What stood on the table before the first page.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Vec<Fact>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pages: Vec<Arc<Page>>,
    pub now: Bookmark,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pending: Option<Pending>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub measured: Vec<Measurement>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub trail: Option<Trail>,
}

impl Save {
    /// The shelf files pages by their serials, so two that shared one would lose a game.
    fn check_page_order(&self) -> Result<(), BadSave> {
        let is_rising = self.pages.is_sorted_by(|earlier, later| earlier.serial < later.serial);
        if is_rising && self.pages.last().is_none_or(|page| page.serial <= self.revision) {
            return Ok(());
        }
        Err(BadSave::Damaged("its pages are out of order".into()))
    }
}

impl Game {
    pub fn to_json(&self) -> String {
        write_document(&self.to_save())
    }

    pub fn from_json(text: &str) -> Result<Self, BadSave> {
        Self::from_save(read_document(text, Kind::Game)?)
    }

    pub(super) fn to_save(&self) -> Save {
        let start = &self.journal.start;
        Save {
            start: if start.figures().is_empty() { Vec::new() } else { self.setting_up(start) },
            pages: self.journal.pages.clone(),
            ..self.save_from(start)
        }
    }

    /// All but the figures and the journal.
    fn save_from(&self, start: &Board) -> Save {
        Save {
            sandtable: FORMAT,
            game: self.setup.title.id.into(),
            id: self.id,
            revision: self.revision,
            rewinds: self.rewinds,
            name: self.name.clone(),
            seed: self.setup.seed,
            options: self.setup.options.written(),
            house_rules: self.setup.house_rules.clone(),
            mode: self.setup.mode,
            own_dice: self.setup.has_own_dice,
            to_beat: self.setup.to_beat,
            holder: self.is_by_link().then_some(self.holder),
            match_id: self.is_by_link().then_some(self.match_id),
            sent: self.is_sent,
            by_link: self.correspondence.clone(),
            first_table: self.setup.table.clone().filter(|own| own != start.table()),
            table: Some(start.table().clone()),
            own_table: self.setup.table.is_some(),
            orders: self.journal.earlier_orders,
            roll_call: RollCall::default(),
            start: Vec::new(),
            pages: Vec::new(),
            now: self.bookmark(),
            pending: self.asking.as_ref().map(|asking| asking.pending.clone()),
            measured: self.survey.said().to_vec(),
            trail: self
                .trail
                .clone()
                .filter(|trail| self.asking.is_some() || !trail.answers.is_empty()),
        }
    }

    /// The game as it stands, with nothing of how it got there. By link it holds the facts since
    /// its holder's last order.
    pub(super) fn to_position(&self) -> Save {
        let (board, pages) =
            self.is_by_link().then(|| self.news_for(self.holder)).flatten().unzip();
        let board = board.as_ref().unwrap_or(&self.board);
        let mut start = self.setting_up(board);
        let roll_call = RollCall::taken_from(&mut start);
        let pages = pages.map(Arc::new).into_iter().collect();
        let (by_hand, by_bot) = self.orders_by_hand_and_by_bot();
        let count = |orders: usize| u16::try_from(orders).unwrap_or(u16::MAX);
        let is_told = by_bot > 0 && !self.is_by_link();
        let orders = if is_told { (count(by_hand), count(by_bot)) } else { (0, 0) };
        Save { orders, roll_call, start, pages, trail: None, ..self.save_from(board) }
    }

    /// The board when a side last saw it, and all that has happened since as one page.
    fn news_for(&self, side: Side) -> Option<(Board, Page)> {
        let first = self.first_page_unseen_by(side);
        let facts = self.journal.pages[first..].iter().flat_map(|page| &page.facts);
        let facts = facts
            .filter(|fact| fact.entry().is_none_or(|entry| Viewer::from(side).may_read(entry)));
        let page =
            Page { facts: facts.cloned().collect(), ..Page::clone(self.journal.pages.get(first)?) };
        Some((self.journal.board_before(first).ok()?, page))
    }

    fn setting_up(&self, board: &Board) -> Vec<Fact> {
        let mut facts = board.as_facts();
        if self.setup.mode == Mode::Umpire {
            // What was measured on a real table is filed under how often each figure has moved.
            for figure in board.figures() {
                let stays = Fact::Moved { figure: figure.id, to: figure.place, path: Vec::new() };
                facts.extend(std::iter::repeat_n(stays, board.moves_made(figure.id) as usize));
            }
        }
        facts
    }

    pub(super) fn from_save(mut save: Save) -> Result<Self, BadSave> {
        save.check_page_order()?;
        let standard = Setup::new(&save.game, save.seed)?;
        let setup = Setup {
            options: Options::read(standard.title.options, &save.options)
                .map_err(BadSetup::from)?,
            house_rules: save.house_rules,
            table: save.first_table.or(save.table.clone()).filter(|_| save.own_table),
            mode: save.mode,
            has_own_dice: save.own_dice,
            to_beat: save.to_beat,
            ..standard
        };
        setup.house_rules.check(setup.title)?;
        let table = save.table.unwrap_or_else(|| setup.generated_table());
        table.validate()?;
        let mut start = Board::new(Ground::new(table).into());
        for fact in save.roll_call.into_facts().iter().chain(&save.start) {
            start.apply(fact)?;
        }
        for page in &mut save.pages {
            if let Some(facts) = upgraded_page(setup.title.id, &page.facts) {
                Arc::make_mut(page).facts = facts;
            }
        }
        let journal = Journal { start, earlier_orders: save.orders, pages: save.pages };
        let board = journal.board_before(journal.pages.len())?;
        let rules = setup.title.rules.resume(&save.now.state, &setup.house_rules)?;
        rules.validate(&board)?;

        let mut game = Self {
            id: save.id,
            match_id: save.match_id.unwrap_or(save.id),
            revision: save.revision,
            rewinds: save.rewinds,
            name: name::optional(&save.name.unwrap_or_default())?,
            journal,
            board,
            rules,
            dice: save.now.dice,
            steps: save.now.steps,
            survey: match setup.mode {
                Mode::Screen => Survey::Geometry,
                Mode::Umpire => Survey::Person(save.measured),
            },
            asking: None,
            trail: save.trail,
            units: setup.title.units,
            holder: save.holder.unwrap_or(Side::Blue),
            is_sent: false,
            correspondence: save.by_link,
            bots: [Bot::Default; 2],
            setup,
        };
        if game.journal.pages.is_empty() {
            // Opening a position is no change to it, so the revision stays.
            let (serial, from) = (game.revision, game.bookmark());
            let (opens, facts) = (Opening::Start, Vec::new());
            let page = Page { opens, serial, from, by: None, by_bot: false, facts };
            game.journal.pages.push(Arc::new(page));
        }
        match (save.pending, game.next()) {
            (_, Next::Over) => {}
            // By link, whatever is left to do is being done on the other device.
            (None, _) if game.is_by_link() || !game.runs_by_itself() => {}
            (pending, _) => game.run(pending.unwrap_or_else(Pending::automatic))?,
        }
        game.is_sent = save.sent && game.is_by_link();
        Ok(game)
    }
}
