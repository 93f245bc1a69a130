//! Who attacked whom, and what came of it.

use serde::{Deserialize, Serialize};

use super::{Clash, ClashKind, FigureId};
use crate::is_default;

/// One figure's shot or blow at another. A fight that harms both is two attacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: AttackKind,
    pub by: Attacker,
    pub on: FigureId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub harm: Harm,
}

impl Attack {
    /// Nothing for an attack from off the table.
    pub fn clash(&self) -> Option<Clash> {
        let kind = match self.kind {
            AttackKind::Shot | AttackKind::Grenade => ClashKind::Shot,
            AttackKind::HandToHand => ClashKind::HandToHand,
        };
        Some(Clash { kind, attacker: self.by.figure()?, target: self.on })
    }

    /// A round of hand to hand: a blow for each of the two who is harmed, or else the attacker's.
    pub fn in_a_fight(attacker: (FigureId, Harm), defender: (FigureId, Harm)) -> Vec<Self> {
        let blow = |by: FigureId, (on, harm)| Self {
            kind: AttackKind::HandToHand,
            by: by.into(),
            on,
            harm,
        };
        let (blow, reply) = (blow(attacker.0, defender), blow(defender.0, attacker));
        match (blow.harm, reply.harm) {
            (_, Harm::None) => vec![blow],
            (Harm::None, _) => vec![reply],
            _ => vec![blow, reply],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttackKind {
    #[default]
    Shot,
    Grenade,
    HandToHand,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Attacker {
    Figure(FigureId),
    /// From off the table: "artillery".
    Support(String),
}

impl Attacker {
    pub fn figure(&self) -> Option<FigureId> {
        match self {
            Self::Figure(figure) => Some(*figure),
            Self::Support(_) => None,
        }
    }
}

impl From<FigureId> for Attacker {
    fn from(figure: FigureId) -> Self {
        Self::Figure(figure)
    }
}

/// What an attack did to its target, from least to most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Harm {
    #[default]
    None,
    /// Pinned, frightened or driven back, but not hit.
    Shaken,
    /// Wounded or damaged, and still in the fight.
    Hurt,
    /// Put out of the fight.
    Down,
}
