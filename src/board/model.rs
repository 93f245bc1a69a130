//! The box of miniatures from which every game takes its figures.

use serde::{Deserialize, Serialize};

/// The miniature that stands for a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Model {
    Pistol,
    Rifle,
    Carbine,
    Sniper,
    Smg,
    Lmg,
    /// On a tripod.
    MachineGun,
    Mortar,
    /// Several men on one base.
    Infantry,
    LightTank,
    HeavyTank,
    Truck,
    Element(Troop),
}

/// The types of element in a fantasy army.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Troop {
    Hero,
    Blades,
    Spears,
    Shooters,
    Riders,
    Knights,
    Flyers,
    Behemoth,
    Cleric,
    Hordes,
    Beasts,
    Warband,
    Dragon,
    Baggage,
}

impl Troop {
    pub const ALL: [Self; 14] = [
        Self::Hero,
        Self::Blades,
        Self::Spears,
        Self::Shooters,
        Self::Riders,
        Self::Knights,
        Self::Flyers,
        Self::Behemoth,
        Self::Cleric,
        Self::Hordes,
        Self::Beasts,
        Self::Warband,
        Self::Dragon,
        Self::Baggage,
    ];
}

/// How a miniature is painted. It never affects a ruling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Uniform {
    /// Khaki for the blue side and grey for the red.
    #[default]
    Plain,
    American,
    Australian,
    British,
    German,
    Japanese,
}
