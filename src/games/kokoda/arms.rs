//! Weapons and vehicles.

use crate::rulebook::prelude::*;

/// A weapon's place in the list. House rules may add more after the article's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arms(pub u8);

impl Arms {
    pub const RIFLE: Self = Self(0);
    pub const REVOLVER: Self = Self(1);
    pub const SMG: Self = Self(2);
    pub const LMG: Self = Self(3);
    pub const MACHINE_GUN: Self = Self(4);
    pub const MORTAR: Self = Self(5);
    pub const GRENADE: Self = Self(6);
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Weapon {
    pub id: String,
    pub name: String,
    pub model: Model,
    pub cards: u8,
    pub least_range: u8,
    pub range: u8,
    /// The effectiveness that a miss costs its target.
    pub fright: u8,
    /// Small arms do nothing to a vehicle itself.
    pub is_small_arm: bool,
    /// How many Australian and Japanese riflemen carry it in place of their own.
    pub issued: PerSide<u8>,
}

impl Weapon {
    /// Further than any table reaches.
    pub const ANYWHERE: u8 = 99;

    /// In the order of [`Arms`].
    pub fn standard() -> Vec<Self> {
        let small_arm = |name: &str, model, cards, range| Self {
            id: name.to_ascii_lowercase().replace(' ', "-"),
            name: name.into(),
            model,
            cards,
            least_range: 1,
            range,
            fright: 1,
            is_small_arm: true,
            issued: PerSide::default(),
        };
        let heavy = |name, model, cards, range| Self {
            is_small_arm: false,
            ..small_arm(name, model, cards, range)
        };
        vec![
            small_arm("Rifle", Model::Rifle, 3, Self::ANYWHERE),
            small_arm("Revolver", Model::Pistol, 3, 25),
            small_arm("SMG", Model::Smg, 4, 10),
            heavy("LMG", Model::Lmg, 5, 40),
            heavy("Machine gun", Model::MachineGun, 5, Self::ANYWHERE),
            Self { least_range: 5, fright: 2, ..heavy("Mortar", Model::Mortar, 5, Self::ANYWHERE) },
            Self { fright: 2, ..heavy("Grenade", Model::Rifle, 3, 3) },
        ]
    }

    pub fn reaches(&self, range: u8) -> bool {
        (self.least_range..=self.range).contains(&range)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vehicle {
    Armour,
    Softskin,
}

impl Vehicle {
    pub fn of(model: Model) -> Option<Self> {
        [Self::Armour, Self::Softskin].into_iter().find(|vehicle| vehicle.model() == model)
    }

    pub fn arms(self) -> Arms {
        match self {
            Self::Armour => Arms::MACHINE_GUN,
            Self::Softskin => Arms::LMG,
        }
    }

    pub fn model(self) -> Model {
        match self {
            Self::Armour => Model::LightTank,
            Self::Softskin => Model::Truck,
        }
    }
}
