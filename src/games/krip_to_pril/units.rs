//! The three kinds of unit, and the stand that they share.

use super::pieces::{BRITISH, GERMANS};
use crate::rulebook::prelude::*;

pub const FRONT: Length = Length::mm(40);
pub const DEPTH: Length = Length::mm(50);
pub const STAND: Base = Base::Rectangle { front: FRONT, depth: DEPTH };

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arm {
    Infantry,
    LightTank,
    HeavyTank,
}

impl Arm {
    pub const ALL: [Self; 3] = [Self::Infantry, Self::LightTank, Self::HeavyTank];

    pub fn model(self) -> Model {
        match self {
            Self::Infantry => Model::INFANTRY,
            Self::LightTank => Model::LIGHT_TANK,
            Self::HeavyTank => Model::HEAVY_TANK,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Infantry => "Infantry",
            Self::LightTank => "Light tank",
            Self::HeavyTank => "Heavy tank",
        }
    }

    pub fn is_tank(self) -> bool {
        self != Self::Infantry
    }

    /// One for each unit of this kind that a side may field.
    pub fn call_signs(self, side: Side) -> &'static [&'static str] {
        match (side, self) {
            (GERMANS, Self::Infantry) => {
                &["Anton", "Berta", "Dora", "Emil", "Fritz", "Gustav", "Ida", "Konrad"]
            }
            (GERMANS, Self::LightTank) => &["Luchs", "Puma", "Marder", "Wespe"],
            (GERMANS, Self::HeavyTank) => &["Tiger", "Panther", "Elefant"],
            (BRITISH, Self::Infantry) => {
                &["Able", "Baker", "Charlie", "Fox", "George", "King", "Peter", "Roger"]
            }
            (BRITISH, Self::LightTank) => &["Stuart", "Honey", "Locust", "Tetrarch"],
            (BRITISH, Self::HeavyTank) => &["Churchill", "Matilda", "Cromwell"],
        }
    }
}

/// "German", as in "a German unit".
pub fn adjective(side: Side) -> &'static str {
    super::account::ACCOUNTING.adjectives[side as usize]
}

/// "the Germans", to begin or end a sentence with.
pub fn army(side: Side) -> &'static str {
    if side == GERMANS { "the Germans" } else { "the British" }
}
