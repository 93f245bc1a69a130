//! What each kind of terrain does to sight and movement.

use serde::{Deserialize, Serialize};

/// What a piece of terrain is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TerrainKind {
    Building(Style),
    Tree,
    Wall,
    HighWall,
    Hedge,
    Fence,
    Cart,
    Haystack,
    Well,
    Pond,
    Lane,
    Square,
    Garden,
    Field,
    Wood,
    Marsh,
    Hill,
    River,
    Bridge,
    Camp,
    /// Streets and houses as one area.
    Town,
    Trench,
    Crater,
    Pillbox,
    /// Shut. It blocks sight, but can be walked through.
    Door,
    OpenDoor,
}

/// What a building was built for, which decides its roof and its furniture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    Cottage,
    House,
    Shop,
    Workshop,
    Inn,
    Chapel,
    Barn,
}

/// What a piece does to a figure that wants to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Going {
    Open,
    /// Can be crossed, at a cost, but not stood on.
    Obstacle,
    /// Must be walked round.
    Solid,
}

impl TerrainKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Building(_) => "building",
            Self::Tree => "tree",
            Self::Wall => "wall",
            Self::HighWall => "high wall",
            Self::Hedge => "hedge",
            Self::Fence => "fence",
            Self::Cart => "cart",
            Self::Haystack => "haystack",
            Self::Well => "well",
            Self::Pond => "pond",
            Self::Lane => "lane",
            Self::Square => "cobbled square",
            Self::Garden => "garden",
            Self::Field => "field",
            Self::Wood => "wood",
            Self::Marsh => "marsh",
            Self::Hill => "hill",
            Self::River => "river",
            Self::Bridge => "bridge",
            Self::Camp => "camp",
            Self::Town => "town",
            Self::Trench => "trench",
            Self::Crater => "crater",
            Self::Pillbox => "pillbox",
            Self::Door => "door",
            Self::OpenDoor => "doorway",
        }
    }

    /// Whether it is one space, which figures are in without being at any point of it.
    pub fn is_building(self) -> bool {
        matches!(self, Self::Building(_) | Self::Pillbox)
    }

    pub fn is_door(self) -> bool {
        matches!(self, Self::Door | Self::OpenDoor)
    }

    pub fn going(self) -> Going {
        match self {
            Self::Building(_) | Self::Pillbox | Self::HighWall | Self::Pond | Self::River => {
                Going::Solid
            }
            Self::Wall | Self::Hedge | Self::Fence | Self::Cart | Self::Haystack | Self::Well => {
                Going::Obstacle
            }
            _ => Going::Open,
        }
    }

    pub fn blocks_sight(self) -> bool {
        self.is_building()
            || matches!(
                self,
                Self::Tree | Self::Wood | Self::Town | Self::HighWall | Self::Haystack | Self::Door
            )
    }

    /// Whether it covers a figure close behind it.
    pub fn is_low_cover(self) -> bool {
        self.going() == Going::Obstacle && !self.blocks_sight()
    }

    /// Whether a figure can be in it: covered by it, yet able to see out and be seen.
    pub fn shelters(self) -> bool {
        self.is_building()
            || matches!(self, Self::Tree | Self::Wood | Self::Town | Self::Trench | Self::Crater)
            || self == Self::Door
    }

    pub fn is_round(self) -> bool {
        matches!(self, Self::Tree | Self::Haystack | Self::Well | Self::Pond | Self::Square)
            || matches!(self, Self::Wood | Self::Marsh | Self::Hill | Self::Crater)
    }

    /// What it does, in a sentence or two for the player.
    pub fn effects(self) -> String {
        let effects = [
            (self.blocks_sight(), "Blocks sight."),
            (self.shelters(), "Covers a man in it, who can still see out."),
            (self.is_low_cover(), "Covers a man close behind it."),
            (self.going() == Going::Obstacle, "Slows a move across it."),
            (self.going() == Going::Solid && !self.shelters(), "Cannot be crossed."),
            (self == Self::Door, "Can be walked through."),
        ];
        let sentences: Vec<_> = effects.iter().filter(|(has, _)| *has).map(|(_, s)| *s).collect();
        if sentences.is_empty() {
            "Open ground: no cover, no delay.".into()
        } else {
            sentences.join(" ")
        }
    }
}
