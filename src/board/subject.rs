//! A figure or a piece of terrain.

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
