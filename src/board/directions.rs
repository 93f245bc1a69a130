//! How figures move on a real table, where they have no coordinates.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::FigureId;
use crate::is_default;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directions {
    pub figures: Vec<FigureId>,
    /// The words that follow their names.
    pub way: Arc<str>,
    /// Whether the way names a spot, so that it does not matter where they were.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_a_spot: bool,
    /// Whole sentences, for whatever else there is to say.
    #[serde(default, skip_serializing_if = "is_default")]
    pub advice: Arc<str>,
}

impl Directions {
    /// "Move Hale and Reed", and then "20 cm towards the Barn".
    pub fn moving(figures: &[FigureId], way: impl Into<Arc<str>>) -> Self {
        Self { figures: figures.to_vec(), way: way.into(), is_a_spot: false, advice: "".into() }
    }

    /// "Put Hale and Reed", and then "along the west edge".
    pub fn putting(figures: &[FigureId], spot: impl Into<Arc<str>>) -> Self {
        Self { is_a_spot: true, ..Self::moving(figures, spot) }
    }

    /// For a figure whom the player has moved by overruling.
    pub fn as_ruled(figure: FigureId) -> Self {
        Self::putting(&[figure], "where you have ruled")
    }

    pub fn advising(self, advice: impl Into<Arc<str>>) -> Self {
        Self { advice: advice.into(), ..self }
    }
}
