//! The markers and counters that games put beside figures and terrain.

use serde::{Deserialize, Serialize};

use super::FigureId;
use crate::geometry::TerrainId;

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
    /// Fled for good, or over the bridge.
    Escaped,
    Routing,
    Neutralized,
    /// Cannot move.
    Immobilised,
    /// Cannot fire.
    GunOut,
    Suppressed,
    Stunned,
    Wounded,
    Fighting,
    Carrying,
    Guarding,
    Fleeing,
    Rallied,
    Leader,
    Primed,
    Aiming,
    Grouped,
    Motivated,
    Exposed,
    Advancing,
    Holding,
    Hiding,
    Cautious,
    Loading,
    Running,
    Resting,
    Ill,
    UnderFire,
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
            Self::Escaped => "Got away",
            Self::Routing => "Routing",
            Self::Immobilised => "Immobilised",
            Self::GunOut => "Gun out",
            Self::Wounded => "Wounded",
            Self::Carrying => "Carrying",
            Self::Fleeing => "Fleeing",
            Self::Rallied => "Rallied",
            Self::Leader => "Leader",
            Self::Primed => "Grenade primed",
            Self::Aiming => "Aiming",
            Self::Grouped => "In a group",
            Self::Cautious => "Keeping low",
            Self::Resting => "Resting",
            Self::Ill => "Ill",
            Self::UnderFire => "Under fire",
            Self::Stunned => "Stunned",
            Self::Motivated => "Motivated",
            Self::Exposed => "Crew exposed",
            Self::Advancing => "Advancing",
            Self::Holding => "Holding",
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
    /// On a figure, and shown on him: how much fight he has left.
    Rating,
    /// On a figure, and shown as pips with [`Counter::LevelsLost`]: levels left.
    Levels,
    LevelsLost,
    /// On a figure, and shown on him: losses short of the next level.
    LossPoints,
    /// On a figure, and shown on him.
    Suppressions,
    /// On a figure, and shown on him.
    CasualtyMarkers,
    /// On a figure waiting off the table: how many millimetres along his edge he will come on.
    EntryPoint,
    /// Never shown, and kept when a figure falls. Only its game knows what the number means.
    Own(u8),
}

impl Counter {
    /// Those that are shown on a figure, each with its name.
    pub const SHOWN: [(Self, &str); 5] = [
        (Self::Rating, "rating"),
        (Self::Levels, "levels"),
        (Self::LossPoints, "loss points"),
        (Self::Suppressions, "suppressions"),
        (Self::CasualtyMarkers, "casualty markers"),
    ];

    pub fn name(self) -> &'static str {
        Self::SHOWN.iter().find(|(counter, _)| *counter == self).map_or("count", |(_, name)| name)
    }
}
