//! The saved form of a game: one versioned JSON document. Nothing loaded is played unchecked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::BadSave;
use super::columns::Columns;
use super::document::{FORMAT, Kind, read_document, write_document};
use crate::board::{Board, Fact, Names, Side};
use crate::chance::Seed;
use crate::engine::{
    BadSetup, Bookmark, Correspondence, Game, Journal, LastDecision, MatchId, Mode, Page, Parts,
    PendingStep, Scenario, Score, Setup, Told,
};
use crate::geometry::{Ground, Table};
use crate::is_default;
use crate::referee::{Detail, Measurements};
use crate::rulebook::{HouseRules, Options, Title};
use crate::storage::migration::{unpacked, upgraded_page};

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
    pub hints: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lesson: bool,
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
    pub detail: Detail,
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_dice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fights_it_out: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_beat: Option<Score>,
    /// In format 1 it goes without saying.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_beat_is_old: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub scenario: Option<Scenario>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: Names,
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
    #[serde(rename = "roll_call", default, skip_serializing_if = "is_default")]
    pub columns: Columns,
    /// What stood on the table before the first page.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Vec<Fact>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pages: Vec<Arc<Page>>,
    pub now: Bookmark,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pending: Option<PendingStep>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub measured: Measurements,
    #[serde(default, skip_serializing_if = "is_default")]
    pub told: Option<Told>,
    #[serde(rename = "trail", default, skip_serializing_if = "is_default")]
    pub last_decision: Option<LastDecision>,
}

/// The text of a save file.
pub fn write_save(game: &Game) -> String {
    write_document(&Save::of(game))
}

/// The same, of only where the game stands.
pub fn write_position(game: &Game) -> String {
    write_document(&Save::of_position(game))
}

/// Opens the text of a save file, of one of `titles`.
pub fn read_save(text: &str, titles: &[&'static Title]) -> Result<Game, BadSave> {
    read_document::<Save>(text, Kind::Game)?.into_game(titles)
}

impl Save {
    pub fn of(game: &Game) -> Self {
        let parts = game.to_parts();
        let Parts { journal, setup, .. } = &parts;
        let start =
            if journal.is_whole() { Vec::new() } else { setting_up(&journal.start, setup.mode) };
        Self::of_parts(parts, start)
    }

    /// The game as it stands, with nothing of how it got there.
    pub fn of_position(game: &Game) -> Self {
        let parts = game.to_position();
        let mut start = setting_up(&parts.journal.start, parts.setup.mode);
        let columns = Columns::taken_from(&mut start);
        Self { columns, ..Self::of_parts(parts, start) }
    }

    pub fn into_game(mut self, titles: &[&'static Title]) -> Result<Game, BadSave> {
        self.check_page_order()?;
        let standard = Setup::new(&self.game, self.seed, titles)?;
        let setup = Setup {
            options: Options::read(standard.title.options, &self.options)
                .map_err(BadSetup::from)?,
            house_rules: self.house_rules,
            table: self.first_table.or(self.table.clone()).filter(|_| self.own_table),
            mode: self.mode,
            detail: self.detail,
            has_own_dice: self.own_dice,
            fights_it_out: self.fights_it_out,
            to_beat: self.to_beat,
            to_beat_is_old: self.to_beat.is_some() && (self.to_beat_is_old || self.sandtable == 1),
            scenario: self.scenario,
            names: self.names,
            ..standard
        };
        let table = self.table.unwrap_or_else(|| setup.generated_table());
        table.validate()?;
        let mut start = Board::new(Ground::new(table).into(), setup.title.pieces);
        let mut facts = self.columns.into_facts();
        facts.append(&mut self.start);
        for fact in &unpacked(setup.title.id, &facts).unwrap_or(facts) {
            start.apply(fact)?;
        }
        for page in &mut self.pages {
            if let Some(facts) = upgraded_page(setup.title.id, &page.facts) {
                Arc::make_mut(page).facts = facts;
            }
        }
        let journal = Journal { start, earlier_orders: self.orders, pages: self.pages };
        Ok(Game::from_parts(Parts {
            id: self.id,
            revision: self.revision,
            rewinds: self.rewinds,
            hints: self.hints,
            is_a_lesson: self.lesson,
            name: self.name,
            setup,
            journal,
            now: self.now,
            pending: self.pending,
            measured: self.measured,
            told: self.told,
            last_decision: self.last_decision,
            match_id: self.match_id,
            holder: self.holder,
            is_sent: self.sent,
            correspondence: self.by_link,
        })?)
    }

    /// The shelf files pages by their serials, so two that shared one would lose a game.
    fn check_page_order(&self) -> Result<(), BadSave> {
        let is_rising = self.pages.is_sorted_by(|earlier, later| earlier.serial < later.serial);
        if is_rising && self.pages.last().is_none_or(|page| page.serial <= self.revision) {
            return Ok(());
        }
        Err(BadSave::Damaged("its pages are out of order".into()))
    }

    fn of_parts(parts: Parts, start: Vec<Fact>) -> Self {
        let Parts { setup, journal, .. } = parts;
        let table = journal.start.table();
        Self {
            sandtable: FORMAT,
            game: setup.title.id.into(),
            id: parts.id,
            revision: parts.revision,
            rewinds: parts.rewinds,
            hints: parts.hints,
            lesson: parts.is_a_lesson,
            name: parts.name,
            seed: setup.seed,
            options: setup.options.written(),
            house_rules: setup.house_rules,
            mode: setup.mode,
            detail: setup.detail,
            own_dice: setup.has_own_dice,
            fights_it_out: setup.fights_it_out,
            to_beat: setup.to_beat,
            to_beat_is_old: setup.to_beat.is_some() && setup.to_beat_is_old,
            scenario: setup.scenario,
            names: setup.names,
            holder: parts.holder,
            match_id: parts.match_id,
            sent: parts.is_sent,
            by_link: parts.correspondence,
            own_table: setup.table.is_some(),
            first_table: setup.table.filter(|own| own != table),
            table: Some(table.clone()),
            orders: journal.earlier_orders,
            columns: Columns::default(),
            start,
            pages: journal.pages,
            now: parts.now,
            pending: parts.pending,
            measured: parts.measured,
            told: parts.told,
            last_decision: parts.last_decision,
        }
    }
}

/// The facts that would set a board up.
fn setting_up(board: &Board, mode: Mode) -> Vec<Fact> {
    let mut facts = board.as_facts();
    if mode == Mode::Umpire {
        // What was measured on a real table is filed under how often each figure has moved.
        for figure in board.figures() {
            let stays = Fact::Moved { figure: figure.id, to: figure.place, path: Vec::new() };
            facts.extend(std::iter::repeat_n(stays, board.moves_made(figure.id) as usize));
        }
    }
    facts
}
