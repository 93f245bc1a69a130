//! Every number in the game. Rules, odds, bots and the rule page all read this one value.

use std::fmt;

use super::cover::Cover;
use super::kit::Weapon;
use crate::rulebook::prelude::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbers {
    pub costs: Costs,
    /// The printed ones come first.
    pub weapons: Vec<Arms>,
    /// The loader of a weapon team, in close combat.
    pub loader: u8,
    /// What a die must show to hit, or to save.
    pub needs: u8,
    pub saves: Saves,
    pub distances: Distances,
    pub harm: Harm,
    pub aims: Aims,
}

/// In action points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    pub dive: u8,
    pub safe_move: u8,
    pub move_to_cover: u8,
    pub move_in_open: u8,
    pub advance: u8,
    pub fire: u8,
    pub aim: u8,
    pub prime: u8,
    pub throw: u8,
    pub assault: u8,
    pub motivate: u8,
    pub unsuppress: u8,
    pub rally: u8,
    pub orders: u8,
    pub each_in_group: u8,
    pub lift: u8,
}

/// One row of the weapon table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arms {
    pub id: String,
    pub name: String,
    pub model: Model,
    /// Dice in each range band, nearest first.
    pub fire: [u8; 4],
    pub close: u8,
    /// How many privates of each side carry it in place of their own.
    pub issued: PerSide<u8>,
}

impl Arms {
    pub fn is_support(&self) -> bool {
        matches!(self.model, Model::MachineGun | Model::Lmg)
    }

    pub fn is_automatic(&self) -> bool {
        self.is_support() || self.model == Model::Smg
    }
}

/// Saving dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saves {
    pub basic: i8,
    pub long_range: i8,
    pub crossing: i8,
    pub light: i8,
    pub heavy: i8,
    pub dug_in: i8,
    pub close_heavy: i8,
    pub close_dug_in: i8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distances {
    pub full_move: Length,
    pub carrying: Length,
    pub dive: Length,
    pub rout: Length,
    pub assault: Length,
    /// The ends of the first three range bands. Men in cover are hard to spot beyond the second.
    pub bands: [Length; 3],
    pub crossing: Length,
    pub near_cover: Length,
    pub bunched: Length,
    pub spray: Length,
    /// A leader this close adds to a quality roll, and a loader this close serves his gun.
    pub beside: Length,
    pub command: Length,
    pub command_in_sight: Length,
    pub command_in_quiet: Length,
    pub grenade: Length,
    pub grenade_at_house: Length,
    pub blast: Length,
    pub blast_in_trench: Length,
    pub hidden: Length,
}

/// The highest score that gives each result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub dead: i8,
    pub light_wound: i8,
    pub grenade_misses: i8,
    pub grenade_suppresses: i8,
}

/// What the scenarios ask for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aims {
    /// From the centre of the table, or from an edge.
    pub zone: Length,
    pub turns_to_hold: u8,
    pub losses_allowed: u8,
    /// So many turns in which nothing is won or lost end the game.
    pub lull: u8,
}

/// What a wound roll or a grenade does to a man.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hurt {
    Unharmed,
    Suppressed,
    Wounded,
    Dead,
}

impl fmt::Display for Hurt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["unharmed", "suppressed", "lightly wounded", "dead"][*self as usize])
    }
}

impl Outcome for Hurt {
    fn weight(self) -> Weight {
        if self == Self::Dead { Weight::TurningPoint } else { Weight::Notable }
    }
}

impl Numbers {
    pub fn with(house_rules: &HouseRules) -> Result<Self, Impossible> {
        house_rules.applied_to(Self::standard())
    }

    /// A weapon that the table lacks counts as a rifle.
    pub fn arms(&self, weapon: Weapon) -> &Arms {
        let row = |weapon: Weapon| usize::from(weapon.0);
        self.weapons.get(row(weapon)).unwrap_or(&self.weapons[row(Weapon::RIFLE)])
    }

    /// A light wound takes 1 from every die, but a 6 always counts.
    pub fn needed(&self, is_wounded: bool) -> u8 {
        (self.needs + u8::from(is_wounded)).min(6)
    }

    pub fn cover_dice(&self, cover: Cover) -> i8 {
        match cover {
            Cover::Open => 0,
            Cover::Near | Cover::Light => self.saves.light,
            Cover::Heavy => self.saves.heavy,
            Cover::Dug => self.saves.dug_in,
        }
    }

    pub fn close_cover_dice(&self, cover: Cover) -> i8 {
        match cover {
            Cover::Open | Cover::Near | Cover::Light => 0,
            Cover::Heavy => self.saves.close_heavy,
            Cover::Dug => self.saves.close_dug_in,
        }
    }

    pub fn wound_table(&self) -> Bands<Hurt> {
        let Harm { dead, light_wound, .. } = self.harm;
        Bands::new(&[(dead, Hurt::Dead), (light_wound, Hurt::Wounded)], Hurt::Suppressed)
    }

    pub fn grenade_table(&self) -> Bands<Hurt> {
        let Harm { grenade_misses: misses, grenade_suppresses: suppresses, .. } = self.harm;
        Bands::new(&[(misses, Hurt::Unharmed), (suppresses, Hurt::Suppressed)], Hurt::Dead)
    }
}
