//! The player's preferences.

use serde::{Deserialize, Serialize};

use super::{NotSaved, Shelf, Store};
use crate::geometry::Units;
use crate::is_default;
use crate::storage::document::write_document;

pub const SETTINGS: &str = "sandtable.settings";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Until he chooses, each game reads in the units that it was printed in.
    pub units: Option<Units>,
    /// The ids of the games whose tips have been put away.
    pub tips_dismissed: Vec<String>,
    /// Whether he has put away the warning, shown in a game, that Safari deletes saves.
    #[serde(skip_serializing_if = "is_default")]
    pub safari_warning_dismissed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub speed: Speed,
    #[serde(skip_serializing_if = "is_default")]
    pub has_sound: bool,
    /// Whether his next game with the light umpire begins with combat rules of his own.
    #[serde(skip_serializing_if = "is_default")]
    pub fights_it_out: bool,
}

/// How quickly what an order led to is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How long something takes that usually takes so many milliseconds.
    pub fn time_for(self, usual_ms: u32) -> u32 {
        match self {
            Self::Slow => usual_ms * 7 / 4,
            Self::Normal => usual_ms,
            Self::Fast => usual_ms / 2,
            Self::Instant => 0,
        }
    }
}

impl<S: Store> Shelf<S> {
    /// The defaults, until some are kept.
    pub fn settings(&self) -> Settings {
        self.kept_settings().unwrap_or_default()
    }

    pub fn keep_settings(&self, settings: &Settings) -> Result<(), NotSaved> {
        Ok(self.store.set(SETTINGS, &write_document(settings))?)
    }

    fn kept_settings(&self) -> Option<Settings> {
        serde_json::from_str(&self.store.get(SETTINGS)?).ok()
    }
}
