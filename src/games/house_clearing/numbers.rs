//! Every number in the game, as one value that rules, odds, bot and rule page all read.

use super::ENEMY;
use super::results::{AtWindow, Draws, Encounter, Hit, Reaction, SetAside};
use crate::rulebook::prelude::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Numbers {
    pub die: Die,
    pub distances: Distances,
    pub set_aside: Bands<SetAside>,
    pub approach: Bands<Encounter>,
    pub entry: Bands<Encounter>,
    pub exit: Bands<Encounter>,
    pub window: WindowTest,
    pub indoors: IndoorTest,
    pub search: Search,
    pub found: FoundTest,
    pub cornered: Bands<Reaction>,
    pub weapons: Vec<Weapon>,
    pub fire: Fire,
    pub hand_to_hand: HandToHand,
    pub blanks_a_building: u8,
    pub prisoners_a_guard: u8,
    pub supplied: Supplied,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Distances {
    pub cautious: Length,
    pub normal: Length,
    pub alert: Length,
    pub runner_exit: Length,
    pub escort: Length,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WindowTest {
    pub suppressed: i8,
    pub under_fire: i8,
    pub hidden: i8,
    pub loading: i8,
    pub each_pursuer: i8,
    pub results: Bands<AtWindow>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IndoorTest {
    pub each_extra_friend: i8,
    pub suppressed: i8,
    pub each_enemy_lost: i8,
    pub each_friend_lost: i8,
    pub results: Bands<Reaction>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Search {
    pub allowed: u8,
    pub each_extra_man: i8,
    pub each_earlier_search: i8,
    pub small: i8,
    pub large: i8,
    pub results: Bands<Draws>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FoundTest {
    pub each_extra_friend: i8,
    pub each_found_before: i8,
    pub each_surrender: i8,
    pub results: Bands<Reaction>,
}

/// A place in the list of weapons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponId(pub u8);

impl WeaponId {
    const RIFLE: Self = Self(1);
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Weapon {
    pub id: String,
    pub name: String,
    /// What an enemy who carries it is called.
    pub bearer: String,
    pub model: Model,
    pub factor: i8,
    pub range: Option<Length>,
    /// What its bearer fights with at close quarters. Supplied.
    pub sidearm: Sidearm,
    /// How many of the squad's riflemen carry it instead, and how many of the enemy's.
    pub issued: PerSide<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sidearm {
    RifleButt,
    EntrenchingTool,
    Bayonet,
    Sword,
    Pistol,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fire {
    pub cover: i8,
    pub firer_cautious: i8,
    pub firer_normal: i8,
    pub target_cautious: i8,
    pub target_normal: i8,
    pub medium_beyond: Length,
    pub medium_range: i8,
    pub long_beyond: Length,
    pub long_range: i8,
    pub suppressed: i8,
    /// Read at the die less the score needed.
    pub results: Bands<Hit>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandToHand {
    pub rifle_butt: i8,
    pub entrenching_tool: i8,
    pub bayonet: i8,
    pub sword: i8,
    pub pistol: i8,
    pub starting: i8,
    pub cover: i8,
    pub suppressed: i8,
}

/// Our own numbers, where the article prints none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Supplied {
    /// Handed out in this order, starting again when it runs out.
    pub enemy_weapons: Vec<WeaponId>,
    /// How near a man in the open must be to fight an enemy or take over a prisoner.
    pub arms_length: Length,
    pub clock: TurnsAllowed,
    pub blanks_kept: u8,
    pub swift_medal: TurnsAllowed,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TurnsAllowed {
    pub each_building: u8,
    pub extra: u8,
}

impl TurnsAllowed {
    pub fn last_turn(self, buildings: usize) -> usize {
        usize::from(self.each_building) * buildings + usize::from(self.extra)
    }
}

impl Numbers {
    pub fn with(house_rules: &HouseRules) -> Result<Self, Impossible> {
        let numbers = house_rules.applied_to(super::printed::standard())?;
        numbers.validate()?;
        Ok(numbers)
    }

    /// What the knobs' ranges cannot say, since it concerns two numbers at once.
    fn validate(&self) -> Result<(), Impossible> {
        let Distances { cautious, normal, .. } = self.distances;
        Impossible::unless(cautious <= normal, "a cautious move is longer than a normal one")?;
        let tables = [
            self.set_aside.is_in_order(),
            self.approach.is_in_order() && self.entry.is_in_order(),
            self.window.results.is_in_order() && self.indoors.results.is_in_order(),
            self.search.results.is_in_order() && self.found.results.is_in_order(),
            self.fire.results.is_in_order(),
        ];
        Impossible::unless(
            !tables.contains(&false),
            "each row of a table must end above the one before",
        )?;
        let ranges_rise = self.fire.medium_beyond < self.fire.long_beyond;
        Impossible::unless(ranges_rise, "long range must begin beyond medium range")
    }

    /// A side's weapons, with any that house rules issue in the place of its first rifles.
    pub fn issued_to(&self, side: Side, usual: impl Iterator<Item = WeaponId>) -> Vec<WeaponId> {
        let mut issue = (0..)
            .map(WeaponId)
            .zip(&self.weapons)
            .flat_map(|(id, weapon)| std::iter::repeat_n(id, weapon.issued[side].into()));
        usual
            .map(|id| if id == WeaponId::RIFLE { issue.next().unwrap_or(id) } else { id })
            .collect()
    }

    /// Handed out in this order, starting again when it runs out.
    pub fn enemy_weapons(&self) -> Vec<WeaponId> {
        self.issued_to(ENEMY, self.supplied.enemy_weapons.iter().copied())
    }

    pub fn has(&self, weapon: WeaponId) -> bool {
        usize::from(weapon.0) < self.weapons.len()
    }

    pub fn weapon(&self, id: WeaponId) -> &Weapon {
        &self.weapons[usize::from(id.0)]
    }

    /// A sidearm's name and what it adds.
    pub fn sidearm(&self, sidearm: Sidearm) -> (&'static str, i8) {
        let adds = &self.hand_to_hand;
        match sidearm {
            Sidearm::RifleButt => ("Rifle butt", adds.rifle_butt),
            Sidearm::EntrenchingTool => ("Entrenching tool", adds.entrenching_tool),
            Sidearm::Bayonet => ("Bayonet", adds.bayonet),
            Sidearm::Sword => ("Sword", adds.sword),
            Sidearm::Pistol => ("Pistol", adds.pistol),
        }
    }
}
