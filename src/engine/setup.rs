//! Everything that is settled before a game begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{BadScenario, Bookmark, Scenario, Score};
use crate::board::{BadNaming, Board, Names};
use crate::chance::Seed;
use crate::geometry::{BadTable, Ground, PictureId, Table};
use crate::referee::Detail;
use crate::rulebook::{
    BadOption, BadValue, HouseRules, Impossible, OPPONENT, Opponent, OptionSpec, Options, Preset,
    Rules, Seats, Title,
};
use crate::typed::word;
use crate::words::{excerpt, listed};

/// The same set-up and the same orders always give the same game.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub title: &'static Title,
    pub seed: Seed,
    pub options: Options,
    pub house_rules: HouseRules,
    /// The player's own layout. Without one, the seed lays the table.
    pub table: Option<Table>,
    pub mode: Mode,
    /// It counts only at a real table.
    pub detail: Detail,
    pub has_own_dice: bool,
    /// Whether, with the light umpire, the player settles attacks by combat rules of his own.
    pub fights_it_out: bool,
    /// How the player who set this challenge did.
    pub to_beat: Option<Score>,
    /// Whether he did it under the first release's rules and its count of losses.
    pub to_beat_is_old: bool,
    pub scenario: Option<Scenario>,
    /// They are the player's own, and no challenge carries them.
    pub names: Names,
}

/// Where the figures stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    #[default]
    Screen,
    /// On a real table, with the app as umpire.
    Umpire,
}

/// The parts of a set-up that the player may change as he goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits {
    #[serde(rename = "own_dice")]
    pub has_own_dice: bool,
    pub fights_it_out: bool,
}

/// Why a game cannot be started.
#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadSetup {
    #[error("there is no game “{id}”; choose {known}")]
    UnknownGame { id: String, known: String },
    #[error("{0} has no rules to umpire, and is played on screen")]
    NothingToUmpire(&'static str),
    #[error(transparent)]
    Option(#[from] BadOption),
    #[error(transparent)]
    HouseRules(#[from] BadValue),
    #[error(transparent)]
    Table(#[from] BadTable),
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error(transparent)]
    Names(#[from] BadNaming),
    #[error(transparent)]
    Scenario(#[from] BadScenario),
}

impl Setup {
    /// The standard game, of one of `titles` by its id.
    pub fn new(game: &str, seed: Seed, titles: &[&'static Title]) -> Result<Self, BadSetup> {
        let id = word(game);
        let title = titles.iter().find(|title| title.id.eq_ignore_ascii_case(id.trim()));
        let title = title.ok_or_else(|| BadSetup::UnknownGame {
            id: excerpt(game),
            known: listed(&titles.iter().map(|title| title.id.into()).collect::<Vec<_>>(), "or"),
        })?;
        Ok(Self::standard(title, seed))
    }

    pub fn standard(title: &'static Title, seed: Seed) -> Self {
        Self {
            title,
            seed,
            options: Options::default(),
            house_rules: HouseRules::default(),
            table: None,
            mode: Mode::Screen,
            detail: Detail::Full,
            has_own_dice: false,
            fights_it_out: false,
            to_beat: None,
            to_beat_is_old: false,
            scenario: None,
            names: Names::default(),
        }
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), BadOption> {
        self.options.set(self.title.options, key, value)
    }

    pub fn set_all(&mut self, options: Preset) -> Result<(), BadOption> {
        options.iter().try_for_each(|(key, value)| self.set(key, value))
    }

    /// Whether its mode suits its game, and all that the player has written is within its limits.
    pub(crate) fn check_its_choices(&self) -> Result<(), BadSetup> {
        if self.mode == Mode::Umpire && !self.title.can_be_umpired() {
            return Err(BadSetup::NothingToUmpire(self.title.name));
        }
        self.names.validate()?;
        self.scenario.as_ref().map(Scenario::tidied).transpose()?;
        Ok(())
    }

    pub fn is_light(&self) -> bool {
        self.mode == Mode::Umpire && self.detail == Detail::Light
    }

    /// Who plays the other side, where that is the app and it has decisions.
    pub fn opponent(&self) -> Option<Opponent> {
        let chosen = self.heeds(&OPPONENT.spec).then(|| OPPONENT.of(&self.options));
        let has_one = self.is_solo() && self.title.options.contains(&OPPONENT.spec);
        has_one.then_some(chosen.unwrap_or(Opponent::Regular))
    }

    /// Whether an option has any say in this game. A real table always has the regular for an
    /// opponent, since the others must know where everyone stands.
    pub fn heeds(&self, option: &OptionSpec) -> bool {
        (option.applies)(&self.options)
            && (*option != OPPONENT.spec || self.is_solo() && self.mode == Mode::Screen)
    }

    fn is_solo(&self) -> bool {
        matches!(Seats::of(self.title, &self.options), Seats::Solo(_))
    }

    /// What follows "To beat:".
    pub fn to_beat_in_words(&self) -> Option<String> {
        let warning = if self.to_beat_is_old {
            " That was under earlier rules, so yours will not be compared."
        } else {
            ""
        };
        Some(format!("the challenger {}.{warning}", self.to_beat?.in_words(self.title)))
    }

    pub(super) fn habits(&self) -> Habits {
        Habits { has_own_dice: self.has_own_dice, fights_it_out: self.fights_it_out }
    }

    pub(super) fn take_up(&mut self, habits: Habits) {
        (self.has_own_dice, self.fights_it_out) = (habits.has_own_dice, habits.fights_it_out);
    }

    /// The player's own, for its table and his figures.
    pub fn pictures(&self) -> Vec<PictureId> {
        self.table.iter().filter_map(|table| table.picture).chain(self.names.tokens()).collect()
    }

    pub fn generated_table(&self) -> Table {
        self.title.rules.lay_table(self.seed, &self.options)
    }

    /// The rules as they stood at a bookmark, if that makes sense on this board.
    pub(super) fn resume(
        &self,
        at: &Bookmark,
        board: &Board,
    ) -> Result<Box<dyn Rules>, Impossible> {
        let rules = self.title.rules.resume(&at.state, &self.house_rules)?;
        rules.validate(board)?;
        Ok(rules)
    }

    /// The table to play on, once it has passed inspection.
    pub(crate) fn ground(&self) -> Result<Arc<Ground>, BadSetup> {
        let Some(table) = &self.table else {
            return Ok(Ground::new(self.generated_table()).into());
        };
        table.validate()?;
        self.title.rules.inspect_table(table)?;
        let ground = Ground::new(table.clone());
        // At a real table only the buildings' names and sizes count.
        let needs_routes = self.mode == Mode::Screen && self.title.enforces_rules;
        let troubles = if needs_routes { ground.troubles() } else { Vec::new() };
        match troubles.into_iter().next() {
            Some(trouble) => Err(Impossible(trouble.message).into()),
            None => Ok(ground.into()),
        }
    }
}
