//! The six scenarios: who defends, with what, and on what ground.

use super::kit::Recruit;
use super::numbers::Numbers;
use super::pieces::{ALLIES, GERMANS};
use super::squads::Nation;
use super::view::inches;
use crate::rulebook::prelude::*;

named! {
    pub enum Scenario {
        Meeting = "meeting", "Meeting engagement";
        Attack = "attack", "Attack and defence";
        Centre = "centre", "Hold the centre";
        Breakthrough = "breakthrough", "Break through";
        Wounded = "wounded", "Bring in the wounded";
        Officer = "officer", "Get the officer";
    }
}

impl Scenario {
    /// In an encounter there is none.
    pub fn defender(self) -> Option<Side> {
        (!matches!(self, Self::Meeting | Self::Centre)).then_some(GERMANS)
    }

    /// A defender has the ground, and so fewer men, unless he has an officer to guard.
    pub fn germans(self) -> &'static [Recruit] {
        use Recruit::*;
        match self {
            Self::Meeting | Self::Centre => Nation::German.squad(),
            Self::Attack | Self::Breakthrough | Self::Wounded => {
                &[NcoSmg, Mg42, Rifle, Rifle, Rifle]
            }
            Self::Officer => {
                &[NcoSmg, Mg42, Rifle, Rifle, NcoRifle, Mg42, Rifle, Rifle, OfficerPistol]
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
