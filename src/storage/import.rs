//! Whatever file the player hands over.

use thiserror::Error;

use super::document::{Kind, kind_of, read_document};
use super::save::Save;
use super::{Backup, BadLink, BadSave, RuleSet, Shared};
use crate::engine::Game;
use crate::rulebook::Title;

#[derive(Clone, Debug)]
pub enum Import {
    Save(Game),
    Backup(Backup),
    Link(Shared),
    RuleSet(RuleSet),
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BadImport {
    #[error("this is not a Sandtable save, backup or link")]
    NotOurs,
    #[error("this is empty, so it is not a Sandtable save")]
    Empty,
    #[error(
        "this is not a Sandtable save as it stands; remove any text before its first {{ and after its last }}"
    )]
    Surrounded,
    #[error(transparent)]
    Save(#[from] BadSave),
    #[error(transparent)]
    Link(BadLink),
}

impl Import {
    /// Tells a save from a backup from a link by what it holds, and opens it.
    pub fn read(text: &str, titles: &'static [&'static Title]) -> Result<Self, BadImport> {
        match kind_of(text) {
            Ok(Kind::Backup) => Ok(Self::Backup(Backup::from_json(text, titles)?)),
            Ok(Kind::RuleSet) => Ok(Self::RuleSet(RuleSet::from_json(text, titles)?)),
            Ok(_) => Ok(Self::of_game(read_document(text, Kind::Game)?, titles)?),
            Err(BadSave::NotASave) => match Shared::read(text, titles) {
                Ok(shared) => Ok(Self::Link(shared)),
                Err(BadLink::NotALink) => Err(BadImport::for_other(text)),
                Err(fault) => Err(BadImport::Link(fault)),
            },
            Err(fault) => Err(fault.into()),
        }
    }

    /// A file from an opponent is opened as his link would be. In format 1 any file of a game by
    /// link may be one.
    fn of_game(save: Save, titles: &[&'static Title]) -> Result<Self, BadSave> {
        let is_own = save.holder.is_none() || save.match_id.is_some() && !save.sent;
        let game = save.into_game(titles)?;
        Ok(if is_own { Self::Save(game) } else { Self::Link(Shared::WholeGame(game)) })
    }
}

impl BadImport {
    fn for_other(text: &str) -> Self {
        match text.trim_start_matches('\u{feff}').trim() {
            "" => Self::Empty,
            text if !text.starts_with('{') && text.contains("\"sandtable\":") => Self::Surrounded,
            _ => Self::NotOurs,
        }
    }
}
