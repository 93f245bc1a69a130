//! Machine guns, mortars and grenades against armour and softskins.

use std::fmt;

use super::Shot;
use crate::games::kokoda::arms::Vehicle;
use crate::games::kokoda::pieces::{GUN_OUT, IMMOBILISED};
use crate::games::kokoda::play::Play;
use crate::games::kokoda::rules::Rule;
use crate::games::kokoda::view::View;
use crate::rulebook::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Unharmed,
    Turret,
    Tracks,
    TurretAndTracks,
    Destroyed,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unharmed => "no harm",
            Self::Turret => "turret hit",
            Self::Tracks => "tracks hit",
            Self::TurretAndTracks => "turret and tracks hit",
            Self::Destroyed => "destroyed",
        })
    }
}

impl Outcome for Damage {}

impl Damage {
    /// What so many red and black picture cards do, up to two of each.
    pub fn to(vehicle: Vehicle, red: u8, black: u8) -> Self {
        let face = if vehicle == Vehicle::Armour { 3 * red + black } else { red + black };
        Self::table(vehicle, 1).1.read(face.into())
    }

    /// How a hand is read against a vehicle, and what each reading does.
    fn table(vehicle: Vehicle, cards: u8) -> (Die, Bands<Self>) {
        use Damage::{Destroyed, Tracks, Turret, TurretAndTracks, Unharmed};
        let (counting, rows): (_, &[_]) = match vehicle {
            // A red picture card reads as 3, and a black one as 1.
            Vehicle::Armour => (
                Counting::PicturesByColour,
                &[(0, Unharmed), (1, Tracks), (2, Destroyed), (3, Turret), (4, TurretAndTracks)],
            ),
            Vehicle::Softskin => (Counting::Pictures, &[(0, Unharmed)]),
        };
        (Die::Hand { cards, counting }, Bands::new(rows, Destroyed))
    }
}

impl View<'_> {
    fn table_for(&self, shot: Shot) -> (Die, Bands<Damage>) {
        let vehicle = self.vehicle(shot.target).unwrap_or(Vehicle::Softskin);
        Damage::table(vehicle, self.numbers.weapon(shot.arms).cards)
    }

    pub fn odds_against_a_vehicle(&self, shot: Shot) -> Odds<Damage> {
        let (hand, table) = self.table_for(shot);
        Roll::on(&table, hand, Entry::default()).odds()
    }
}

impl Play<'_, '_> {
    pub(super) fn fire_at_a_vehicle(&mut self, shot: Shot, entry: Entry) -> Step<()> {
        let (hand, table) = self.view().table_for(shot);
        let damage = self.referee.roll(Roll::on(&table, hand, entry.rule(Rule::Vehicles)))?;
        self.referee.attack(shot.kind(), shot.firer, shot.target, Harm::None);
        if damage != Damage::Unharmed {
            self.rouse(shot.target);
        }
        for (part, marker) in [(Damage::Turret, GUN_OUT), (Damage::Tracks, IMMOBILISED)] {
            let is_hit = damage == part || damage == Damage::TurretAndTracks;
            if is_hit && !self.view().has(shot.target, marker) {
                self.referee.harm(shot.target, Harm::Hurt);
                self.referee.mark(shot.target, marker);
            }
        }
        if damage == Damage::Destroyed {
            return self.put_down(shot.target, shot.firer);
        }
        Ok(())
    }
}
