//! The six scenarios: who defends, with what, and on what ground.

use serde::{Deserialize, Serialize};

use super::numbers::Numbers;
use super::squads::Nation;
use super::view::inches;
use super::{ALLIES, GERMANS};
use crate::board::Side;
use crate::geometry::{Angle, Length, Point, Table};
use crate::rulebook::Choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scenario {
    Meeting,
    Attack,
    Centre,
    Breakthrough,
    Wounded,
    Officer,
}

impl Scenario {
    pub const ALL: [Self; 6] = [
        Self::Meeting,
        Self::Attack,
        Self::Centre,
        Self::Breakthrough,
        Self::Wounded,
        Self::Officer,
    ];

    /// In the same order.
    pub const CHOICES: Choices = &[
        ("meeting", "Meeting engagement"),
        ("attack", "Attack and defence"),
        ("centre", "Hold the centre"),
        ("breakthrough", "Break through"),
        ("wounded", "Bring in the wounded"),
        ("officer", "Get the officer"),
    ];

    pub fn named(value: &str) -> Self {
        let is_it = |scenario: &Self| Self::CHOICES[*scenario as usize].0 == value;
        Self::ALL.into_iter().find(is_it).unwrap_or(Self::Meeting)
    }

    pub fn name(self) -> &'static str {
        Self::CHOICES[self as usize].1
    }

    /// In an encounter there is none.
    pub fn defender(self) -> Option<Side> {
        (!matches!(self, Self::Meeting | Self::Centre)).then_some(GERMANS)
    }

    /// The value of the `terrain` option that suits it.
    pub fn usual_ground(self) -> &'static str {
        match self {
            Self::Breakthrough | Self::Wounded => "farmland",
            Self::Attack => "trenches",
            Self::Meeting | Self::Centre | Self::Officer => "village",
        }
    }

    /// A defender has the ground, and so fewer men, unless he has an officer to guard.
    pub fn germans(self) -> Vec<&'static str> {
        match self {
            Self::Meeting | Self::Centre => Nation::German.squad(),
            Self::Attack | Self::Breakthrough | Self::Wounded => {
                vec!["nco-smg", "mg42", "rifle", "rifle", "rifle"]
            }
            Self::Officer => {
                let rows = "nco-smg mg42 rifle rifle nco-rifle mg42 rifle rifle officer-pistol";
                rows.split(' ').collect()
            }
        }
    }

    /// How far from its own edge a side may start.
    pub fn deployment_depth(self, side: Side, table: &Table) -> Length {
        match self {
            _ if self.defender() != Some(side) => Length::inches(4),
            Self::Attack => table.width / 2,
            _ => table.width / 3,
        }
    }

    /// What a side must do to win, besides beating the other outright.
    pub fn aim(self, side: Side, numbers: &Numbers) -> String {
        let (zone, aims) = (inches(numbers.aims.zone), &numbers.aims);
        match (self, side == ALLIES) {
            (Self::Meeting, _) => "Put two thirds of the enemy out of the fight.".into(),
            (Self::Attack, true) => {
                "Find the hidden defenders, and put two thirds of them out of the fight.".into()
            }
            (Self::Attack, false) => "Hold your ground until the attack breaks or gives up.".into(),
            (Self::Centre, _) => format!(
                "Be the only side within {zone} of the centre, for {} turns running.",
                aims.turns_to_hold
            ),
            (Self::Breakthrough, true) => format!(
                "Get half the squad, with a leader, off the far edge. Men leave if they end a turn within {zone} of it."
            ),
            (Self::Breakthrough, false) => {
                "Stop half the enemy, with a leader, from leaving by your edge.".into()
            }
            (Self::Wounded, true) => format!(
                "Carry both casualties to within {zone} of your own edge, losing no more than {} men.",
                aims.losses_allowed
            ),
            (Self::Wounded, false) => format!(
                "Account for {} of the enemy before they carry their two casualties home.",
                aims.losses_allowed + 1
            ),
            (Self::Officer, true) => "Kill or capture the German officer.".into(),
            (Self::Officer, false) => "Keep your officer alive and free.".into(),
        }
    }
}

/// The Allies come from the west, and the Germans from the east.
pub fn forwards(side: Side) -> Angle {
    Angle::degrees(if side == ALLIES { 0 } else { 180 })
}

pub fn from_own_edge(table: &Table, side: Side, point: Point) -> Length {
    if side == ALLIES { point.x } else { table.width - point.x }
}

/// The point so far in from a side's own edge, and so far south.
pub fn in_from_edge(table: &Table, side: Side, far: Length, y: Length) -> Point {
    Point::new(from_own_edge(table, side, Point::new(far, y)), y)
}
