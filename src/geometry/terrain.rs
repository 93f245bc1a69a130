//! Pieces of terrain.

use serde::{Deserialize, Serialize};

use super::article::with_article;
use super::{Footprint, Length, Outline, TerrainKind};
use crate::is_default;

/// A piece's place in its table's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
    /// Whether the table's picture shows it, so that it needs no drawing of its own.
    #[serde(rename = "traced", default, skip_serializing_if = "is_default")]
    pub is_traced: bool,
}

impl Terrain {
    /// The piece as a sentence names it: "the Barn", "Pete’s farm", "a hedge".
    pub fn title(&self) -> String {
        if self.name.is_empty() {
            format!("a {}", self.kind.noun())
        } else if self.kind == TerrainKind::Town {
            self.name.clone()
        } else {
            with_article(&self.name)
        }
    }

    pub fn is_building(&self) -> bool {
        self.kind.is_building()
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
