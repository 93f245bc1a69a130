//! Every number in the game. Rules, odds, bots, house rules and the rule page all read these.
//!
//! Chances are in percent, and losses in loss points. Within these limits no sum overflows, the
//! odds can be counted, and every phase ends.

use std::ops::RangeInclusive;

use super::units::Arm;
use crate::rulebook::prelude::*;
use crate::rulebook::spec::*;

const CHANCE: RangeInclusive<i32> = 0..=100;
const PENALTY: RangeInclusive<i32> = -100..=0;
const LOSS: RangeInclusive<i32> = 0..=50;

numbers! {
    pub struct Numbers {
        /// The types of unit: one for each [`Arm`] in order, then any that the player has added.
        profiles as "weapons": Vec<Profile> = standard_profiles()
            => weapons(|unit: &Profile| (&unit.id, &unit.name)),
        bounds: u8 = 20 => ours("Bounds that the British must last", 1..=60).under("The bound"),
        full_move: Inches = Inches(5) => printed("A move, in inches", 1..=24).under("The bound"),
        stop_step: i8 = 20
            => printed("Stop chance for each chosen unit", CHANCE).under("The bound"),
        support: Support => under("The bound"),
        fire: Fire => under("Fire"),
        losses: Losses => under("Losses and morale"),
        morale: Morale => under("Losses and morale"),
        fall_back: Inches = Inches(10)
            => printed("Falling back, in inches", 1..=24).under("Losses and morale"),
        reaction: Reaction => under("Reaction points"),
        assault: Assault => under("Close assault"),
    }

    /// Phases (c), (d) and (f).
    pub struct Fire {
        throws: u8 = 2 => printed("Throws", 1..=3),
        cover: i8 = -20 => ours("Target in cover", PENALTY),
        long_range: i8 = -10 => ours("Over half range", PENALTY),
        infantry_at_tank: i8 = -20 => ours("Infantry at a tank", PENALTY),
        least: i8 = 10 => ours("Least chance", CHANCE),
    }

    pub struct Losses {
        hit: u8 = 10 => printed("Loss points for a hit", 1..=50),
        level: u8 = 30 => printed("Loss points to a level", 10..=99),
        /// Phase (h): the four equally likely costs of a casualty marker.
        marker: [u8; 4] = [5, 10, 15, 20] => [
            ours("A marker, on 1 to 25", LOSS),
            ours("A marker, on 26 to 50", LOSS),
            ours("A marker, on 51 to 75", LOSS),
            ours("A marker, on 76 to 100", LOSS),
        ],
    }

    pub struct Morale {
        pass: i8 = 80 => ours("Morale passes on", CHANCE),
        earlier_level: i8 = -10 => ours("For each level lost before", PENALTY),
    }

    /// Phase (e).
    pub struct Support {
        drawn: u8 = 2 => ours("Support cards drawn", 0..=6),
        blanks: u8 = 4 => ours("Blank support cards", 1..=20),
        artillery: Barrage = Barrage { cards: 3, throws: 2, hit: 50 } => under("Artillery"),
        aircraft: Barrage = Barrage { cards: 1, throws: 3, hit: 60 } => under("Aircraft"),
    }

    #[derive(Copy)]
    pub struct Barrage for (_, _) {
        cards: u8 => ours("Cards for each side", 0..=10),
        throws: u8 => ours("Throws", 1..=4),
        hit: i8 => ours("Hit chance", CHANCE),
    }

    /// Phase (f).
    pub struct Reaction {
        start: u8 = 10 => printed("At the start", 0..=30),
        gain: u8 = 5 => ours("Gained each bound", 0..=30),
        most: u8 = 12 => ours("Most that can be held", 0..=30),
        cost: u8 = 3 => printed("Cost of an order", 1..=30),
        received: i8 = 80 => printed("Chance that it arrives", CHANCE),
    }

    /// Phase (g).
    pub struct Assault {
        winner: u8 = 10 => printed("Winner's loss points", LOSS),
        loser: u8 = 20 => printed("Loser's loss points", LOSS),
        tie: u8 = 10 => ours("Each, in a tie", LOSS),
    }

    pub struct Profile for (place, unit) {
        id: String,
        name: String => printed("Name", NAME),
        arm: Arm,
        levels: u8 => printed("Efficiency levels", 1..=9),
        range: Inches => ours("Range, in inches", 1..=60),
        hit: i8 => ours("Hit chance", CHANCE),
        combat: i8 => ours("Combat points", 0..=100).printed_if(unit.arm.is_tank()),
        issued: PerSide<u8> => ["In place of German infantry", "In place of British infantry"]
            .map(|label| ours(label, 0..=8).fixed_if(place == Arm::Infantry as usize)),
    }
}

fn standard_profiles() -> Vec<Profile> {
    let profile = |arm: Arm, levels, range, hit, combat| {
        let (id, name) = (arm.name().to_ascii_lowercase().replace(' ', "-"), arm.name().into());
        Profile { id, name, arm, levels, range, hit, combat, issued: PerSide::default() }
    };
    vec![
        profile(Arm::Infantry, 4, Inches(15), 60, 20),
        profile(Arm::LightTank, 5, Inches(20), 70, 30),
        profile(Arm::HeavyTank, 6, Inches(25), 80, 40),
    ]
}

impl GameNumbers for Numbers {}

/// A distance as the rules print it.
#[derive(Clone, Copy, Debug)]
pub struct Inches(pub u8);

impl Inches {
    pub fn length(self) -> Length {
        Length::inches(self.0.into())
    }
}

impl Number for Inches {
    fn amount(&self) -> Amount {
        self.0.amount()
    }

    fn set(&mut self, amount: Amount) {
        self.0.set(amount);
    }
}

impl Reaction {
    /// What a side that holds so many points will have in the next bound.
    pub fn replenished(&self, held: u8) -> u8 {
        held.saturating_add(self.gain).min(self.most.max(held))
    }
}

impl Numbers {
    /// The type of unit that a counter on the board names.
    pub fn profile(&self, number: u16) -> Option<&Profile> {
        self.profiles.get(usize::from(number))
    }

    pub fn printed(&self, arm: Arm) -> &Profile {
        &self.profiles[arm as usize]
    }

    /// The chance that a side is stopped once so many of its units have acted.
    pub fn stop_chance(&self, acted: u8) -> i8 {
        (i32::from(acted) * i32::from(self.stop_step)).min(100) as i8
    }
}
