//! The markers and counters that games put beside figures and terrain.

use serde::{Deserialize, Serialize};

use super::{FigureId, TerrainId};

/// Anything that can carry a marker or be measured to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Figure(FigureId),
    Terrain(TerrainId),
}

impl From<FigureId> for Subject {
    fn from(id: FigureId) -> Self {
        Self::Figure(id)
    }
}

impl From<TerrainId> for Subject {
    fn from(id: TerrainId) -> Self {
        Self::Terrain(id)
    }
}

/// A state that is either on or off. The order is that of importance to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marker {
    Prisoner,
    Neutralized,
    Suppressed,
    Fighting,
    Guarding,
    Hiding,
    Loading,
    Running,
    AtWindow,
    Acted,
    /// On a building: its roof is off.
    Entered,
}

impl Marker {
    pub fn name(self) -> &'static str {
        match self {
            Self::Prisoner => "Prisoner",
            Self::Neutralized => "Neutralized",
            Self::Suppressed => "Suppressed",
            Self::Fighting => "Hand to hand",
            Self::Guarding => "Guarding",
            Self::Hiding => "Hiding",
            Self::Loading => "Loading",
            Self::Running => "Running",
            Self::AtWindow => "At a window",
            Self::Acted => "Acted",
            Self::Entered => "Entered",
        }
    }
}

/// A number kept beside a figure or a piece of terrain. One never set reads zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counter {
    /// On a building: searches made.
    Searches,
    /// On a building: searches still allowed.
    SearchesLeft,
    /// On a building: enemies discovered in it.
    Discovered,
    /// On a building: enemies who gave up in it.
    Surrendered,
    /// On a figure: ends of turn to go before he recovers a step.
    Recovery,
}
