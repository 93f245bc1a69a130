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

    pub fn is_at(self, place: usize) -> bool {
        usize::from(self.0) == place
    }
}

impl Recordable for Arms {
    fn to_count(self) -> i16 {
        self.0.into()
    }

    fn from_count(count: i16) -> Self {
        Self(count as u8)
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
            Self::Armour => Model::LIGHT_TANK,
            Self::Softskin => Model::TRUCK,
        }
    }
}
