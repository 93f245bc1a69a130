//! Pieces of terrain, and what each kind does to sight and movement.

use serde::{Deserialize, Serialize};

use super::{Footprint, Length, Outline, is_default};

/// A piece's place in its table's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TerrainId(pub u16);

/// One piece of terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    pub kind: TerrainKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(rename = "at")]
    pub footprint: Footprint,
    /// Chooses among the looks of its kind. It never affects a ruling.
    #[serde(default, skip_serializing_if = "is_default")]
    pub look: u16,
}

impl Terrain {
    /// The piece as a sentence names it: "the Barn", "a hedge".
    pub fn title(&self) -> String {
        if self.name.is_empty() {
            format!("a {}", self.kind.noun())
        } else {
            format!("the {}", self.name)
        }
    }

    pub fn is_building(&self) -> bool {
        matches!(self.kind, TerrainKind::Building(_))
    }

    /// Buildings are classed by floor area, so a resized one plays as it looks.
    pub fn size(&self) -> BuildingSize {
        let square_cm = self.footprint.width.in_mm() * self.footprint.depth.in_mm() / 100.0;
        match square_cm {
            ..BuildingSize::MEDIUM_FROM => BuildingSize::Small,
            ..BuildingSize::LARGE_FROM => BuildingSize::Medium,
            _ => BuildingSize::Large,
        }
    }

    /// Makes a building a typical one of its class.
    pub fn resize(&mut self, size: BuildingSize) {
        let (width, depth) = match size {
            BuildingSize::Small => (105, 90),
            BuildingSize::Medium => (130, 100),
            BuildingSize::Large => (160, 110),
        };
        (self.footprint.width, self.footprint.depth) = (Length::mm(width), Length::mm(depth));
    }

    pub fn outline(&self) -> Outline {
        self.outline_grown(Length::ZERO)
    }

    /// The outline with every side pushed out by a margin.
    pub fn outline_grown(&self, margin: Length) -> Outline {
        let footprint = self.footprint.grown(margin);
        if self.kind.is_round() { footprint.oval() } else { footprint.rectangle() }
    }
}

/// How hard a building is to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuildingSize {
    Small,
    Medium,
    Large,
}

impl BuildingSize {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];
    /// Floor areas in square centimetres.
    pub const MEDIUM_FROM: f64 = 110.0;
    pub const LARGE_FROM: f64 = 160.0;

    pub fn adjective(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
        }
    }
}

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
        }
    }

    pub fn going(self) -> Going {
        match self {
            Self::Building(_) | Self::HighWall | Self::Pond => Going::Solid,
            Self::Wall | Self::Hedge | Self::Fence | Self::Cart | Self::Haystack | Self::Well => {
                Going::Obstacle
            }
            Self::Tree | Self::Lane | Self::Square | Self::Garden | Self::Field => Going::Open,
        }
    }

    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Building(_) | Self::Tree | Self::HighWall | Self::Haystack)
    }

    /// Whether it covers a figure close behind it.
    pub fn is_low_cover(self) -> bool {
        self.going() == Going::Obstacle && !self.blocks_sight()
    }

    /// Whether a figure can be in it: covered by it, yet able to see out and be seen.
    pub fn shelters(self) -> bool {
        matches!(self, Self::Building(_) | Self::Tree)
    }

    pub fn is_round(self) -> bool {
        matches!(self, Self::Tree | Self::Haystack | Self::Well | Self::Pond | Self::Square)
    }

    /// What it does, in a sentence or two for the player.
    pub fn effects(self) -> String {
        let effects = [
            (self.blocks_sight(), "Blocks sight."),
            (self.shelters(), "Covers a man in it, who can still see out."),
            (self.is_low_cover(), "Covers a man close behind it."),
            (self.going() == Going::Obstacle, "Slows a move across it."),
            (self.going() == Going::Solid && !self.shelters(), "Cannot be crossed."),
        ];
        let sentences: Vec<_> = effects.iter().filter(|(has, _)| *has).map(|(_, s)| *s).collect();
        if sentences.is_empty() {
            "Open ground: no cover, no delay.".into()
        } else {
            sentences.join(" ")
        }
    }
}
