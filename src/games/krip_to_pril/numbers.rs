//! Every number in the game, as one value that the rules, odds, bots and rule page all read.

use super::units::Arm;
use crate::rulebook::prelude::*;

/// A distance as the rules print it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Inches(pub u8);

impl Inches {
    pub fn length(self) -> Length {
        Length::inches(self.0.into())
    }
}

/// Chances are in percent, and losses in loss points.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    /// The types of unit: one for each [`Arm`] in order, and then any that the player has added.
    #[serde(rename = "weapons")]
    pub profiles: Vec<Profile>,
    pub full_move: Inches,
    pub fall_back: Inches,
    pub fire: Fire,
    pub losses: Losses,
    pub morale: Morale,
    /// What each chosen unit adds to the chance that its side is stopped.
    pub stop_step: i8,
    pub support: Support,
    pub reaction: Reaction,
    pub assault: Assault,
    /// The defender wins by lasting so many.
    pub bounds: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Profile {
    pub id: String,
    pub name: String,
    pub arm: Arm,
    /// How many of each side's infantry units are replaced by this type.
    pub issued: PerSide<u8>,
    pub levels: u8,
    pub range: Inches,
    pub hit: i8,
    pub combat: i8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    pub throws: u8,
    pub cover: i8,
    pub long_range: i8,
    pub infantry_at_tank: i8,
    pub least: i8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Losses {
    pub hit: u8,
    pub level: u8,
    /// The four equally likely costs of a casualty marker.
    pub marker: [u8; 4],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Morale {
    pub pass: i8,
    pub earlier_level: i8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Support {
    pub drawn: u8,
    pub blanks: u8,
    pub artillery: Barrage,
    pub aircraft: Barrage,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Barrage {
    /// In the deck, for each side.
    pub cards: u8,
    pub throws: u8,
    pub hit: i8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub start: u8,
    pub gain: u8,
    pub most: u8,
    pub cost: u8,
    pub received: i8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assault {
    pub winner: u8,
    pub loser: u8,
    pub tie: u8,
}

impl Reaction {
    /// What a side that holds so many points will have in the next bound.
    pub fn replenished(&self, held: u8) -> u8 {
        held.saturating_add(self.gain).min(self.most.max(held))
    }
}

impl Numbers {
    pub fn standard() -> Self {
        let profile = |arm: Arm, levels, range, hit, combat| Profile {
            id: arm.name().to_ascii_lowercase().replace(' ', "-"),
            name: arm.name().into(),
            arm,
            issued: PerSide::default(),
            levels,
            range: Inches(range),
            hit,
            combat,
        };
        Self {
            profiles: vec![
                profile(Arm::Infantry, 4, 15, 60, 20),
                profile(Arm::LightTank, 5, 20, 70, 30),
                profile(Arm::HeavyTank, 6, 25, 80, 40),
            ],
            full_move: Inches(5),
            fall_back: Inches(10),
            fire: Fire { throws: 2, cover: -20, long_range: -10, infantry_at_tank: -20, least: 10 },
            losses: Losses { hit: 10, level: 30, marker: [5, 10, 15, 20] },
            morale: Morale { pass: 80, earlier_level: -10 },
            stop_step: 20,
            support: Support {
                drawn: 2,
                blanks: 4,
                artillery: Barrage { cards: 3, throws: 2, hit: 50 },
                aircraft: Barrage { cards: 1, throws: 3, hit: 60 },
            },
            reaction: Reaction { start: 10, gain: 5, most: 12, cost: 3, received: 80 },
            assault: Assault { winner: 10, loser: 20, tie: 10 },
            bounds: 20,
        }
    }

    pub fn with(house_rules: &HouseRules) -> Result<Self, Impossible> {
        house_rules.applied_to(Self::standard())
    }

    /// The type of unit that a counter on the board names.
    pub fn profile(&self, number: i16) -> Option<&Profile> {
        self.profiles.get(usize::try_from(number).ok()?)
    }

    pub fn printed(&self, arm: Arm) -> &Profile {
        &self.profiles[arm as usize]
    }

    /// The chance that a side is stopped once so many of its units have acted.
    pub fn stop_chance(&self, acted: u8) -> i8 {
        (i32::from(acted) * i32::from(self.stop_step)).min(100) as i8
    }
}
