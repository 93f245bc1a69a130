//! Every number in the game. Rules, odds, bots, house rules and the rule page all read these.
//!
//! The article's tables are lost, so a number is printed only if its text or examples fix it.

use std::ops::RangeInclusive;

use super::pieces::{CARBINE, GARAND, Hurt, LMG, MG42, PISTOL, RIFLE, SMG};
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
    /// A block for each file in `rules/`, in the article's order.
    pub struct Numbers {
        costs: Costs => under("Action points"),
        movement as "distances": Movement => under("Moving"),
        aiming: Aiming => under("Aiming"),
        command as "distances": Command => under("Command"),
        quality: QualityRolls => under("Quality rolls"),
        shooting as "": Shooting => under("Shooting"),
        weapons: Vec<Weapon> = standard_weapons() => weapons(|it: &Weapon| (&it.id, &it.name)),
        range as "distances": Ranges => under("Ranges"),
        wounds as "harm": Wounds => under("Wounds"),
        suppression as "": Suppression => under("Suppression"),
        automatic_fire as "distances": AutomaticFire => under("Automatic fire"),
        saves: Saves => under("Saving dice"),
        cover as "distances": Covers => under("Saving dice"),
        simultaneous_fire as "distances": SimultaneousFire => under("Saving dice"),
        grenades as "": Grenades => under("Grenades"),
        spotting: Spotting => under("Spotting"),
        hidden_defence as "distances": HiddenDefence => under("Spotting"),
        close_assault as "distances": CloseAssault => under("Close assault"),
        close_combat as "": CloseCombat => under("Close assault"),
        scenarios as "aims": Scenarios => under("Scenarios"),
        victory as "aims": Victory => under("Scenarios"),
        deployment: Deployment => under("Scenarios"),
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
        prime: u8 = 3 => ours("Prime grenades", COST),
        throw: u8 = 2 => ours("Throw grenades", COST),
        assault: u8 = 3 => printed("Close assault", COST),
        motivate: u8 = 1 => printed("Motivate", COST),
        unsuppress: u8 = 1 => ours("Unsuppress", COST),
        rally: u8 = 1 => ours("Rally", COST),
        orders: u8 = 1 => ours("Give orders", COST),
        each_in_group: u8 = 1 => printed("Each private in a group", 1..=2),
        lift: u8 = 1 => ours("Pick up a casualty", COST),
    }

    pub struct Movement {
        full_move: Length = inches(6) => ours("A move", MOVE),
        carrying: Length = inches(4) => ours("A move with a casualty", MOVE),
        dive: Length = inches(2) => ours("A dive", within(1, 4)),
    }

    pub struct Aiming {
        dice: i8 = 1 => ours("An aimed shot", FIXED),
    }

    pub struct Command {
        close as "command": Length = inches(4) => printed("Command", NEAR),
        in_sight as "command_in_sight": Length = inches(6) => printed("Command, in sight", NEAR),
        in_quiet as "command_in_quiet": Length = inches(9)
            => printed("Command, in sight and not under fire", within(1, 18)),
        /// A leader this close adds to a quality roll, and a loader this close serves his gun.
        beside: Length = inches(2) => printed("Beside a leader or a gun", within(2, 4)),
    }

    pub struct QualityRolls {
        leader_beside: i8 = 1 => printed("A leader beside him", FIXED),
    }

    pub struct Shooting {
        needs: u8 = 5 => printed("A hit or a save needs", 4..=6),
        shots_a_turn: u8 = 2 => ours("Times that a man may fire in a turn", 1..=6),
    }

    /// One row of the weapon table.
    pub struct Weapon for (_, weapon) {
        id: String,
        /// The standard weapon that it is, or that house rules have copied it from.
        like: WeaponId,
        name: String => ours("Name", NAME),
        fire: [u8; 4] => [
            ours("Dice in the first band", 1..=10),
            ours("In the second", 0..=10),
            ours("In the third", 0..=10).printed_if(weapon.like == MG42),
            ours("Beyond", 0..=10).printed_if(weapon.like == MG42),
        ],
        close: u8 => ours("In close combat", 1..=10)
            .printed_if([MG42, CARBINE, GARAND].contains(&weapon.like)),
        issued: PerSide<u8> => [
            ours("Allied privates who carry it instead", 0..=12),
            ours("German privates who carry it instead", 0..=12),
        ],
        model: Model,
    }

    pub struct Ranges {
        /// Where each ends. Men in cover are hard to spot beyond the second.
        bands: [Length; 3] = [6, 12, 24].map(inches) => [
            ours("First range band", within(2, 9)),
            printed("Second range band", within(10, 18)),
            printed("Third range band", within(19, 48)),
        ],
        nearer_on: u8 = 4 => printed("A range in doubt is the nearer on", FIXED),
    }

    pub struct Wounds {
        dead: i8 = 2 => printed("A wound roll kills up to", 1..=2),
        light_wound: i8 = 3 => printed("It wounds up to", 3..=5),
        penalty: i8 = -1 => printed("On every roll, once wounded", FIXED),
    }

    /// A man routs on his number of suppressions or less.
    pub struct Suppression {
        unsupported: i8 = 1 => printed("Added for all but a supported leader", FIXED),
        to_shed: i8 = 2 => printed("So much over that sheds one", FIXED),
        rout as "distances.rout": Length = inches(6) => printed("A rout", MOVE),
    }

    pub struct AutomaticFire {
        bunched: Length = inches(1) => printed("Bunched", within(1, 3)),
        spray: Length = inches(3) => printed("Width of a spray", NEAR),
    }

    pub struct Saves {
        basic: i8 = 1 => printed("Always", 1..=2),
        long_range: i8 = 1 => printed("At the longest range", SAVE),
        crossing: i8 = 1 => ours("Crossing the line of fire", SAVE),
        light: i8 = 1 => printed("In light cover, or near cover", SAVE),
        heavy: i8 = 2 => printed("In heavy cover", SAVE),
        dug_in: i8 = 3 => ours("In a trench or pillbox", 0..=4),
    }

    pub struct Covers {
        near as "near_cover": Length = inches(2) => printed("Near cover", within(1, 4)),
    }

    pub struct SimultaneousFire {
        crossing: Length = inches(4) => printed("Crossing counts beyond", NEAR),
    }

    pub struct Grenades {
        reach as "distances.grenade": Length = inches(4) => printed("Grenade", within(1, 8)),
        into_house as "distances.grenade_at_house": Length = inches(2)
            => printed("Grenade into a house", within(1, 8)),
        blast as "distances.blast": Length = inches(1) => printed("Blast", within(1, 3)),
        blast_in_trench as "distances.blast_in_trench": Length = inches(2)
            => printed("Blast along a trench", within(1, 3)),
        misses as "harm.grenade_misses": i8 = 2 => printed("A grenade misses up to", 1..=3),
        suppresses as "harm.grenade_suppresses": i8 = 5 => printed("It suppresses up to", 4..=6),
        stunned: i8 = -1 => printed("Dice for a stunned man", FIXED),
        assault_troops: i16 = 2 => printed("Attacks for an assault trooper", FIXED),
        runs_out_on: u8 = 1 => printed("Or his supply runs out on", FIXED),
    }

    pub struct Spotting {
        /// One burst of automatic fire does as much.
        shots: i16 = 3 => ours("Single shots that show where a man is", FIXED),
    }

    pub struct HiddenDefence {
        found_at as "hidden": Length = inches(12)
            => printed("Hidden men are found at", within(12, 24)),
    }

    pub struct CloseAssault {
        reach as "assault": Length = inches(6) => printed("A close assault", MOVE),
    }

    pub struct CloseCombat {
        loader: u8 = 2 => printed("A loader’s dice in close combat", 1..=10),
        heavy as "saves.close_heavy": i8 = 1 => printed("Close combat saves, hard cover", SAVE),
        dug_in as "saves.close_dug_in": i8 = 2 => printed("Close combat saves, dug in", SAVE),
    }

    pub struct Scenarios {
        /// From the centre of the table, or from an edge.
        zone: Length = inches(4) => ours("Size of an objective", within(2, 8)),
        turns_to_hold: u8 = 3 => ours("Turns to hold the centre", 1..=9),
        losses_allowed: u8 = 4 => ours("Losses allowed in a rescue", 0..=12),
        stretcher_cases: u8 = 2 => ours("Men to be rescued", FIXED),
    }

    pub struct Victory {
        breaking_point: Share = Share::TWO_THIRDS => ours("Losses that beat a side", FIXED),
        lull: u8 = 15 => ours("Quiet turns that end a game", 5..=30),
        nightfall: u16 = 200 => ours("The last turn of any game", FIXED),
    }

    pub struct Deployment {
        depth: Length = inches(8) => ours("From its own edge, for a side not defending", FIXED),
    }
}

