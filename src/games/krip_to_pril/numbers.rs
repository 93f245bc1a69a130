//! Every number in the game. Rules, odds, bots, house rules and the rule page all read these.
//!
//! Chances are in percent, and losses in loss points. Within these limits no sum overflows, the
//! odds can be counted, and every phase ends.

use std::ops::RangeInclusive;

use super::pieces::{Arm, Weapon};
use crate::rulebook::prelude::*;
use crate::rulebook::spec::*;

const CHANCE: RangeInclusive<i32> = 0..=100;
const PENALTY: RangeInclusive<i32> = -100..=0;
const LOSS: RangeInclusive<i32> = 0..=50;

numbers! {
    /// A block for each file in `rules/`, in the article's order.
    pub struct Numbers {
        forces: Forces => under("Forces"),
        /// One for each [`Arm`] in order, then any that the player has added.
        unit_types as "weapons": Vec<UnitType> = standard_unit_types()
            => weapons(|unit: &UnitType| (&unit.id, &unit.name)),
        loss_points as "losses": LossPoints => under("Loss points"),
        firing as "fire": Firing => under("Fire"),
        movement as "": Movement => under("The bound"),
        chosen_units as "": ChosenUnits => under("The bound"),
        morale as "": Morale => under("Morale"),
        support: Support => under("Support"),
        reaction_points as "reaction": ReactionPoints => under("Reaction points"),
        close_assault as "assault": CloseAssault => under("Close assault"),
        casualty_markers as "losses": CasualtyMarkers => under("Casualty markers"),
        victory as "": Victory => under("Winning"),
    }

    pub struct Forces {
        start_line: Inches = Inches(6) => ours("From the north edge to the Germans", FIXED),
        interval: Inches = Inches(3) => ours("Between the centres of German neighbours", FIXED),
        british_fifths: u8 = 3 => ours("Fifths of the way between the towns that are held", FIXED),
    }

    pub struct UnitType for (place, unit) {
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

    pub struct LossPoints {
        hit: u8 = 10 => printed("Loss points for a hit", 1..=50),
        level: u8 = 30 => printed("Loss points to a level", 10..=99),
    }

    /// Each type's own range and chance are in [`standard_unit_types`].
    pub struct Firing {
        throws: u8 = 2 => printed("Throws", 1..=3),
        cover: i8 = -20 => ours("Target in cover", PENALTY),
        long_range: i8 = -10 => ours("Over half range", PENALTY),
        infantry_at_tank: i8 = -20 => ours("Infantry at a tank", PENALTY),
        least: i8 = 10 => ours("Least chance", CHANCE),
    }

    pub struct Movement {
        full_move: Inches = Inches(5) => printed("A move, in inches", 1..=24),
    }

    pub struct ChosenUnits {
        stop_step: i8 = 20 => printed("Stop chance for each chosen unit", CHANCE),
    }

    pub struct Morale {
        pass as "morale.pass": i8 = 70 => ours("Morale passes on", CHANCE),
        earlier_level as "morale.earlier_level": i8 = -10
            => ours("For each level lost before", PENALTY),
        fall_back: Inches = Inches(10) => printed("Falling back, in inches", 1..=24),
    }

    pub struct Support {
        drawn: u8 = 2 => ours("Support cards drawn", 0..=6),
        blanks: u8 = 4 => ours("Blank support cards", 1..=20),
        artillery: Barrage = Barrage { cards: 3, throws: 2, hit: 30 } => under("Artillery"),
        aircraft: Barrage = Barrage { cards: 1, throws: 3, hit: 40 } => under("Aircraft"),
    }

    #[derive(Copy)]
    pub struct Barrage for (_, _) {
        cards: u8 => ours("Cards for each side", 0..=10),
        throws: u8 => ours("Throws", 1..=4),
        hit: i8 => ours("Hit chance", CHANCE),
    }

    pub struct ReactionPoints {
        start: u8 = 10 => printed("At the start", 0..=30),
        gain: u8 = 5 => ours("Gained each bound", 0..=30),
        most: u8 = 12 => ours("Most that can be held", 0..=30),
        cost: u8 = 3 => printed("Cost of an order", 1..=30),
        received: i8 = 80 => printed("Chance that it arrives", CHANCE),
    }

    pub struct CloseAssault {
        winner: u8 = 10 => printed("Winner's loss points", LOSS),
        loser: u8 = 20 => printed("Loser's loss points", LOSS),
        tie: u8 = 10 => ours("Each, in a tie", LOSS),
    }

    pub struct CasualtyMarkers {
        /// The highest throw for each cost but the last.
        up_to: [i8; 3] = [25, 50, 75],
        costs as "marker": [u8; 4] = [5, 10, 15, 20] => [
            ours("A marker, on 1 to 25", LOSS),
            ours("A marker, on 26 to 50", LOSS),
            ours("A marker, on 51 to 75", LOSS),
            ours("A marker, on 76 to 100", LOSS),
        ],
    }

    pub struct Victory {
        bounds: u8 = 20 => ours("Bounds that the British must last", 1..=60),
    }
}

fn standard_unit_types() -> Vec<UnitType> {
    let unit_type = |arm: Arm, levels, range, hit, combat| {
        let (id, name) = (arm.id().into(), arm.name().into());
        UnitType { id, name, arm, levels, range, hit, combat, issued: PerSide::default() }
    };
    vec![
        unit_type(Arm::Infantry, 4, Inches(15), 60, 20),
        unit_type(Arm::LightTank, 5, Inches(20), 70, 30),
        unit_type(Arm::HeavyTank, 6, Inches(25), 80, 40),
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

impl ChosenUnits {
    /// The chance that a side is stopped once so many of its units have acted.
    pub fn stop_chance(&self, acted: u8) -> i8 {
        (i32::from(acted) * i32::from(self.stop_step)).min(100) as i8
    }
}

impl Support {
    pub fn barrage(&self, weapon: Weapon) -> Barrage {
        if weapon == Weapon::Artillery { self.artillery } else { self.aircraft }
    }
}

impl ReactionPoints {
    /// What a side that holds so many points will have in the next bound.
    pub fn replenished(&self, held: u8) -> u8 {
        held.saturating_add(self.gain).min(self.most.max(held))
    }
}

impl CasualtyMarkers {
    /// What one costs, taking each as likely as the next.
    pub fn average(&self) -> f64 {
        self.costs.map(f64::from).iter().sum::<f64>() / self.costs.len() as f64
    }
}

impl Numbers {
    pub fn unit_type(&self, id: WeaponId) -> Option<&UnitType> {
        self.unit_types.get(id.place())
    }

    pub fn full_move(&self) -> Length {
        self.movement.full_move.length()
    }

    /// A tape that marks every distance that matters.
    pub fn ruler(&self, units: Units) -> Ruler {
        let ranges = self.unit_types.iter().map(|unit| unit.range.length());
        let mut limits = vec![self.full_move()];
        limits.extend(ranges.flat_map(|range| [range, range / 2]));
        Ruler { units, limits }
    }
}
