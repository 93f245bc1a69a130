//! Every number in the game. Rules, odds, bots, house rules and the rule page all read these.
//!
//! The article's tables are lost, so a number is printed only if its text or examples fix it.

use std::fmt;
use std::ops::RangeInclusive;

use super::cover::Cover;
use super::kit::Weapon;
use crate::rulebook::prelude::*;
use crate::rulebook::spec::*;

const COST: RangeInclusive<i32> = 1..=6;
/// Together these never come to more than a pool can hold.
const SAVE: RangeInclusive<i32> = 0..=3;
const MOVE: RangeInclusive<Length> = within(2, 10);
const NEAR: RangeInclusive<Length> = within(1, 12);

const fn within(least: i32, most: i32) -> RangeInclusive<Length> {
    inches(least)..=inches(most)
}

numbers! {
    pub struct Numbers {
        weapons: Vec<Arms> = standard_weapons() => weapons(|arms: &Arms| (&arms.id, &arms.name)),
        costs: Costs => under("Action points"),
        needs: u8 = 5 => printed("A hit or a save needs", 4..=6).under("Hits and wounds"),
        loader: u8 = 2
            => printed("A loader’s dice in close combat", 1..=10).under("Hits and wounds"),
        harm: Harm => under("Hits and wounds"),
        saves: Saves => under("Saving dice"),
        distances: Distances => under("Distances"),
        aims: Aims => under("Scenarios"),
    }

    /// In action points.
    pub struct Costs {
        dive: u8 = 1 => printed("Dive to cover", COST),
        safe_move: u8 = 1 => ours("Safe move", COST),
        move_to_cover: u8 = 2 => printed("Move ending in cover", COST),
        move_in_open: u8 = 3 => ours("Move in the open", COST),
        advance: u8 = 2 => printed("Advance", COST),
        fire: u8 = 2 => printed("Fire", COST),
        aim: u8 = 1 => ours("Aim", COST),
        prime: u8 = 2 => ours("Prime grenades", COST),
        throw: u8 = 3 => ours("Throw grenades", COST),
        assault: u8 = 3 => printed("Close assault", COST),
        motivate: u8 = 1 => printed("Motivate", COST),
        unsuppress: u8 = 1 => ours("Unsuppress", COST),
        rally: u8 = 1 => ours("Rally", COST),
        orders: u8 = 1 => ours("Give orders", COST),
        each_in_group: u8 = 1 => printed("Each private in a group", 1..=2),
        lift: u8 = 1 => ours("Pick up a casualty", COST),
    }

    /// The highest score that gives each result.
    pub struct Harm {
        dead: i8 = 2 => printed("A wound roll kills up to", 1..=2),
        light_wound: i8 = 3 => printed("It wounds up to", 3..=5),
        grenade_misses: i8 = 2 => printed("A grenade misses up to", 1..=3),
        grenade_suppresses: i8 = 5 => printed("It suppresses up to", 4..=6),
    }

    /// Saving dice.
    pub struct Saves {
        basic: i8 = 1 => printed("Always", 1..=2),
        long_range: i8 = 1 => printed("At the longest range", SAVE),
        crossing: i8 = 1 => ours("Crossing the line of fire", SAVE),
        light: i8 = 1 => printed("In light cover, or near cover", SAVE),
        heavy: i8 = 2 => printed("In heavy cover", SAVE),
        dug_in: i8 = 3 => ours("In a trench or pillbox", 0..=4),
        close_heavy: i8 = 1 => printed("Close combat, in hard cover", SAVE),
        close_dug_in: i8 = 2 => printed("Close combat, dug in", SAVE),
    }

    pub struct Distances {
        full_move: Length = inches(6) => ours("A move", MOVE),
        carrying: Length = inches(4) => ours("A move with a casualty", MOVE),
        dive: Length = inches(2) => ours("A dive", within(1, 4)),
        rout: Length = inches(6) => printed("A rout", MOVE),
        assault: Length = inches(6) => printed("A close assault", MOVE),
        /// Where each ends. Men in cover are hard to spot beyond the second.
        bands: [Length; 3] = [6, 12, 24].map(inches) => [
            ours("First range band", within(2, 9)),
            printed("Second range band", within(10, 18)),
            printed("Third range band", within(19, 48)),
        ],
        crossing: Length = inches(4) => printed("Crossing counts beyond", NEAR),
        near_cover: Length = inches(2) => printed("Near cover", within(1, 4)),
        bunched: Length = inches(1) => printed("Bunched", within(1, 3)),
        spray: Length = inches(3) => printed("Width of a spray", NEAR),
        /// A leader this close adds to a quality roll, and a loader this close serves his gun.
        beside: Length = inches(2) => printed("Beside a leader or a gun", within(2, 4)),
        command: Length = inches(4) => printed("Command", NEAR),
        command_in_sight: Length = inches(6) => printed("Command, in sight", NEAR),
        command_in_quiet: Length = inches(9)
            => printed("Command, in sight and not under fire", within(1, 18)),
        grenade: Length = inches(4) => printed("Grenade", within(1, 8)),
        grenade_at_house: Length = inches(2) => printed("Grenade into a house", within(1, 8)),
        blast: Length = inches(1) => printed("Blast", within(1, 3)),
        blast_in_trench: Length = inches(2) => printed("Blast along a trench", within(1, 3)),
        hidden: Length = inches(12) => printed("Hidden men are found at", within(12, 24)),
    }

    /// What the scenarios ask for.
    pub struct Aims {
        /// From the centre of the table, or from an edge.
        zone: Length = inches(4) => ours("Size of an objective", within(2, 8)),
        turns_to_hold: u8 = 3 => ours("Turns to hold the centre", 1..=9),
        losses_allowed: u8 = 4 => ours("Losses allowed in a rescue", 0..=12),
        lull: u8 = 15 => ours("Quiet turns that end a game", 5..=30),
    }

    /// One row of the weapon table.
    pub struct Arms for (_, arms) {
        id: String,
        name: String => ours("Name", NAME),
        fire: [u8; 4] => [
            ours("Dice in the first band", 1..=10),
            ours("In the second", 0..=10),
            ours("In the third", 0..=10).printed_if(arms.id == "mg42"),
            ours("Beyond", 0..=10).printed_if(arms.id == "mg42"),
        ],
        close: u8 => ours("In close combat", 1..=10)
            .printed_if(matches!(&*arms.id, "mg42" | "carbine" | "garand")),
        issued: PerSide<u8> => [
            ours("Allied privates who carry it instead", 0..=12),
            ours("German privates who carry it instead", 0..=12),
        ],
        model: Model,
    }
}

fn standard_weapons() -> Vec<Arms> {
    let arms = |name: &str, fire, close, model| {
        let (id, issued) = (name.to_ascii_lowercase(), PerSide::default());
        Arms { id, name: name.into(), fire, close, issued, model }
    };
    vec![
        arms("MG42", [8, 8, 7, 6], 2, Model::MACHINE_GUN),
        arms("LMG", [5, 5, 4, 3], 2, Model::LMG),
        arms("SMG", [5, 4, 2, 0], 5, Model::SMG),
        arms("Carbine", [4, 3, 2, 1], 4, Model::CARBINE),
        arms("Garand", [3, 3, 3, 2], 3, Model::RIFLE),
        arms("Rifle", [2, 2, 2, 1], 2, Model::RIFLE),
        arms("Pistol", [2, 1, 0, 0], 3, Model::PISTOL),
    ]
}

impl GameNumbers for Numbers {}

impl Arms {
    pub fn is_support(&self) -> bool {
        matches!(self.model, Model::MACHINE_GUN | Model::LMG)
    }

    pub fn is_automatic(&self) -> bool {
        self.is_support() || self.model == Model::SMG
    }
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