fn standard_weapons() -> Vec<Weapon> {
    let weapon = |like, name: &str, fire, close, model| {
        let (id, issued) = (name.to_ascii_lowercase(), PerSide::default());
        Weapon { id, like, name: name.into(), fire, close, issued, model }
    };
    vec![
        weapon(MG42, "MG42", [9, 9, 7, 6], 2, Model::MACHINE_GUN),
        weapon(LMG, "LMG", [5, 5, 4, 4], 2, Model::LMG),
        weapon(SMG, "SMG", [4, 2, 1, 0], 5, Model::SMG),
        weapon(CARBINE, "Carbine", [3, 2, 1, 1], 4, Model::CARBINE),
        weapon(GARAND, "Garand", [3, 2, 1, 1], 3, Model::RIFLE),
        weapon(RIFLE, "Rifle", [2, 1, 1, 1], 2, Model::RIFLE),
        weapon(PISTOL, "Pistol", [2, 1, 0, 0], 3, Model::PISTOL),
    ]
}

impl GameNumbers for Numbers {}

impl Numbers {
    /// A weapon that the table lacks counts as a rifle.
    pub fn weapon(&self, id: WeaponId) -> &Weapon {
        self.weapons.get(id.place()).unwrap_or(&self.weapons[RIFLE.place()])
    }

    /// A light wound counts against every die, but by our ruling a 6 always succeeds.
    pub fn needed(&self, is_wounded: bool) -> u8 {
        let penalty = if is_wounded { self.wounds.penalty } else { 0 };
        self.shooting.needs.saturating_add_signed(-penalty).min(6)
    }

    pub fn wound_table(&self) -> Bands<Hurt> {
        let Wounds { dead, light_wound, .. } = self.wounds;
        Bands::new(&[(dead, Hurt::Dead), (light_wound, Hurt::Wounded)], Hurt::Suppressed)
    }

    pub fn grenade_table(&self) -> Bands<Hurt> {
        let Grenades { misses, suppresses, .. } = self.grenades;
        Bands::new(&[(misses, Hurt::Unharmed), (suppresses, Hurt::Suppressed)], Hurt::Dead)
    }
}

impl Weapon {
    pub fn is_support(&self) -> bool {
        matches!(self.model, Model::MACHINE_GUN | Model::LMG)
    }

    pub fn is_automatic(&self) -> bool {
        self.is_support() || self.model == Model::SMG
    }
}
