//! The saved form of a game: one versioned JSON document. Nothing loaded is played unchecked.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::journal::{Bookmark, Journal, Opening, Page};
use super::stepping::Pending;
use super::{BadSetup, Game, MAX_BYTES, MatchId, Mode, Setup};
use crate::referee::{Measurement, Refusal, Survey};
use crate::rules::{HouseRules, Impossible, Next, Options};
use crate::table::{BadFact, BadTable, Board, Fact, Ground, Seed, Table, Units, is_default};

pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Save {
    /// The format's version. Its name marks the document as ours.
    pub sandtable: u32,
    pub game: String,
    pub id: MatchId,
    pub revision: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rewinds: u32,
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: Options,
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: HouseRules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_dice: bool,
    /// Left out where the seed can lay it again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub table: Option<Table>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub own_table: bool,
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
}

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BadSave {
    #[error("this is over {} MB, which is more than any saved game", MAX_BYTES >> 20)]
    TooLarge,
    #[error("this is not a Sandtable save")]
    NotASave,
    #[error("this was saved by a newer Sandtable (format {0}); update the app to open it")]
    Newer(u32),
    #[error("this save is damaged: {0}")]
    Damaged(String),
    #[error("this save holds an impossible position: {0}")]
    Impossible(String),
}

impl From<serde_json::Error> for BadSave {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(if error.is_eof() { "it is cut short".into() } else { error.to_string() })
    }
}

macro_rules! is_impossible {
    ($($fault:ty),*) => {$(
        impl From<$fault> for BadSave {
            fn from(fault: $fault) -> Self {
                Self::Impossible(fault.to_string())
            }
        }
    )*};
}
is_impossible!(BadFact, BadSetup, BadTable, Impossible, Refusal);

/// Reads any of our documents, having first made sure that it is one and that we know its format.
pub fn read_document<T: DeserializeOwned>(text: &str) -> Result<T, BadSave> {
    #[derive(Deserialize)]
    struct Mark {
        sandtable: Option<u32>,
    }

    if text.len() > MAX_BYTES {
        return Err(BadSave::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') || !text.contains("\"sandtable\"") {
        return Err(BadSave::NotASave);
    }
    match serde_json::from_str::<Mark>(text)?.sandtable {
        Some(FORMAT) => Ok(serde_json::from_str(text)?),
        Some(newer @ FORMAT..) => Err(BadSave::Newer(newer)),
        _ => Err(BadSave::NotASave),
    }
}

/// Our types have only text for map keys, so writing them cannot fail.
pub fn write_document(document: &impl Serialize) -> String {
    serde_json::to_string(document).unwrap_or_default()
}

impl Game {
    pub fn to_json(&self) -> String {
        write_document(&self.to_save())
    }

    pub fn from_json(text: &str) -> Result<Self, BadSave> {
        Self::from_save(read_document(text)?)
    }

    pub(super) fn to_save(&self) -> Save {
        let is_from_the_start = self.journal.start.turn() == 0;
        Save {
            sandtable: FORMAT,
            game: self.setup.title.id.into(),
            id: self.id,
            revision: self.revision,
            rewinds: self.rewinds,
            seed: self.setup.seed,
            options: self.setup.options.clone(),
            house_rules: self.setup.house_rules.clone(),
            mode: self.setup.mode,
            own_dice: self.setup.has_own_dice,
            table: Some(self.board.table().clone()),
            own_table: self.setup.table.is_some(),
            start: if is_from_the_start { Vec::new() } else { self.journal.start.as_facts() },
            pages: self.journal.pages.clone(),
            now: self.bookmark(),
            pending: self.asking.as_ref().map(|asking| asking.pending.clone()),
            measured: match &self.survey {
                Survey::Person(said) => said.clone(),
                _ => Vec::new(),
            },
        }
    }

    pub(super) fn from_save(save: Save) -> Result<Self, BadSave> {
        let standard = Setup::new(&save.game, save.seed)?;
        let setup = Setup {
            options: save.options.validated(standard.title.options).map_err(BadSetup::from)?,
            house_rules: save.house_rules,
            table: save.table.clone().filter(|_| save.own_table),
            mode: save.mode,
            has_own_dice: save.own_dice,
            ..standard
        };
        let table = save.table.unwrap_or_else(|| setup.generated_table());
        table.validate()?;
        let mut start = Board::new(Ground::new(table).into());
        save.start.iter().try_for_each(|fact| start.apply(fact))?;
        let journal = Journal { start, pages: save.pages };
        let board = journal.board_before(journal.pages.len())?;
        let rules = (setup.title.resume)(&save.now.state, &setup.house_rules)?;
        rules.validate(&board)?;

        let mut game = Self {
            id: save.id,
            revision: save.revision,
            rewinds: save.rewinds,
            journal,
            board,
            rules,
            dice: save.now.dice,
            survey: match setup.mode {
                Mode::Screen => Survey::Geometry,
                Mode::Umpire => Survey::Person(save.measured),
            },
            asking: None,
            units: Units::default(),
            setup,
        };
        if game.journal.pages.is_empty() {
            game.open_page(Opening::Start);
        }
        match (save.pending, game.next()) {
            (_, Next::Over) | (None, Next::Decision(_)) => {}
            (pending, _) => game.run(pending.unwrap_or_else(Pending::automatic))?,
        }
        Ok(game)
    }
}
