//! The five missions, and the track that leads through them to either headquarters.

use super::pieces::{AUSTRALIANS, JAPANESE};
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mission {
    Prisoner,
    Outpost,
    Crossing,
    Patrol,
    Headquarters,
}

impl Mission {
    pub const ALL: [Self; 5] =
        [Self::Prisoner, Self::Outpost, Self::Crossing, Self::Patrol, Self::Headquarters];

    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Prisoner => "Take a prisoner",
            Self::Outpost => "The outpost",
            Self::Crossing => "The river crossing",
            Self::Patrol => "Aggressive patrol",
            Self::Headquarters => "The headquarters",
        }
    }

    /// The ground to be taken, in the missions that have any.
    pub fn objective(self) -> Option<&'static str> {
        match self {
            Self::Outpost => Some("the outpost"),
            Self::Crossing => Some("the crossing"),
            Self::Headquarters => Some("the headquarters"),
            Self::Prisoner | Self::Patrol => None,
        }
    }
}

/// A space on the campaign track. It lies in the defender's territory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Space {
    pub attacker: Side,
    pub mission: Mission,
}

impl Space {
    /// From Port Moresby to Buna.
    pub fn all() -> impl Iterator<Item = Self> {
        let of = |attacker| Mission::ALL.map(|mission| Self { attacker, mission });
        of(JAPANESE).into_iter().rev().chain(of(AUSTRALIANS))
    }

    pub fn defender(self) -> Side {
        self.attacker.opponent()
    }

    /// Where a battle here leads. There is nothing beyond a captured headquarters.
    pub fn after(self, winner: Side) -> Option<Self> {
        let number = self.mission.number();
        if winner == self.attacker {
            return Some(Self { mission: Mission::numbered(number + 1)?, ..self });
        }
        Some(match Mission::numbered(number - 1) {
            Some(mission) => Self { mission, ..self },
            None => Self { attacker: winner, ..self },
        })
    }

    /// The villages of the real trail give the spaces their names.
    pub fn place(self) -> &'static str {
        let places = match self.attacker {
            AUSTRALIANS => ["Isurava", "Kokoda", "Wairopi", "Awala", "Buna"],
            JAPANESE => ["Myola", "Efogi", "Menari", "Ioribaiwa", "Port Moresby"],
        };
        places[self.mission as usize]
    }
}
